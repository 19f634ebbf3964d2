import { sessionStrings } from '../i18n/en/session.js';
import { loadLanguage, translate } from '../i18n/languages.js';
import { exportOf, runsOf } from '../model/exported.js';
import type { SessionState } from '../model/state.js';
import type { AgentController } from './agent-controller.js';
import { wellFormed } from './language.js';

export interface ExportOptions {
  /** Defaults to `json`. */
  readonly format?: 'json' | 'markdown';
  /** Defaults to the session on show. */
  readonly sessionId?: string;
  /** Exports only the run that this message belongs to. */
  readonly messageId?: string;
  /** The language of Markdown's headings, and of errors. Defaults to English. */
  readonly lang?: string;
}

const runWith = (session: SessionState, messageId: string) =>
  runsOf(session).find((run) => run.includes(session.messages.get(messageId)!));

/** Fetches what has not been on show yet: the history, its older pages, and the subagents' transcripts. */
async function loadWhole(controller: AgentController, session: SessionState, messageId?: string): Promise<void> {
  const { messages, cursor } = session;
  if (!messages.ids.length) await controller.loadSession(session.id);
  const wantsOlder = () =>
    messageId === undefined || runWith(session, messageId)?.[0] === messages.get(messages.ids[0]);
  for (const tried = new Set<string | undefined>([undefined]); !tried.has(cursor.get()) && wantsOlder();) {
    tried.add(cursor.get());
    await controller.loadOlder(session.id);
  }
  const run = messageId === undefined ? undefined : (runWith(session, messageId) ?? []);
  for (const child of session.children.values()) {
    if (!run || run.includes(session.subagents.get(child.id)?.message as never)) await loadWhole(controller, child);
  }
}

export async function exportSession(controller: AgentController, options: ExportOptions = {}): Promise<string> {
  const { format = 'json', sessionId = controller.sessionId, messageId } = options;
  const lang = wellFormed(options.lang ?? 'en');
  if (format !== 'json' && format !== 'markdown') throw new TypeError('"format" must be json or markdown.');
  const session = controller.state.sessions.get(sessionId);
  if (!session) throw new RangeError(`There is no session "${sessionId}".`);
  await Promise.all([loadWhole(controller, session, messageId), loadLanguage(lang)]);
  const run = messageId === undefined ? undefined : runWith(session, messageId);
  if (messageId !== undefined && !run) throw new RangeError(`The session has no message "${messageId}".`);
  if (!session.messages.ids.length) throw new RangeError(translate(sessionStrings, lang).exportEmpty);
  const exported = exportOf(session, run);
  if (format === 'json') return `${JSON.stringify(exported, undefined, 2)}\n`;
  return (await import('./export-markdown.js')).toMarkdown(exported, lang);
}
