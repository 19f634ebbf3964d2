import type { Rating } from '../../model/records.js';
import { BubblingEvent } from '../base/events.js';

export class EditEvent extends BubblingEvent<{ readonly messageId: string; readonly text: string }> {
  constructor(messageId: string, text: string) {
    super('agent-edit', { messageId, text });
  }
}

export class RegenerateEvent extends BubblingEvent<{ readonly messageId: string }> {
  constructor(messageId: string) {
    super('agent-regenerate', { messageId });
  }
}

export class RateEvent extends BubblingEvent<{ readonly messageId: string; readonly rating: Rating }> {
  constructor(messageId: string, rating: Rating) {
    super('agent-rate', { messageId, rating });
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-edit': EditEvent;
    'agent-regenerate': RegenerateEvent;
    'agent-rate': RateEvent;
  }
}
