import type { LitElement } from 'lit';
import type { AgentController } from '../../controllers/agent-controller.js';

/** The composer's place, which an approval panel takes over. Focus goes along, so it is never lost. */
export class ComposerSeat {
  composer?: LitElement;
  taker?: HTMLElement;

  take(taker: HTMLElement): void {
    if (this.taker === taker) return;
    this.taker = taker;
    if (this.composer?.matches(':focus-within')) taker.focus({ preventScroll: true });
    this.composer?.requestUpdate();
  }

  release(taker: HTMLElement, hadFocus: boolean): void {
    if (this.taker !== taker) return;
    this.taker = undefined;
    this.composer?.requestUpdate();
    if (hadFocus) this.focusComposer();
  }

  focusComposer(): void {
    void this.composer?.updateComplete.then(() => this.composer?.focus({ preventScroll: true }));
  }
}

const seats = new WeakMap<AgentController, ComposerSeat>();

export function seatOf(controller: AgentController | undefined): ComposerSeat | undefined {
  if (controller && !seats.has(controller)) seats.set(controller, new ComposerSeat());
  return controller && seats.get(controller);
}
