import { define } from '../base/define.js';
import { AgentDiffView } from './diff-view.js';

define('agent-diff-view', AgentDiffView);

declare global {
  interface HTMLElementTagNameMap {
    'agent-diff-view': AgentDiffView;
  }
}
