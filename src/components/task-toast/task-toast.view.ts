import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentTaskToast } from './task-toast.js';

export default class TaskToastView extends View<AgentTaskToast> {
  render() {
    return nothing;
  }
}
