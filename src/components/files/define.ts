import { define } from '../base/define.js';
import { AgentFiles } from './files.js';

define('agent-files', AgentFiles);

declare global {
  interface HTMLElementTagNameMap {
    'agent-files': AgentFiles;
  }
}
