import type { Choices } from '../../model/workspace.js';
import { BubblingEvent } from '../base/events.js';

/** The user picks a model, an agent or a thinking level. */
export class ChooseEvent extends BubblingEvent<Choices> {
  constructor(choices: Choices) {
    super('agent-choose', choices);
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-choose': ChooseEvent;
  }
}
