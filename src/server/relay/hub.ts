import { isObject, type JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { Child, type ChildSettings } from './child.js';
import { refusal } from './fields.js';
import type { Page } from './page.js';
import type { Backend, RelayPolicy, Rules } from './policy.js';

const HANDSHAKE_TIMEOUT_MS = 30_000;

/** Shares one backend process between any number of pages, and outlives them all. */
export class Hub implements Backend {
  readonly directory: string;
  readonly openRequests = new Map<unknown, JsonObject>();
  readonly child: Child;
  /** Rejects if the backend ends, or stays silent, before it can take requests. */
  readonly ready: Promise<void>;
  readonly #pages = new Set<Page>();
  /** Requests are numbered here, so that two pages may use the same ids. */
  readonly #waiting = new Map<unknown, (reply: JsonObject) => void>();
  readonly #rules: Rules;
  #requests = 0;

  constructor(policy: RelayPolicy, settings: ChildSettings) {
    this.directory = settings.directory;
    this.child = new Child(settings, (frame) => this.#fromBackend(frame));
    this.#rules = policy.start(this);
    this.ready = new Promise<void>((resolve, reject) => {
      setTimeout(() => reject(new Error('The backend did not answer.')), HANDSHAKE_TIMEOUT_MS).unref();
      Promise.all([this.child.spawned, this.#rules.handshake]).then(() => resolve(), reject);
      void this.child.ended.then((how) => {
        const reason = `The backend ended (${how}).`;
        reject(new Error(reason));
        for (const page of this.#pages) page.dismiss('backend', reason);
      });
    });
    this.ready.catch(() => this.child.end());
  }

  request(frame: JsonObject): Promise<JsonObject> {
    return new Promise((resolve) => this.#ask(frame, resolve));
  }

  send(frame: JsonObject): void {
    this.child.write(frame);
  }

  settle(id: unknown): void {
    const request = this.openRequests.get(id);
    if (this.openRequests.delete(id)) this.#broadcast({ type: 'settled', request: request?.id });
  }

  join(page: Page): void {
    // One at a time, so that a check which takes a while cannot reorder a page's requests.
    let queue = Promise.resolve();
    this.#pages.add(page);
    page.listen(
      (envelope) => {
        queue = queue.then(() => this.#fromPage(page, envelope)).catch((error) => refuse(page, envelope, error));
      },
      () => this.#pages.delete(page),
    );
    page.send({ type: 'ready', directory: this.directory });
    for (const frame of this.#rules.backlog?.() ?? []) page.send({ type: 'event', frame });
    for (const frame of this.openRequests.values()) page.send({ type: 'event', frame });
  }

  #ask(frame: JsonObject, onReply: (reply: JsonObject) => void): void {
    const id = `relay-${++this.#requests}`;
    this.send({ ...frame, id });
    this.#waiting.set(id, onReply);
  }

  #broadcast(envelope: JsonObject): void {
    for (const page of this.#pages) page.send(envelope);
  }

  #fromBackend(frame: JsonObject): void {
    if (this.#rules.isReply(frame)) {
      this.#waiting.get(frame.id)?.(frame);
      this.#waiting.delete(frame.id);
      return;
    }
    const kind = this.#rules.sort(frame);
    if (kind === 'private') return;
    const shown = this.#rules.present?.(frame) ?? frame;
    if (kind === 'request') this.openRequests.set(frame.id, shown);
    this.#broadcast({ type: 'event', frame: shown });
  }

  async #fromPage(page: Page, envelope: JsonObject): Promise<void> {
    const { type, id, frame } = envelope;
    if (!isObject(frame) || (type !== 'request' && type !== 'answer')) throw refusal('this frame');
    if (type === 'answer') {
      const request = this.openRequests.get(frame.id);
      if (!request) throw new AgentError('not-found', 'That request is no longer open.');
      this.send({ ...this.#rules.admitAnswer(frame, request), id: request.id });
      page.send({ type: 'reply', id, frame: {} });
      return this.settle(request.id);
    }
    const served = this.#rules.serve?.(frame)?.then((reply) => page.send({ type: 'reply', id, frame: reply }));
    if (served) return void served.catch((error) => refuse(page, envelope, error));
    const admitted = await this.#rules.admit(frame);
    // A callback, so that the reply keeps its place among the events.
    this.#ask(admitted, (reply) => {
      try {
        page.send({ type: 'reply', id, frame: this.#rules.review?.(reply, admitted) ?? reply });
      } catch (error) {
        refuse(page, envelope, error);
      }
    });
  }
}

function refuse(page: Page, { id }: JsonObject, error: unknown): void {
  const { code = 'malformed', message } = toProblem(error);
  page.send({ type: 'refused', id, code, message });
}
