import { sessionStrings } from '../i18n/en/session.js';
import { formatSize } from '../i18n/format.js';
import { loadLanguage, translate } from '../i18n/languages.js';
import type { Dispatch } from '../model/events.js';
import { checkExport, ShapeError } from '../model/exported-shape.js';
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportedSession } from '../model/exported.js';
import { createId } from '../model/id.js';
import { isObject, type Json } from '../model/json.js';
import type { SessionState } from '../model/state.js';
import type { AgentController } from './agent-controller.js';
import { wellFormed } from './language.js';
import { restoreConversation } from './restore.js';
import { IMPORTED_TITLE } from './session-commands.js';

const MAX_SIZE = 100e6;
/** Where the export waits out a reload, if conversations are not stored anyway. */
const SOURCE = 'import:source';

const pageLanguage = (): string => wellFormed(globalThis.document?.documentElement.lang ?? '');

function checkSize(size: number, lang: string): void {
  if (size > MAX_SIZE) throw new RangeError(translate(sessionStrings, lang).importTooLarge(formatSize(MAX_SIZE, lang)));
}

function parse(json: string, lang: string): ExportedSession {
  const strings = translate(sessionStrings, lang);
  if (typeof json !== 'string') throw new TypeError('import() takes the text of an exported file.');
  checkSize(json.length, lang);
  let value: Json;
  try {
    value = JSON.parse(json.trim()) as Json;
  } catch (cause) {
    throw new SyntaxError(strings.importNotJson, { cause });
  }
  if (!isObject(value) || value.format !== EXPORT_FORMAT) throw new TypeError(strings.importNotExport);
  if (Number(value.version) > EXPORT_VERSION) throw new RangeError(strings.importNewer);
  if (value.version !== EXPORT_VERSION) throw new TypeError(strings.importDamaged('version'));
  let exported: ExportedSession;
  try {
    exported = checkExport(value);
  } catch (cause) {
    // Only children nest, so only they can exhaust the stack.
    throw new TypeError(strings.importDamaged(cause instanceof ShapeError ? cause.message : 'children'), { cause });
  }
  if (!exported.messages.length) throw new RangeError(strings.importEmpty);
  return exported;
}

/** Puts an export on record under ids of our own, with all that was under way ended. */
function place(controller: AgentController, exported: ExportedSession, id: string): void {
  const { state, signal } = controller;
  const { exportedAt, todoPlace } = exported;
  const dispatch: Dispatch = (event) => controller.dispatch({ ...event, at: exportedAt });
  const subagentIds = new Set(
    exported.messages.flatMap(({ parts }) => parts.flatMap((part) => (part.type === 'subagent' ? part.id : []))),
  );
  const ownId = (original: string): string => `${id}/${original.replace(/[%/]/g, encodeURIComponent)}`;
  const follow = (original: string): string => (subagentIds.has(original) ? ownId(original) : original);
  state.session(id).isNew = true;
  restoreConversation(
    { state, dispatch, signal },
    {
      ...exported,
      id,
      messages: exported.messages.map((message) => ({
        ...message,
        parts: message.parts.map((part) => (part.type === 'subagent' ? { ...part, id: ownId(part.id) } : part)),
      })),
      todoPlace: todoPlace?.partId ? { ...todoPlace, partId: follow(todoPlace.partId) } : todoPlace,
      tasks: exported.tasks?.map((task) => ({
        ...task,
        id: follow(task.id),
        status: task.status === 'running' ? 'stopped' : task.status,
      })),
      run: exported.unfinished ? 'running' : undefined,
      approvals: [],
      questions: [],
      memory: [],
      children: [],
    },
  );
  dispatch({ type: 'run.end', sessionId: id, status: 'cancelled' });
  for (const original of subagentIds) state.session(ownId(original)).isNew = true;
  for (const child of exported.children) {
    dispatch({ type: 'session.update', sessionId: ownId(child.id), parentId: id });
    place(controller, { ...child, exportedAt }, ownId(child.id));
  }
}

function explainReadOnly({ dispatch }: AgentController, sessionId: string, lang: string): void {
  const message = translate(sessionStrings, lang).importReadOnly;
  dispatch({ type: 'notice', sessionId, id: 'import', level: 'info', message });
}

export async function importSession(controller: AgentController, json: string, lang = pageLanguage()): Promise<void> {
  await loadLanguage(lang);
  const exported = parse(json, lang);
  const id = createId('import:chat');
  const isStored = controller.can('send') && !controller.can('loadSession');
  place(controller, exported, id);
  // So that it leads the list.
  controller.dispatch({ type: 'session.update', sessionId: id, updatedAt: Date.now() });
  const { memory, info } = controller.state.session(id);
  if (!isStored) memory.set(SOURCE, JSON.stringify({ ...exported, info: info.get() }));
  explainReadOnly(controller, id, lang);
  await controller.openSession(id);
}

export async function importFile(controller: AgentController, file: Blob, lang: string): Promise<void> {
  checkSize(file.size, lang);
  await importSession(controller, await file.text(), lang);
}

function keptSource({ memory }: SessionState): ExportedSession | undefined {
  try {
    return checkExport(JSON.parse(memory.get(SOURCE) as string));
  } catch {
    return undefined;
  }
}

/** Stands in for a backend's `loadSession`: after a reload it brings an imported session back. */
export async function reopenImport(controller: AgentController, session: SessionState): Promise<void> {
  const { id, memory, messages, notices, parent } = session;
  const lang = pageLanguage();
  await loadLanguage(lang);
  if (parent.get() || controller.state.sessions.get(id) !== session) return;
  const source = messages.ids.length ? undefined : keptSource(session);
  if (source) {
    place(controller, source, id);
    controller.dispatch({ type: 'session.update', sessionId: id, title: memory.get(IMPORTED_TITLE) as string });
  }
  if (messages.ids.length) return notices.get('import') ? undefined : explainReadOnly(controller, id, lang);
  // It was too large for the browser to keep, or has been damaged there.
  const wasShown = id === controller.sessionId;
  controller.dispatch({ type: 'session.remove', sessionId: id });
  if (wasShown) controller.dispatch({ type: 'notice', level: 'warning', code: 'session-gone', message: id });
}
