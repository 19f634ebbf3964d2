import { isObject, type JsonObject } from '../../model/json.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { messageIn, restoreHistory } from '../pi/history.js';
import { idOf, plain } from '../pi/messages.js';
import { object, objects, text } from '../shared/read.js';
import { toApprovalRequest } from './requests.js';
import type { WebTranslator } from './translator.js';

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

/** The stream may not give the ids that history does. The answers of the run under way are then matched by place. */
function dropReplaced({ session, emit }: WebTranslator, page: JsonObject): void {
  const stored = lastRun(page).filter(({ role }) => plain(role) === 'assistant');
  const shown = session.messages.values().map(({ info }) => info.get());
  shown.slice(shown.findLastIndex(({ role }) => role === 'user') + 1).forEach(({ id }, index) => {
    const twin = stored[index];
    if (twin && idOf(twin) !== id && id.startsWith('step_')) emit({ type: 'message.remove', messageId: id });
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
  for (const { kind, request, answering } of requestsOf(link.state, session)) {
    // Answered in another tab, or timed out.
    if (kind === 'question' && !answering && request.id !== question.id)
      emit({ type: 'question.resolved', id: request.id });
  }
  if (question.id && !session.settled.has(text(question.id) ?? '')) translator.ask(question);
  else emit({ type: 'run.start' });
  if (isObject(page.pendingApproval)) emit(toApprovalRequest(page.pendingApproval));
}
