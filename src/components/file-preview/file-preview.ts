import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-file-preview
 */
export class AgentFilePreview extends LazyElement {
  protected override loadView() {
    return import('./file-preview.view.js');
  }
}
