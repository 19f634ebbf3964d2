import { openKey } from '../../model/selectors/structure.js';
import type { MessageState, SessionState } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { deepNodes } from '../base/deep-dom.js';
import type { Place } from '../base/pane-link.js';
import type { PartElement } from '../base/part-element.js';
import type { Viewport } from './viewport.js';

const PATIENCE_FRAMES = 60;
/** Just past the top, so that rounding leaves nothing of the message before in view. */
const MESSAGE_INSET_PX = -1;

/** What `read` gives within the next frames, in which a list may be shown and its cards may load. */
async function awaited<T>(read: () => T): Promise<T | undefined> {
  for (let frames = 0; frames < PATIENCE_FRAMES; frames++) {
    await new Promise(requestAnimationFrame);
    const value = read();
    if (value) return value;
  }
  return undefined;
}

/** Scrolls to a message, mounted or not, and then to what `pick` finds in its row, `inset` below the top of the view. */
export async function reveal(
  viewport: Viewport,
  message: MessageState,
  pick: (row: HTMLElement) => Element | Range | undefined,
  inset?: number,
): Promise<void> {
  const { window, scroll } = viewport;
  if (viewport.adrift) await awaited(() => !viewport.adrift);
  const row = window.reach(message);
  if (!row) return;
  scroll.show(row, row, inset);
  // Cards that a long message has yet to draw may hold the target, or move it.
  await row.updateComplete;
  while (row.isConnected && row.renderRoot.querySelector('.block[aria-busy=true]'))
    await new Promise(requestAnimationFrame);
  const target = await awaited(() => !row.isConnected || pick(row));
  if (typeof target === 'object') scroll.show(row, target, inset);
}

function holdsCall(session: SessionState, callId: string): boolean {
  return !!session.tools.get(callId) || session.children.values().some((child) => holdsCall(child, callId));
}

/** The card of a call, or of the subagent that made it. */
function cardFor(session: SessionState, callId: string) {
  const own = session.tools.get(callId);
  if (own) return { ref: own, tag: 'agent-skill-card' };
  const child = session.children.values().find((each) => holdsCall(each, callId));
  const ref = session.subagents.get(child?.id ?? callId);
  return ref && { ref, tag: 'agent-subagent-card' };
}

async function revealTool(
  list: AgentElement,
  viewport: Viewport,
  session: SessionState,
  callId: string,
): Promise<void> {
  const found = cardFor(session, callId);
  if (!found) return;
  const { ref, tag } = found;
  session.memory.set(openKey(ref), true);
  await reveal(viewport, ref.message, () => {
    // The card may be in a fold that an earlier row draws.
    const card = ([...deepNodes(list)] as PartElement[]).find(
      (node) =>
        node.localName === tag &&
        node.ref?.message === ref.message &&
        node.ref.partId === ref.partId &&
        node.hasUpdated,
    );
    card?.shadowRoot?.querySelector('button')?.focus({ preventScroll: true });
    return card;
  });
}

/** A message comes to the top of the view, and a tool's card opens. */
export async function revealPlace(list: AgentElement, viewport: Viewport, { kind, id }: Place): Promise<void> {
  const session = list.sessionState;
  if (session && kind === 'tool') return revealTool(list, viewport, session, id);
  const message = session?.messages.get(id);
  if (message) await reveal(viewport, message, (row) => row, MESSAGE_INSET_PX);
}
