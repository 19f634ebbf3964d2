import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-files
 */
export class AgentFiles extends LazyElement {
  protected override loadView() {
    return import('./files.view.js');
  }
}
