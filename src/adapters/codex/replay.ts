import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { Decision } from '../../model/requests.js';
import { number, object, objects, required, text, texts } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { fieldsOf } from './elicitation.js';
import { restoreTurns } from './history.js';
import { QUESTION, requestId } from './requests.js';
import { Translator } from './translator.js';

function toDecision({ decision, action = decision, permissions, scope }: JsonObject): Decision {
  if (permissions) return !Object.keys(object(permissions)).length ? 'deny' : scope === 'session' ? 'always' : 'allow';
  return action === 'accept' ? 'allow' : action === 'decline' || action === 'cancel' ? 'deny' : 'always';
}

function toAnswers({ method, params }: JsonObject, result: JsonObject): string[][] | undefined {
  const given = new Map(Object.entries(object(method === QUESTION ? result.answers : result.content)));
  if (!given.size) return undefined;
  return method === QUESTION
    ? objects(object(params).questions).map((asked) => texts(object(given.get(required(asked, 'id'))).answers))
    : fieldsOf(object(params)).map(([id]) =>
        [given.get(id) ?? []].flat().map((value) => text(value) ?? JSON.stringify(value)),
      );
}

function replayAnswer(translator: Translator, { id, result }: JsonObject): void {
  const request = translator.requests.get(id);
  if (!request) return;
  const thread = translator.thread(required(object(request.params), 'threadId'));
  const settlement = {
    id: requestId(request),
    decision: toDecision(object(result)),
    answers: toAnswers(request, object(result)),
  };
  // Either kind of event settles either kind of request.
  thread.emit({ type: 'approval.resolved', ...settlement });
  translator.settle(id);
}

function replayReply(translator: Translator, { method, params }: JsonObject, result: JsonObject): void {
  const { threadId, cursor, itemsView } = object(params);
  const info = object(result.thread);
  const id = text(info.id ?? threadId);
  if (method === 'thread/list') {
    for (const row of objects(result.data)) translator.thread(required(row, 'id')).describe(row);
  }
  if (id === undefined) return;
  const thread = translator.thread(id);
  if (info.id) thread.describe({ ...info, ...result });
  if (objects(info.turns).length) restoreTurns(thread, objects(info.turns));
  else if (method === 'turn/start' && result.turn) thread.startTurn(object(result.turn));
  else if (method === 'thread/turns/list' && itemsView === 'full') {
    restoreTurns(thread, objects(result.data).reverse(), text(result.nextCursor), !!cursor);
  }
}

/** Plays Codex's own frames, as they are on its stdio. */
export const createReplayer: CreateReplayer = (link) => {
  const calls = new Map<unknown, JsonObject>();
  /** By the server's clock once that is known, so that durations are the recorded ones. */
  let now: number | undefined;
  const translator = new Translator({ ...link, dispatch: (event: AgentEvent) => link.dispatch({ at: now, ...event }) });

  return ({ dir, data }) => {
    const frame = object(data);
    now = number(frame.emittedAtMs) ?? now;
    if (dir === 'out') return frame.method ? void calls.set(frame.id, frame) : replayAnswer(translator, frame);
    if (frame.id !== undefined && !frame.method)
      return replayReply(translator, calls.get(frame.id) ?? {}, object(frame.result));
    // A recording is played whole, where a live client follows only the threads that it has opened.
    const threadId = text(object(frame.params).threadId);
    if (threadId !== undefined) translator.adopt(threadId, true);
    translator.frame(frame);
  };
};
