import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentTaskPanel } from './task-panel.js';

export default class TaskPanelView extends View<AgentTaskPanel> {
  render() {
    return nothing;
  }
}
