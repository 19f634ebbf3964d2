import type { ReactiveController } from 'lit';

/** The launcher stands above a page's own modal, so that modal's trap must not see the focus go there, and pull it back. */
export class PastTraps implements ReactiveController {
  constructor(private readonly host: HTMLElement) {}

  hostConnected(): void {
    this.host.addEventListener('focusin', this);
    // jQuery makes its `focusin` from `focus`, which it captures on the document.
    addEventListener('focus', this, true);
  }

  hostDisconnected(): void {
    removeEventListener('focus', this, true);
  }

  handleEvent(event: FocusEvent): void {
    const modal = (event.relatedTarget as Element | null)?.closest('[role=dialog], [aria-modal=true]');
    if (modal && event.composedPath().includes(this.host)) event.stopPropagation();
  }
}
