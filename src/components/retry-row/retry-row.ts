import { property } from 'lit/decorators.js';
import type { Retry } from '../../model/parts.js';
import { PartElement } from '../base/part-element.js';

/**
 * A model call that is being tried again: the attempt, a countdown, and the reason.
 * @tag agent-retry-row
 * @csspart header - The row.
 * @csspart body - The whole reason.
 */
export class AgentRetryRow extends PartElement {
  /** The retry to show. */
  @property({ attribute: false }) retry?: Retry;

  /** @internal */
  get shown(): Retry | undefined {
    return this.retry ?? this.storedPart('retry');
  }

  protected override loadView() {
    return import('./retry-row.view.js');
  }

  protected override content() {
    return this.shown;
  }
}
