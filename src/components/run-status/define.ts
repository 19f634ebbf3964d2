import { define } from '../base/define.js';
import { AgentRunStatus } from './run-status.js';

define('agent-run-status', AgentRunStatus);

declare global {
  interface HTMLElementTagNameMap {
    'agent-run-status': AgentRunStatus;
  }
}
