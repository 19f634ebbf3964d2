import { define } from '../base/define.js';
import { AgentAttachment } from './attachment.js';

define('agent-attachment', AgentAttachment);

declare global {
  interface HTMLElementTagNameMap {
    'agent-attachment': AgentAttachment;
  }
}
