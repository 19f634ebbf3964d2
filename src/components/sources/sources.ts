import { property } from 'lit/decorators.js';
import type { SourcePart } from '../../model/parts.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The sources of an answer, as numbered citations.
 * @tag agent-sources
 * @csspart item - One citation.
 */
export class AgentSources extends LazyElement {
  /** The sources to show. */
  @property({ attribute: false }) sources: readonly Pick<SourcePart, 'title' | 'url'>[] = [];

  protected override loadView() {
    return import('./sources.view.js');
  }

  protected override content() {
    return this.sources;
  }
}
