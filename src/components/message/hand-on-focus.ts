import type { AgentElement } from '../base/agent-element.js';
import { seatOf } from '../base/composer-seat.js';

/** Takes focus from a control that is about to go: to the composer, unless that would raise a phone's keyboard. */
export function handOnFocus(host: AgentElement): void {
  const scroller = '[part=scroller]';
  (host.closest<HTMLElement>(scroller) ?? host.renderRoot.querySelector<HTMLElement>(scroller))?.focus({
    preventScroll: true,
  });
  if (!matchMedia('(pointer: coarse)').matches) seatOf(host.agent)?.focusComposer();
}
