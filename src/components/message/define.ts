import '../attachment/define.js';
import '../execution-graph/define.js';
import '../files/define.js';
import '../markdown/define.js';
import '../marker/define.js';
import '../question-form/define.js';
import '../retry-row/define.js';
import '../run-status/define.js';
import '../skill-card/define.js';
import '../sources/define.js';
import '../subagent-group/define.js';
import '../thinking-block/define.js';
import '../todo-card/define.js';
import '../tool-group/define.js';
import { define } from '../base/define.js';
import { AgentMessage } from './message.js';

define('agent-message', AgentMessage);

declare global {
  interface HTMLElementTagNameMap {
    'agent-message': AgentMessage;
  }
}
