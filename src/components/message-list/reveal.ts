import { openKey } from '../../model/selectors/structure.js';
import type { MessageState } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { deepNodes } from '../base/deep-dom.js';
import type { AgentSkillCard } from '../skill-card/skill-card.js';
import type { Viewport } from './viewport.js';

const PATIENCE_FRAMES = 60;

/** Scrolls to a message, mounted or not, and then to what `pick` finds in its row. */
export async function reveal(
  { window, scroll }: Viewport,
  message: MessageState,
  pick: (row: HTMLElement) => Element | Range | undefined,
): Promise<void> {
  const row = window.reach(message);
  if (!row) return;
  scroll.show(row, row);
  // Its cards draw, and may load, over the next frames.
  for (let frames = 0; frames < PATIENCE_FRAMES && row.isConnected; frames++) {
    await new Promise(requestAnimationFrame);
    const target = pick(row);
    if (target) return scroll.show(row, target);
  }
}

export async function revealTool(list: AgentElement, viewport: Viewport, callId: string): Promise<void> {
  const ref = list.sessionState?.tools.get(callId);
  if (!ref) return;
  list.sessionState?.memory.set(openKey(ref), true);
  await reveal(viewport, ref.message, () => {
    // The card may be in a fold that an earlier row draws.
    const card = ([...deepNodes(list)] as AgentSkillCard[]).find(
      ({ localName, message, partId, hasUpdated }) =>
        localName === 'agent-skill-card' && message === ref.message && partId === ref.partId && hasUpdated,
    );
    card?.shadowRoot?.querySelector('button')?.focus({ preventScroll: true });
    return card;
  });
}
