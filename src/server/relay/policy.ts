import type { JsonObject } from '../../model/json.js';

/** The running backend, as a policy sees it. */
export interface Backend {
  /** The real path of the folder that it works in. */
  readonly directory: string;
  /** Its requests that wait for the user, by id. Each new connection is sent them. */
  readonly openRequests: ReadonlyMap<unknown, JsonObject>;
  /** Sends a frame under a new `id`, and resolves to the reply, which no page sees. */
  request(frame: JsonObject): Promise<JsonObject>;
  send(frame: JsonObject): void;
  /** Closes an open request that needs no answer any more, and tells the pages. */
  settle(id: unknown): void;
}

/** What may pass between pages and one backend process. To refuse a page's frame, throw an `AgentError`. */
export interface Rules {
  /** Pages wait for it. */
  readonly handshake?: Promise<void>;
  /** Whether a frame from the backend is the reply to the request with its `id`. */
  isReply(frame: JsonObject): boolean;
  /** Sorts the backend's other frames. Every page gets an `event`, and a `request`, which stays open by its `id`. */
  sort(frame: JsonObject): 'event' | 'request' | 'private';
  /** What the pages get of an event or a request. The default is all of it. */
  present?(frame: JsonObject): JsonObject;
  /** The reply to a page's request that the policy deals with itself. It does not hold up the page's next request. */
  serve?(frame: JsonObject): Promise<JsonObject> | undefined;
  /** Builds the request for the backend out of the fields of a page's request that a chat needs. The relay adds `id`. */
  admit(frame: JsonObject): JsonObject | Promise<JsonObject>;
  /** Likewise for a page's answer to an open request. */
  admitAnswer(answer: JsonObject, request: JsonObject): JsonObject;
  /** What a page gets of the reply to an admitted request. The default is all of it. */
  review?(reply: JsonObject, request: JsonObject): JsonObject;
  /** Events that bring a new connection up to date with what the backend's history lacks. */
  backlog?(): Iterable<JsonObject>;
}

/** All that the relay knows of one kind of backend. */
export interface RelayPolicy {
  /** The program and its arguments, unless the host gives others. */
  readonly command: readonly string[];
  /** Called for each new process. */
  start(backend: Backend): Rules;
}
