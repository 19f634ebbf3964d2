import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-artifact-card
 */
export class AgentArtifactCard extends LazyElement {
  protected override loadView() {
    return import('./artifact-card.view.js');
  }
}
