import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentSessionList } from './session-list.js';

export default class SessionListView extends View<AgentSessionList> {
  render() {
    return nothing;
  }
}
