import type { RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import { promptText } from '../../model/reducers/messages.js';
import { toInput } from './prompt.js';
import { startTurn } from './send.js';
import type { Thread } from './thread.js';
import type { Transport } from './transport.js';

const dropTurns = (server: Transport, thread: Thread, beforeTurnId: string | undefined): Promise<unknown> =>
  server.translator.followAfter(thread, async () => {
    if (beforeTurnId) await server.callLoaded(thread, 'thread/revert', { beforeTurnId });
    await server.load(thread);
  });

/** Codex reverts whole turns, for good, so a prompt that steered one would take the turn's first prompt with it. */
export async function revert(server: Transport, promptId: string | undefined, { session }: RunHandle): Promise<void> {
  // Nothing is ever held back that could be restored.
  if (promptId === undefined) return;
  const thread = server.translator.thread(session.id);
  const turnId = thread.turnOfPrompt.get(promptId);
  if (!turnId || session.messages.ids.find((id) => thread.turnOfPrompt.get(id) === turnId) !== promptId)
    throw new Error('Codex can only go back to a prompt that began a turn.');
  await dropTurns(server, thread, turnId);
}

/** Takes the last turn out of the thread, and sends its prompts again. */
export async function regenerate(server: Transport, { session }: RunHandle): Promise<void> {
  const thread = server.translator.thread(session.id);
  const prompts = session.messages.values().filter(({ info }) => info.get().role === 'user');
  const turnOf = (id: string | undefined): string | undefined => thread.turnOfPrompt.get(id ?? '');
  const last = prompts.at(-1);
  if (!last) return;
  const beforeTurnId = turnOf(last.info.get().id);
  const again = beforeTurnId ? prompts.filter(({ info }) => turnOf(info.get().id) === beforeTurnId) : [last];
  const typed = again.map(({ parts }) => promptText(parts.values())).join('\n\n');
  const files = again.flatMap(({ parts }) => parts.values().filter((part) => part.type === 'file'));
  const input = toInput({ text: typed, files });
  const messageId = createId('msg');
  await dropTurns(server, thread, beforeTurnId);
  try {
    await startTurn(server, thread, { input, clientUserMessageId: messageId }, {});
  } catch (error) {
    await server.load(thread).catch(() => {});
    if (thread.turnOfPrompt.has(messageId)) return;
    // The thread no longer holds the prompt, so the page keeps it for another try.
    const parts = [{ id: 'text', type: 'text' as const, text: typed }, ...files];
    thread.emit({ type: 'message.update', messageId, replaces: messageId, role: 'user', parts });
    throw error;
  }
}
