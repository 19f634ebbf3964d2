import { define } from '../base/define.js';
import { AgentProvider } from './provider.js';

define('agent-provider', AgentProvider);

declare global {
  interface HTMLElementTagNameMap {
    'agent-provider': AgentProvider;
  }
}
