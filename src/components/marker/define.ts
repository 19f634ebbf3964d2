import { define } from '../base/define.js';
import { AgentMarker } from './marker.js';

define('agent-marker', AgentMarker);

declare global {
  interface HTMLElementTagNameMap {
    'agent-marker': AgentMarker;
  }
}
