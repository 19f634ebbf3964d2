import { define } from '../base/define.js';
import { AgentTrace } from './trace.js';

define('agent-trace', AgentTrace);

declare global {
  interface HTMLElementTagNameMap {
    'agent-trace': AgentTrace;
  }
}
