import { define } from '../base/define.js';
import { AgentFilePreview } from './file-preview.js';

define('agent-file-preview', AgentFilePreview);

declare global {
  interface HTMLElementTagNameMap {
    'agent-file-preview': AgentFilePreview;
  }
}
