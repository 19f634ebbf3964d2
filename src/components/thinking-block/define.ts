import '../markdown/define.js';
import { define } from '../base/define.js';
import { AgentThinkingBlock } from './thinking-block.js';

define('agent-thinking-block', AgentThinkingBlock);

declare global {
  interface HTMLElementTagNameMap {
    'agent-thinking-block': AgentThinkingBlock;
  }
}
