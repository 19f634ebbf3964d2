import '../skill-card/define.js';
import { define } from '../base/define.js';
import { AgentToolGroup } from './tool-group.js';

define('agent-tool-group', AgentToolGroup);

declare global {
  interface HTMLElementTagNameMap {
    'agent-tool-group': AgentToolGroup;
  }
}
