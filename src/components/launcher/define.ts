import { define } from '../base/define.js';
import { AgentLauncher } from './launcher.js';

define('agent-launcher', AgentLauncher);

declare global {
  interface HTMLElementTagNameMap {
    'agent-launcher': AgentLauncher;
  }
}
