import type { OutgoingMessage, RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import type { JsonObject } from '../../model/json.js';
import type { FileInfo } from '../../model/parts.js';
import { AgentError } from '../../model/problem.js';
import { number, object, text } from '../shared/read.js';
import { SocketClosed } from '../shared/socket.js';
import { agentOf } from './sessions.js';
import type { Transport } from './transport.js';

function toAttachment({ name = 'file', mediaType, url = '' }: FileInfo, limits: JsonObject): JsonObject {
  const [header, declared] = /^data:([^;,]*)[^,]*;base64,/.exec(url) ?? [];
  if (!header) throw new AgentError('configuration', `${name}: OpenClaw takes a file's content, not its address.`);
  const mimeType = mediaType || declared || 'application/octet-stream';
  const type = mimeType.startsWith('image/') ? 'image' : 'file';
  const content = url.slice(header.length);
  const limit = number(type === 'image' ? limits.maxImageBytes : limits.maxBytes) ?? Infinity;
  const padding = content.slice(-2).split('=').length - 1;
  if (content.length * 0.75 - padding > limit) {
    throw new AgentError('too-large', `${name}: the Gateway takes at most ${limit} bytes.`);
  }
  return { type, mimeType, fileName: name, content };
}

/** Makes the prompt's model and thinking level the session's. The options are for a session that has had no prompt. */
async function applyChoices(transport: Transport, message: OutgoingMessage, run: RunHandle): Promise<void> {
  const { session } = run;
  const defaults = session.messages.ids.length > 1 ? {} : transport.options;
  const [model, thinkingLevel] = (['model', 'thinkingLevel'] as const).map((name) => {
    const wanted = message[name] ?? defaults[name];
    return wanted === session.info.get()[name] ? undefined : wanted;
  });
  if (!model && !thinkingLevel) return;
  await transport.call('sessions.patch', { key: session.id, model, thinkingLevel });
  run.dispatch({ type: 'session.update', model, thinkingLevel });
}

/** Sends a prompt. During a run, the Gateway steers that run with it. */
export async function sendPrompt(transport: Transport, message: OutgoingMessage, run: RunHandle): Promise<void> {
  const { session } = run;
  const { hello } = await transport.ready();
  const attachments = message.files?.map((file) => toAttachment(file, object(object(hello.policy).attachments)));
  if (session.isNew) {
    const { defaultAgentId } = object(object(hello.snapshot).sessionDefaults);
    const agent = message.agent ?? transport.options.agent ?? text(defaultAgentId) ?? 'main';
    // The Gateway puts keys in lower case, and creates a session for one that it has not seen.
    run.dispatch({ type: 'session.adopt', id: `agent:${agent}:${createId('chat')}`.toLowerCase() });
    run.dispatch({ type: 'session.update', agent });
  } else if (message.agent && message.agent.toLowerCase() !== agentOf(session.id)) {
    throw new AgentError(
      'configuration',
      `A session stays with its agent. Start a new one to talk to ${message.agent}.`,
    );
  }
  const thread = transport.translator.follow(session);
  await transport.subscribe(session);
  await applyChoices(transport, message, run);

  if (thread.activeRunId) run.dispatch({ type: 'message.update', messageId: message.id, queued: true });
  const params = {
    sessionKey: session.id,
    message: message.text,
    idempotencyKey: message.id,
    attachments: attachments?.length ? attachments : undefined,
  };
  const reply = await transport.call('chat.send', params).catch((error: unknown) => {
    // The prompt may have been taken before the link was lost. Its key makes it safe to ask again.
    if (error instanceof SocketClosed) return transport.call('chat.send', params);
    throw error;
  });
  const { runId, status } = object(reply);
  thread.begin(text(runId) ?? message.id);
  transport.watch.heard(session);
  // `ok` is for a run that is over, or a command that needed none.
  if (status === 'ok') transport.load(session).catch(() => {});
}
