import { define } from '../base/define.js';
import { AgentLogView } from './log-view.js';

define('agent-log-view', AgentLogView);

declare global {
  interface HTMLElementTagNameMap {
    'agent-log-view': AgentLogView;
  }
}
