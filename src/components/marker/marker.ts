import { property } from 'lit/decorators.js';
import type { Marker } from '../../model/parts.js';
import type { Problem } from '../../model/problem.js';
import { PartElement } from '../base/part-element.js';

/**
 * A quiet note in the conversation: a compaction, a subtask, hooks, memory, diagnostics, or a message's error.
 * @tag agent-marker
 * @csspart header - The row.
 * @csspart body - The detail.
 */
export class AgentMarker extends PartElement {
  /** The note to show. */
  @property({ attribute: false }) marker?: Marker;
  /** An error to show in its place. */
  @property({ attribute: false }) problem?: Problem;

  /** @internal */
  get shown(): Marker | undefined {
    return this.marker ?? this.storedPart('marker');
  }

  protected override loadView() {
    return import('./marker.view.js');
  }

  protected override content() {
    return this.problem ?? this.shown;
  }
}
