import { supply, type AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { AgentError, type ProblemCode } from '../../model/problem.js';
import { object, parseJson, text } from './read.js';
import { redact } from './redact.js';

export interface HttpOptions {
  /** `include` sends cookies to an endpoint on another origin. The default is `same-origin`. */
  readonly credentials?: RequestCredentials;
  /** How long a request other than a stream may take. The default is 30,000. */
  readonly requestTimeoutMs?: number;
}

type Query = Readonly<Record<string, string | number | undefined>>;

export interface HttpRequest {
  readonly signal: AbortSignal;
  /** Defaults to POST with a body, and GET without. */
  readonly method?: string;
  readonly query?: Query;
  readonly body?: Json;
}

/** What a protocol tells the client about its server. */
export interface HttpDialect {
  /** Added to every request. */
  readonly query?: Query;
  /** Whether the body of a 404 is the backend's own "no such thing". Any other 404 means a wrong endpoint. */
  readonly isMissing?: (body: JsonObject) => boolean;
}

const EVENT_STREAM = 'text/event-stream';
const ANY_TYPE = '*/*';

function toSegment(id: string): string {
  // Encoded or not, these would lead the request, and its credentials, to another route.
  if (id === '.' || id === '..') throw new AgentError('malformed', `"${id}" cannot be an id.`);
  return encodeURIComponent(id);
}

/** A template tag for paths, which encodes the ids put into them. */
export const path = (parts: TemplateStringsArray, ...ids: string[]): string => String.raw(parts, ...ids.map(toSegment));

/** The message in an error body, in any of the usual shapes. */
export const errorText = (body: JsonObject): string | undefined =>
  text(body.message ?? object(body.data).message ?? object(body.error).message ?? body.error);

// The query is left out, since a host may have put a secret there.
const failure = (code: ProblemCode, url: URL, detail: string, status?: number): AgentError =>
  new AgentError(code, `${url.origin}${url.pathname}: ${detail}`, status);

export function endpointUrl(endpoint: string | undefined): URL {
  const base = globalThis.document?.baseURI;
  const url = endpoint && URL.canParse(endpoint, base) ? new URL(endpoint, base) : undefined;
  if (url?.protocol.startsWith('http') && !url.username && !url.password) return url;
  throw new AgentError('configuration', '"endpoint" must be a web address with no password in it.');
}

/** Requests to one endpoint. Every failure is an `AgentError` that names its cause. */
export class HttpClient {
  /** A reply has been read, so a later failure is not down to CORS. */
  #reached = false;

  constructor(
    private readonly settings: AdapterSettings<HttpOptions>,
    private readonly dialect: HttpDialect = {},
  ) {}

  /** `data` is undefined for an empty reply. */
  async json(route: string, request: HttpRequest): Promise<{ data: Json | undefined; headers: Headers }> {
    const { body, headers } = await this.#whole(route, request, 'application/json', (response) => response.text());
    const data = parseJson(body);
    if (body && data === undefined) throw failure('malformed', this.#address(route, request), 'the reply is not JSON');
    return { data, headers };
  }

  /** A file of any type. */
  async blob(route: string, request: HttpRequest): Promise<Blob> {
    return (await this.#whole(route, request, ANY_TYPE, (response) => response.blob())).body;
  }

  async #whole<Body>(
    route: string,
    request: HttpRequest,
    accept: string,
    read: (response: Response) => Promise<Body>,
  ): Promise<{ body: Body; headers: Headers }> {
    const url = this.#address(route, request);
    const abort = new AbortController();
    const stop = (): void => abort.abort();
    const timer = setTimeout(stop, this.settings.options?.requestTimeoutMs ?? 30_000);
    request.signal.addEventListener('abort', stop, { signal: abort.signal });
    try {
      request.signal.throwIfAborted();
      const response = await this.#send(url, { ...request, signal: abort.signal }, accept);
      const body = await read(response).catch(() => Promise.reject(failure('unreachable', url, 'reply cut off')));
      return { body, headers: response.headers };
    } catch (error) {
      throw abort.signal.aborted ? failure('unreachable', url, 'no reply in time') : error;
    } finally {
      clearTimeout(timer);
      stop();
    }
  }

  /** Opens an event stream, for `readEvents`. */
  async stream(route: string, request: HttpRequest): Promise<Response> {
    const url = this.#address(route, request);
    const response = await this.#send(url, request, EVENT_STREAM);
    if (response.status === 204 || response.headers.get('content-type')?.includes(EVENT_STREAM)) return response;
    void response.body?.cancel();
    throw failure('malformed', url, 'the reply is not an event stream');
  }

  #address(route: string, { query }: HttpRequest): URL {
    const url = endpointUrl(this.settings.endpoint);
    if (route) url.pathname = url.pathname.replace(/\/$/, '') + route;
    for (const [name, value] of Object.entries({ ...this.dialect.query, ...query })) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }

  async #send(url: URL, { signal, body, method }: HttpRequest, accept: string): Promise<Response> {
    // A host's function that never settles must not outlast the request.
    const supplied = await new Promise<Readonly<Record<string, string>> | undefined>((resolve, reject) => {
      signal.addEventListener('abort', reject);
      supply(this.settings.headers).then(resolve, reject);
    });
    let headers: Headers;
    try {
      headers = new Headers(supplied);
    } catch {
      // The browser's own message quotes the value.
      throw new AgentError('configuration', '"headers" holds an invalid name or value.');
    }
    headers.set('accept', accept);
    if (body !== undefined) headers.set('content-type', 'application/json');
    const response = await fetch(url, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      body: JSON.stringify(body),
      headers,
      signal,
      credentials: this.settings.options?.credentials,
      cache: 'no-store',
      // Following one would hand the host's headers to wherever it leads.
      redirect: 'manual',
    }).catch(async () => Promise.reject(await this.#diagnose(url, signal)));
    this.#reached = true;

    const { ok, status } = response;
    const isHtml = response.headers.get('content-type')?.includes('html');
    if (ok && (!isHtml || status === 204 || accept === ANY_TYPE)) return response;
    if (response.type === 'opaqueredirect') throw failure('http', url, 'redirected, perhaps to a sign-in page');
    const source = await response.text().catch(() => '');
    if (ok) throw failure('html', url, `${status} text/html`, status);
    const reply = object(parseJson(source));
    let said = errorText(reply) ?? (isHtml ? response.statusText : source);
    for (const word of Object.values(supplied ?? {}).flatMap((value) => String(value).match(/[^\s=;]{6,}/g) ?? [])) {
      said = redact(said, word);
    }
    // Elsewhere the controller reads `not-found` as "session gone" or "request expired".
    const missing = accept === EVENT_STREAM || this.dialect.isMissing?.(reply) ? 'not-found' : 'configuration';
    const code = ({ 401: 'unauthorized', 403: 'forbidden', 404: missing } as const)[status];
    throw failure(code ?? 'http', url, `${status} ${said.slice(0, 300) || response.statusText}`.trim(), status);
  }

  /** A browser hides why a fetch failed. If the server answers a request that CORS does not govern, it was CORS. */
  async #diagnose(url: URL, signal: AbortSignal): Promise<AgentError> {
    const origin = globalThis.location?.origin;
    const probe = { method: 'HEAD', mode: 'no-cors', credentials: 'omit', cache: 'no-store', signal } as const;
    const suspect = !this.#reached && origin && origin !== url.origin;
    return suspect && (await fetch(url.origin, probe).catch(() => false))
      ? failure('cors', url, `does not allow ${origin}`)
      : failure('unreachable', url, 'no connection');
  }
}
