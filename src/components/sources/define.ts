import { define } from '../base/define.js';
import { AgentSources } from './sources.js';

define('agent-sources', AgentSources);

declare global {
  interface HTMLElementTagNameMap {
    'agent-sources': AgentSources;
  }
}
