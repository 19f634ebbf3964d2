import { define } from '../base/define.js';
import { AgentMinimap } from './minimap.js';

define('agent-minimap', AgentMinimap);

declare global {
  interface HTMLElementTagNameMap {
    'agent-minimap': AgentMinimap;
  }
}
