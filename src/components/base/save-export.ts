import type { ExportOptions } from '../../controllers/export.js';
import { sessionStrings } from '../../i18n/en/session.js';
import { toProblem } from '../../model/problem.js';
import { sessionTitle } from '../../model/selectors/sessions.js';
import type { AgentElement } from './agent-element.js';
import { download } from './download.js';

/** At four bytes each, with the date, these fit the 255 bytes that file systems allow. */
const NAME_LENGTH = 50;

/** Only letters and digits of the title, so that it can name no folder, device or other type of file. */
function fileName(title: string, { format, messageId }: ExportOptions): string {
  const start = [...title].slice(0, NAME_LENGTH).join('');
  const words = start.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['session'];
  // Swedish dates are ISO 8601, in local time.
  const date = new Date().toLocaleDateString('sv');
  return `${[...words, ...(messageId ? ['run'] : []), date].join('-')}.${format === 'markdown' ? 'md' : 'json'}`;
}

async function showingErrors({ agent }: AgentElement, act: () => Promise<void>): Promise<void> {
  const id = 'export';
  agent?.dispatch({ type: 'notice.remove', id });
  try {
    await act();
  } catch (error) {
    agent?.dispatch({ type: 'notice', id, level: 'error', ...toProblem(error) });
  }
}

/** Downloads a session or a run. A failure shows as a notice. */
export async function saveExport(host: AgentElement, options: ExportOptions = {}): Promise<void> {
  const { agent } = host;
  if (!agent) return;
  await showingErrors(host, async () => {
    const session = agent.state.sessions.get(options.sessionId ?? host.sessionState?.id);
    if (!session) throw new Error(host.localize(sessionStrings).exportEmpty);
    const text = await agent.export({ lang: host.locale, ...options, sessionId: session.id });
    download(fileName(sessionTitle(session) ?? '', options), text);
  });
}

/** Asks for an exported file and shows it. A failure shows as a notice. Call it from a click or a key press. */
export async function pickImport(host: AgentElement): Promise<void> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const [file, agent] = [input.files?.[0], host.agent];
  if (!file || !agent) return;
  await showingErrors(host, async () =>
    (await import('../../controllers/import.js')).importFile(agent, file, host.locale),
  );
}
