import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentChanges } from './changes.js';

export default class ChangesView extends View<AgentChanges> {
  render() {
    return nothing;
  }
}
