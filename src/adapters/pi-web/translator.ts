import type { AdapterLink } from '../../model/adapter.js';
import { isObject, type JsonObject } from '../../model/json.js';
import { findRequest, requestsOf } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';
import { plain } from '../pi/messages.js';
import { Translator, type Ending } from '../pi/translator.js';
import { tolerate } from '../shared/frames.js';
import { errorText } from '../shared/http.js';
import { number, object, required, text } from '../shared/read.js';
import { toArtifact } from './artifacts.js';
import type { PiWebOptions } from './options.js';
import { toApprovalRequest, toQuestionRequest } from './requests.js';

/** Where reasoning goes that has no block of its own. */
const REASONING_INDEX = -1;

/** An event whose fields are nested, or whose type is only the SSE event's name, as a flat one. */
function flatten(frame: unknown, name?: string): JsonObject {
  if (!isObject(frame)) throw new TypeError('An event must be a JSON object');
  const inner = object(frame.data ?? frame.payload ?? frame.event);
  return { ...frame, ...inner, type: text(frame.type ?? inner.type) ?? name };
}

/** The events of Pi Agent Web for one session, over all the streams that a run is split into. */
export class WebTranslator extends Translator {
  /** The last error of a run that has yet to say how it ended. */
  doubt?: Ending['error'];
  readonly #seen = new Set<unknown>();

  /** A replay has no `options`. */
  constructor(
    link: AdapterLink,
    session: SessionState,
    private readonly options?: PiWebOptions,
  ) {
    super(link, session);
  }

  /** Returns the event, unless it is a repeat or cannot be read. */
  take(frame: unknown, name?: string): JsonObject | undefined {
    const { events = {}, readEvent } = this.options ?? {};
    return tolerate(this.emit, frame, () => {
      const flat = flatten(frame, name);
      if (flat.eventId) {
        // An id may be unique only within its run.
        const key = JSON.stringify([flat.runId, flat.eventId]);
        if (this.#seen.has(key)) return undefined;
        this.#seen.add(key);
      }
      const given = required(flat, 'type');
      const named = { ...flat, type: Object.hasOwn(events, given) ? events[given] : given.toLowerCase() };
      const event = readEvent?.(named) ?? named;
      if (!this.#own(event) && !this.translate(event)) this.emit({ type: 'unknown', frame });
      return event;
    });
  }

  /** A prompt begins a run, whose events may be numbered afresh. */
  forgetEvents(): void {
    this.#seen.clear();
  }

  ask(question: JsonObject): void {
    this.emit(toQuestionRequest(question, this.session));
    this.emit({ type: 'run.end', status: 'suspended' });
  }

  askApproval(approval: JsonObject): void {
    if (!this.options || this.options.routes?.approval) return this.#offer(approval);
    const message = `The agent waits for an approval, but "routes.approval" is not set: ${text(approval.command) ?? ''}`;
    this.emit({ type: 'notice', level: 'warning', code: 'configuration', message });
  }

  override end(ending?: Ending): void {
    this.doubt = undefined;
    super.end(ending);
  }

  /** If the id now stands for another command, an answer to the one on show would go to that. */
  #offer(approval: JsonObject): void {
    const request = toApprovalRequest(approval);
    const shown = findRequest(this.link.state, this.session, request);
    if (shown?.kind === 'approval' && shown.request.command !== request.command)
      this.emit({ type: 'approval.resolved', id: request.id, outcome: 'expired' });
    this.emit(request);
  }

  /** Says whether the event is dealt with. */
  #own(event: JsonObject): boolean {
    switch (event.type) {
      case 'agent_end':
        this.#conclude(event);
        return true;
      case 'message_start':
        this.doubt = undefined;
        return false;
      case 'message_update':
        this.doubt = undefined;
        if (event.assistantMessageEvent) return false;
        return this.#stream('text_delta', number(event.contentIndex), event);
      case 'message_end': {
        if (isObject(event.message) && !event.usage) return false;
        const message = { role: 'assistant', ...event, ...object(event.message), id: object(event.message).id };
        return this.translate({ type: event.type, message });
      }
      case 'reasoning_start':
        return true;
      case 'reasoning_update':
        return this.#stream('thinking_delta', REASONING_INDEX, event);
      case 'reasoning_end':
        return !this.streamingId || this.#stream('thinking_end', REASONING_INDEX, event);
      case 'model_retry':
        this.doubt = undefined;
        this.ending = { outcome: 'completed' };
        this.retry({ maxAttempts: 1, ...event });
        return true;
      case 'tool_execution_end':
        if (isObject(event.artifact)) this.emit(toArtifact(event.artifact));
        return false;
      case 'user_input_required':
        this.ask(event);
        return true;
      case 'approval_required':
        this.askApproval(event);
        return true;
      case 'approval_resolved': {
        const decision = typeof event.allowed === 'boolean' ? (event.allowed ? 'allow' : 'deny') : undefined;
        this.emit({ type: 'approval.resolved', id: required(event, 'id'), decision });
        return true;
      }
      case 'permission_denied':
        if (event.toolCallId) this.updateCall(event, { status: 'denied', error: text(event.reason) });
        else this.emit({ type: 'notice', level: 'warning', message: required(event, 'reason') });
        return true;
      case 'error':
        this.doubt = { message: errorText(event) ?? 'The server failed.' };
        return true;
      default:
        return false;
    }
  }

  #stream(type: string, contentIndex: number | undefined, { delta }: JsonObject): boolean {
    if (type.endsWith('delta')) required({ delta }, 'delta');
    return this.blocks().update({ type, contentIndex, delta });
  }

  #conclude(event: JsonObject): void {
    const status = plain(event.status);
    if (status === 'cancelled' || status === 'aborted') return this.end({ outcome: 'cancelled' });
    if (status === 'failed' || status === 'error') {
      const message = errorText(event) ?? (this.doubt ?? this.ending.error)?.message ?? 'The run failed.';
      return this.end({ outcome: 'failed', error: { message } });
    }
    // Whatever the server calls it, a stream that a question ended is not the end of the run.
    const asks = requestsOf(this.link.state, this.session).some(
      ({ kind, answering }) => kind === 'question' && !answering,
    );
    if (asks || status === 'suspended') this.emit({ type: 'run.end', status: 'suspended' });
    else this.end(this.doubt && !status ? { outcome: 'failed', error: this.doubt } : this.ending);
  }
}
