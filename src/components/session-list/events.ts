import { BubblingEvent } from '../base/events.js';

export class SessionOpenEvent extends BubblingEvent<{ readonly id?: string }> {
  constructor(id?: string) {
    super('agent-session-open', id === undefined ? {} : { id });
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-session-open': SessionOpenEvent;
  }
}
