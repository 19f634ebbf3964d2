import { define } from '../base/define.js';
import { AgentTaskPanel } from './task-panel.js';

define('agent-task-panel', AgentTaskPanel);

declare global {
  interface HTMLElementTagNameMap {
    'agent-task-panel': AgentTaskPanel;
  }
}
