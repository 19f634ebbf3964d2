import '../changes/define.js';
import '../chat/define.js';
import '../file-preview/define.js';
import '../files/define.js';
import '../minimap/define.js';
import '../session-list/define.js';
import '../task-panel/define.js';
import '../task-toast/define.js';
import '../trace/define.js';
import { define } from '../base/define.js';
import { AgentConsole } from './console.js';

define('agent-console', AgentConsole);

declare global {
  interface HTMLElementTagNameMap {
    'agent-console': AgentConsole;
  }
}
