import { Collection } from '../collection.js';
import type { Part } from '../parts.js';
import type { AgentState, MessageState, SessionState } from '../state.js';
import { continues } from './runs.js';
import { isPrompt, stepsIn } from './steps.js';
import { neighbours, openKey } from './structure.js';

const GRAPH = 'graph:';

/** Where a session remembers how many steps the graph after a prompt shows. With none it is folded. */
export const graphKey = (prompt: MessageState): string => `${GRAPH}${prompt.info.get().id}`;

export const shownSteps = (session: SessionState, prompt: MessageState): number =>
  Number(session.memory.get(graphKey(prompt)) ?? 0);

/** Spares every row of a long run the walk back to its prompt. */
const hasOpenGraph = ({ memory }: SessionState): boolean =>
  memory.ids.some((key) => key.startsWith(GRAPH) && memory.get(key));

const mounts = new WeakMap<MessageState, Collection<true>>();

/** The graphs that are in the page after a prompt. */
export const graphsAfter = (prompt: MessageState): Collection<true> =>
  mounts.get(prompt) ?? mounts.set(prompt, new Collection()).get(prompt)!;

/** A prompt and its answers. A prompt that steers a run starts a graph of its own. */
export function turnFrom(session: SessionState, prompt: MessageState): MessageState[] {
  const messages = [prompt];
  for (const next of neighbours(session, prompt, 1)) {
    if (isPrompt(next) || !continues(messages.at(-1)!, next)) break;
    messages.push(next);
  }
  return messages;
}

export type Covers = (message: MessageState, part: Part) => boolean;

/** Tells which parts of the turn around `message` an open graph shows, so that their messages need not. */
export function coveredByGraph(state: AgentState, session: SessionState, message: MessageState): Covers | undefined {
  if (!state.settings.get().graph || !hasOpenGraph(session)) return undefined;
  let prompt: MessageState | undefined;
  for (prompt of neighbours(session, message, -1)) if (isPrompt(prompt)) break;
  let left = prompt && isPrompt(prompt) ? shownSteps(session, prompt) : 0;
  if (!prompt || !left) return undefined;
  const covered = new Map<MessageState, string[]>();
  for (const answer of turnFrom(session, prompt)) {
    if (left <= 0) break;
    const ids = stepsIn(answer).map(({ partId }) => partId);
    covered.set(answer, ids.slice(0, left));
    left -= ids.length;
  }
  const graphs = graphsAfter(prompt);
  // A long list may have unmounted the graph. A call that a link opens then shows where the link looks for it.
  return (home, { id }) =>
    !!covered.get(home)?.includes(id) &&
    (graphs.ids.length > 0 || !session.memory.get(openKey({ message: home, partId: id })));
}
