import type { AdapterLink } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import { omit, type JsonObject } from '../../model/json.js';
import { promptText } from '../../model/reducers/messages.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { number, object, required, text, texts } from '../shared/read.js';
import { toDialog, toSettlement } from './dialogs.js';
import { toPromptParts } from './prompt.js';
import { Translator, type Ending } from './translator.js';

/** Runs `act` after a short wait, and returns what calls that off. */
type Defer = (act: () => void) => (() => void) | void;

const UNSHOWN = /^(response|entry_appended|summarization_retry_\w+|bash_execution_update)$/;
/** Events that add to the end of the conversation, where queued prompts must stay. */
const APPENDING = /^(message_(start|end)|auto_retry_start|agent_settled|queue_update)$/;

export const modelId = ({ provider, id }: JsonObject): string | undefined =>
  text(provider) && text(id) && `${text(provider)}/${text(id)}`;

/** The events of `pi --mode rpc` for one session: where its runs end, its queue and its dialogs. */
export class UpstreamTranslator extends Translator {
  /** This pi sends `agent_settled`. An older one has no marker, and a retry or a compaction may follow `agent_end`. */
  #settles = false;
  #keepOpen?: (() => void) | void;
  #awaitsRetry = false;
  /** The compaction under way was asked for, and is a run of its own. */
  #onlyCompacts = false;
  #queue: readonly string[] = [];

  constructor(
    link: AdapterLink,
    session: SessionState,
    private readonly defer: Defer,
  ) {
    super(link, session);
  }

  take(frame: unknown): void {
    tolerate(this.emit, frame, () => {
      const event = object(frame);
      const type = required(event, 'type');
      const translate = (): void => {
        if (!this.#own(type, event) && !this.translate(event)) this.emit({ type: 'unknown', frame });
      };
      if (APPENDING.test(type)) this.beforeQueue(translate);
      else if (!UNSHOWN.test(type)) translate();
    });
  }

  /** The reply to `get_state`. */
  describe(state: JsonObject): void {
    const model = object(state.model);
    const [title, thinkingLevel] = [text(state.sessionName), text(state.thinkingLevel)];
    this.emit({ type: 'session.update', title, thinkingLevel, model: modelId(model) });
    this.emit({ type: 'usage.update', context: { max: number(model.contextWindow) || undefined } });
  }

  override end(ending?: Ending): void {
    this.#keepOpen?.();
    this.#awaitsRetry = this.#onlyCompacts = false;
    super.end(ending);
  }

  /** A prompt that a stop took out of the queue stays on show, marked as unanswered. */
  keepWithdrawn(prompt: string): void {
    const id = createId('withdrawn');
    const error = { message: 'The server has no answer to this prompt.' };
    this.add({ id, role: 'user', error, parts: toPromptParts(prompt) }, id);
  }

  /** Takes the queued prompts away while `change` adds to the conversation, and puts them back after it. */
  beforeQueue(change: () => void): void {
    this.#queue.forEach((_, index) => this.emit({ type: 'message.remove', messageId: `queued:${index}` }));
    try {
      change();
    } finally {
      this.#queue.forEach((text, index) => {
        const id = `queued:${index}`;
        this.add({ id, role: 'user', queued: true, parts: toPromptParts(text) }, id);
      });
    }
  }

  /** Says whether the event is dealt with. */
  #own(type: string, event: JsonObject): boolean {
    switch (type) {
      case 'agent_start':
        this.#keepOpen?.();
        this.#awaitsRetry = this.#onlyCompacts = false;
        return false;
      // Both features are newer than `agent_settled`.
      case 'message_update':
        this.#settles ||= !!event.assistantMessageEvent && !event.message;
        return false;
      case 'message_start':
        this.#settles ||= object(event.message).stopReason === 'pending' || 'durationMs' in object(event.message);
        return false;
      case 'agent_end':
        if (!event.willRetry) this.#mayEnd();
        return true;
      case 'agent_settled':
        this.#settles = true;
        this.end(event.aborted ? { outcome: 'cancelled' } : this.ending);
        return true;
      case 'auto_retry_start':
        this.#resume();
        this.#awaitsRetry = true;
        this.retry(event);
        return true;
      case 'auto_retry_end':
        // Its `success` says nothing sure. If it comes before the next try, the user called that off.
        if (!this.#awaitsRetry) return true;
        this.ending = { outcome: 'cancelled' };
        this.#mayEnd();
        return true;
      case 'compaction_start':
        this.#onlyCompacts = !this.isRunning && event.reason !== 'overflow';
        if (this.#onlyCompacts) this.emit({ type: 'run.start' });
        else this.#resume();
        return true;
      case 'compaction_end':
        this.translate(event);
        if (this.#onlyCompacts || event.reason === 'manual')
          this.end({ outcome: event.aborted ? 'cancelled' : 'completed' });
        else if (!event.willRetry && this.session.run.get()?.status === 'running') this.#mayEnd();
        return true;
      case 'queue_update':
        this.#enqueue([...texts(event.steering), ...texts(event.followUp)]);
        return true;
      case 'extension_ui_request': {
        const dialog = toDialog(event, this.session);
        if (dialog) this.emit(dialog);
        return !!dialog;
      }
      case 'extension_ui_response':
        this.emit(toSettlement(event));
        return true;
      case 'extension_error':
        this.emit({ type: 'notice', level: 'warning', message: required(event, 'error') });
        return true;
      case 'thinking_level_changed':
        this.emit({ type: 'session.update', thinkingLevel: required(event, 'level') });
        return true;
      case 'session_info_changed':
        this.emit({ type: 'session.update', title: text(event.name) });
        return true;
      default:
        return false;
    }
  }

  #mayEnd(): void {
    this.#keepOpen?.();
    if (!this.#settles) this.#keepOpen = this.defer(() => this.beforeQueue(() => this.end()));
  }

  /** Work goes on after `agent_end`. If the run was taken to have ended there, that is undone. */
  #resume(): void {
    this.#keepOpen?.();
    if (this.isRunning) return;
    const last = this.session.messages.last;
    this.emit({ type: 'run.start' });
    if (!last) return;
    const message = { ...omit(last.info.get(), 'outcome', 'error'), parts: last.parts.values() };
    this.emit({ type: 'message.remove', messageId: message.id });
    this.add(message, message.id);
  }

  #enqueue(queue: readonly string[]): void {
    this.#queue = queue;
    const typed = queue.map((prompt) => promptText(toPromptParts(prompt)));
    for (const { info, parts } of [...this.session.unechoed]) {
      if (typed.includes(promptText(parts.values()))) this.emit({ type: 'message.remove', messageId: info.get().id });
    }
  }
}
