import type { ReactiveController } from 'lit';
import type { AgentElement } from './agent-element.js';

/** Something that one pane links to and another shows. A run goes by the id of any of its messages. */
export interface Place {
  readonly kind: 'message' | 'tool' | 'trace' | 'task' | 'artifact';
  readonly id: string;
}

export const paneLinks = new Set<PaneLink>();

/** Lets `host` be asked to show a place by any element with the same controller. `show` says whether it does. */
export class PaneLink implements ReactiveController {
  constructor(
    readonly host: AgentElement,
    readonly show: (place: Place) => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    paneLinks.add(this);
  }

  hostDisconnected(): void {
    paneLinks.delete(this);
  }
}
