import { define } from '../base/define.js';
import { AgentChanges } from './changes.js';

define('agent-changes', AgentChanges);

declare global {
  interface HTMLElementTagNameMap {
    'agent-changes': AgentChanges;
  }
}
