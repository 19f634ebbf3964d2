import type { OutgoingMessage, RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { Choices } from '../../model/workspace.js';
import { object, required } from '../shared/read.js';
import { toInput } from './prompt.js';
import type { Thread } from './thread.js';
import { isLinkLost } from './translator.js';
import type { Transport } from './transport.js';

export const MODES = ['default', 'plan'];

function toSettings({ model, agent, thinkingLevel }: Choices, current: Choices): JsonObject {
  if (!agent) return { model, effort: thinkingLevel };
  // A mode overrules the model and effort, so it must carry them.
  const settings = {
    model: model ?? current.model,
    reasoning_effort: thinkingLevel ?? current.thinkingLevel ?? null,
    developer_instructions: null,
  };
  return { collaborationMode: { mode: agent, settings } };
}

async function startThread(server: Transport, run: RunHandle, model: string | undefined): Promise<void> {
  const settings = await server.call('thread/start', { model });
  const info = object(settings.thread);
  const thread = server.translator.thread(required(info, 'id'));
  run.dispatch({ type: 'session.adopt', id: thread.id });
  thread.describe({ ...info, ...settings });
  server.translator.follow(thread);
}

export async function startTurn(
  server: Transport,
  thread: Thread,
  prompt: JsonObject,
  choices: Choices,
): Promise<void> {
  const { session } = thread;
  const { turn } = await server.callLoaded(thread, 'turn/start', {
    ...prompt,
    ...toSettings(choices, session.info.get()),
  });
  thread.startTurn(object(turn));
  server.translator.watch?.heard(session);
}

async function deliver(server: Transport, thread: Thread, prompt: JsonObject, choices: Choices): Promise<void> {
  const run = thread.session.run.get();
  if (!isActive(run) || !run.id) return startTurn(server, thread, prompt, choices);
  try {
    await server.call('turn/steer', { ...prompt, threadId: thread.id, expectedTurnId: run.id });
  } catch (error) {
    // The turn may have ended while the prompt was on its way.
    if (!/no active turn/i.test(toProblem(error).message)) throw error;
    return startTurn(server, thread, prompt, choices);
  }
  const messageId = required(prompt, 'clientUserMessageId');
  if (!thread.turnOfPrompt.has(messageId)) thread.emit({ type: 'message.update', messageId, queued: true });
}

/** Starts a turn, or steers the one under way. `defaults` are for a new thread, which then keeps them. */
export async function sendPrompt(
  server: Transport,
  message: OutgoingMessage,
  run: RunHandle,
  defaults: Choices,
): Promise<void> {
  const prompt = { input: toInput(message), clientUserMessageId: message.id };
  const initial = run.session.isNew || run.session.messages.ids.length === 1 ? defaults : {};
  const { model = initial.model, agent = initial.agent, thinkingLevel = initial.thinkingLevel } = message;
  if (agent && !MODES.includes(agent)) throw new AgentError('configuration', `"agent" must be ${MODES.join(' or ')}.`);
  if (run.session.isNew) await startThread(server, run, model);
  const thread = server.translator.thread(run.sessionId);
  // Its history says whether there is a turn to steer. An empty thread has none to load.
  if (!server.translator.followed.has(thread)) await server.load(thread).catch(() => {});
  try {
    await deliver(server, thread, prompt, { model, agent, thinkingLevel });
  } catch (error) {
    // Only the reply may have been lost. Giving the prompt back would then have it sent twice.
    if (isLinkLost(error)) await server.load(thread).catch(() => {});
    if (!thread.turnOfPrompt.has(message.id)) throw error;
  }
}
