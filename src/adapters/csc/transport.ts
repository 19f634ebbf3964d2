import type { EventSourceMessage } from 'eventsource-parser';
import { supply, type AdapterLink, type AdapterSettings, type OutgoingMessage } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { Transport } from '../opencode/transport.js';
import { path } from '../shared/http.js';
import { object, parseJson } from '../shared/read.js';
import { toFrame, translateCscEvent } from './events.js';
import type { CscOptions } from './options.js';
import { CscTranslator } from './translator.js';

function withFolderHeader(settings: AdapterSettings<CscOptions>): AdapterSettings<CscOptions> {
  const directory = settings.options?.directory;
  if (!directory) return settings;
  return {
    ...settings,
    headers: async () => ({ ...(await supply(settings.headers)), 'x-csc-directory': encodeURIComponent(directory) }),
  };
}

export class CscTransport extends Transport {
  declare readonly options: CscOptions;
  declare readonly translator: CscTranslator;
  override readonly modelsRoute = '/provider/capabilities';

  constructor(settings: AdapterSettings<CscOptions>, link: AdapterLink) {
    super(withFolderHeader(settings), link, new CscTranslator(link, settings.options?.contextWindow));
    this.translator.watch = this.watch;
  }

  override toPrompt({ text, files, model, agent }: OutgoingMessage, session: SessionState): JsonObject {
    // It would drop them without a word.
    if (files?.length) throw new Error('This backend takes no attachments.');
    const modelID = model ?? session.info.get().model ?? this.options.model;
    return {
      parts: [{ type: 'text', text }],
      model: modelID ? { modelID } : undefined,
      agent: agent ?? (session.isNew ? this.options.agent : undefined),
    };
  }

  override async createSession(): Promise<JsonObject> {
    const info = await this.#startProcess();
    return { id: info.session_id, ...info };
  }

  /** csc ends an idle session's process. Left to resume it for a prompt, it would forget the permission mode. */
  override async wake({ id }: SessionState): Promise<void> {
    const { status, cwd } = object(await this.call(path`/session/${id}`));
    if (status === 'stopped') await this.#startProcess({ session_id: id, resume_session_id: id, cwd });
  }

  override async fetchSession(session: SessionState): Promise<void> {
    await (await import('./snapshot.js')).fetchSession(this, session);
  }

  protected override receive({ event, data }: EventSourceMessage): void {
    this.gate.pass(toFrame(event, parseJson(data) ?? data));
  }

  protected override translate(frame: unknown): SessionState | undefined {
    const session = translateCscEvent(this.translator, frame);
    const hasEnded = session && object(frame).type === 'session.status' && !isActive(session.run.get());
    if (hasEnded && this.translator.incomplete.has(session)) {
      // If this fails, the session stays marked for the next fetch.
      this.gate.holdDuring(this.fetchSession(session)).catch(() => {});
    }
    return session;
  }

  async #startProcess(fields?: JsonObject): Promise<JsonObject> {
    // csc's own default edits files without asking.
    return object(
      await this.call('/session', { ...fields, permission_mode: this.options.permissionMode ?? 'default' }),
    );
  }
}
