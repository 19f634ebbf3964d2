import { isRealName } from '../names.js';
import type { Subagent, SubagentStatus } from '../parts.js';
import type { PartRef, SessionState } from '../state.js';
import { messageText } from './transcript.js';

const TITLE_LENGTH = 60;

function titleFromPrompt(prompt = ''): string {
  const line = /[^\s#>*-].*/.exec(prompt)?.[0] ?? '';
  const sentence = [
    ...line
      .slice(0, TITLE_LENGTH * 4)
      .split(/[。！？]|[.!?](?:\s|$)/)[0]!
      .trim(),
  ];
  return sentence.length > TITLE_LENGTH
    ? `${sentence
        .slice(0, TITLE_LENGTH - 1)
        .join('')
        .trimEnd()}…`
    : sentence.join('');
}

export function titleFromPath({ path = '', id }: Subagent): string {
  const task = path.split('/').findLast(Boolean);
  if (!isRealName(task, id) || task === 'root') return '';
  const words = task.replace(/[_-]+/g, ' ').trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The end of an id, since time-ordered ids share their start. */
export const shortId = (id: string): string => (id.length > 12 ? id.slice(-8) : id);

export function subagentTitle(subagent: Subagent): string {
  const { id, label, title, nickname, name, prompt } = subagent;
  const given = [label, title, nickname, name].find((candidate) => isRealName(candidate, id));
  return given?.trim() || titleFromPrompt(prompt) || titleFromPath(subagent) || shortId(id);
}

function subagentAt(ref: PartRef | undefined): Subagent | undefined {
  const part = ref?.message.parts.get(ref.partId);
  return part?.type === 'subagent' ? part : undefined;
}

/** What to call a child session: the title of its card, else its own. */
function sessionTitle(child: SessionState): string {
  const card = subagentAt(child.parent.get()?.subagents.get(child.id));
  return subagentTitle(card ?? { id: child.id, status: 'running', title: child.info.get().title });
}

export function lastAnswer(session: SessionState | undefined): string | undefined {
  const last = session?.messages
    .values()
    .findLast((message) => message.info.get().role === 'assistant' && messageText(message));
  return last && messageText(last);
}

export function groupStatus(subagents: readonly Subagent[]): SubagentStatus {
  const order = ['running', 'pending', 'failed', 'cancelled', 'completed'] as const;
  return order.find((status) => subagents.some((subagent) => subagent.status === status)) ?? 'closed';
}

/** The subagents from `root` down to the session that asks, or nothing if `root` itself asks. */
export function askerNames(session: SessionState, root: SessionState | undefined): string {
  const parent = session.parent.get();
  if (session === root || !parent) return '';
  return [askerNames(parent, root), sessionTitle(session)].filter(Boolean).join(' › ');
}
