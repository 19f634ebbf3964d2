import { define } from '../base/define.js';
import { AgentComposer } from './composer.js';

define('agent-composer', AgentComposer);

declare global {
  interface HTMLElementTagNameMap {
    'agent-composer': AgentComposer;
  }
}
