import { define } from '../base/define.js';
import { AgentThinkingLevelSelector } from './thinking-level-selector.js';

define('agent-thinking-level-selector', AgentThinkingLevelSelector);

declare global {
  interface HTMLElementTagNameMap {
    'agent-thinking-level-selector': AgentThinkingLevelSelector;
  }
}
