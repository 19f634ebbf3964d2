import { define } from '../base/define.js';
import { AgentConsole } from './console.js';

define('agent-console', AgentConsole);

declare global {
  interface HTMLElementTagNameMap {
    'agent-console': AgentConsole;
  }
}
