import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-minimap
 */
export class AgentMinimap extends LazyElement {
  protected override loadView() {
    return import('./minimap.view.js');
  }
}
