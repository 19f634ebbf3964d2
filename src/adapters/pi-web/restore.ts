import { isObject, type JsonObject } from '../../model/json.js';
import { promptText } from '../../model/reducers/messages.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { messageIn, restoreHistory } from '../pi/history.js';
import { idOf, plain, textOf } from '../pi/messages.js';
import { object, objects, text } from '../shared/read.js';
import type { WebTranslator } from './translator.js';

const MADE_UP_ID = /^(step_|prompt_|assistant:|user:)/;

const isPrompt = ({ role }: JsonObject): boolean => plain(role) === 'user';

/** The messages since the last prompt. */
function lastRun(page: JsonObject): JsonObject[] {
  const messages = objects(page.messages).map(messageIn);
  return messages.slice(messages.findLastIndex(isPrompt) + 1);
}

/** Whether history's last run has its last answer. The server may say; else a run ends with no call to make. */
export function isOver(page: JsonObject): boolean {
  if (typeof page.running === 'boolean') return !page.running;
  const last = lastRun(page).at(-1);
  if (plain(last?.role) !== 'assistant') return !objects(page.messages).length;
  const calls = objects(last?.content).some(({ type }) => plain(type) === 'toolcall');
  return !calls || ['aborted', 'error'].includes(plain(last?.stopReason));
}

/** The stream may not give the ids that history does. The messages of the run under way are then matched by place. */
function dropReplaced({ session, emit }: WebTranslator, page: JsonObject): void {
  const prompt = objects(page.messages).map(messageIn).findLast(isPrompt);
  const answers = lastRun(page).filter(
    ({ role, stopReason }, index, all) =>
      plain(role) === 'assistant' && (plain(stopReason) !== 'error' || index === all.length - 1),
  );
  // A try that failed may not be stored, so it has no place.
  const shown = session.messages.values().filter(({ parts }) => parts.last?.type !== 'retry');
  const run = shown.slice(shown.findLastIndex(({ info }) => info.get().role === 'user'));
  if (!prompt || promptText(run[0]?.parts.values() ?? []) !== textOf(prompt.content)) return;
  [prompt, ...answers].forEach((twin, index) => {
    const id = run[index]?.info.get().id ?? '';
    if (MADE_UP_ID.test(id) && id !== idOf(twin)) emit({ type: 'message.remove', messageId: id });
  });
}

export function restoreOlder(translator: WebTranslator, page: JsonObject): void {
  const goesOn = translator.session.messages.values()[0]?.info.get().role === 'assistant';
  restoreHistory(translator, objects(page.messages), { cursor: text(page.cursor), older: true, goesOn });
}

/** The newest page of history, with the status and the requests that follow from it. */
export function restoreSession(translator: WebTranslator, page: JsonObject): void {
  const { session, link, emit } = translator;
  const question = object(page.pendingInteraction);
  const isWaiting = session.run.get()?.status === 'waiting';
  const goesOn = !!question.id || !isOver(page);
  if (goesOn && !translator.isRunning) emit({ type: 'run.start' });
  if (translator.isRunning) dropReplaced(translator, page);
  restoreHistory(translator, objects(page.messages), { cursor: text(page.cursor), goesOn });
  if (isWaiting) return;
  if (!goesOn) return translator.end();
  const stillOpen = { question: question.id, approval: object(page.pendingApproval).id };
  for (const { kind, request, answering } of requestsOf(link.state, session)) {
    // Answered in another tab, or timed out. Not every server's history tells of approvals.
    const isTold = kind === 'question' || page.pendingApproval !== undefined;
    if (isTold && !answering && request.id !== stillOpen[kind]) emit({ type: `${kind}.resolved`, id: request.id });
  }
  if (question.id && !session.settled.has(text(question.id) ?? '')) translator.ask(question);
  else emit({ type: 'run.start' });
  if (isObject(page.pendingApproval)) translator.askApproval(page.pendingApproval);
}
