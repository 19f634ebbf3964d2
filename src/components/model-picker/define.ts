import { define } from '../base/define.js';
import { AgentModelPicker } from './model-picker.js';

define('agent-model-picker', AgentModelPicker);

declare global {
  interface HTMLElementTagNameMap {
    'agent-model-picker': AgentModelPicker;
  }
}
