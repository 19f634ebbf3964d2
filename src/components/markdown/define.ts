import { define } from '../base/define.js';
import { AgentMarkdown } from './markdown.js';

define('agent-markdown', AgentMarkdown);

declare global {
  interface HTMLElementTagNameMap {
    'agent-markdown': AgentMarkdown;
  }
}
