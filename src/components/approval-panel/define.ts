import { define } from '../base/define.js';
import { AgentApprovalPanel } from './approval-panel.js';

define('agent-approval-panel', AgentApprovalPanel);

declare global {
  interface HTMLElementTagNameMap {
    'agent-approval-panel': AgentApprovalPanel;
  }
}
