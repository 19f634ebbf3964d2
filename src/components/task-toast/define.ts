import { define } from '../base/define.js';
import { AgentTaskToast } from './task-toast.js';

define('agent-task-toast', AgentTaskToast);

declare global {
  interface HTMLElementTagNameMap {
    'agent-task-toast': AgentTaskToast;
  }
}
