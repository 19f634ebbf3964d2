import { define } from '../base/define.js';
import { AgentNotices } from './notices.js';

define('agent-notices', AgentNotices);

declare global {
  interface HTMLElementTagNameMap {
    'agent-notices': AgentNotices;
  }
}
