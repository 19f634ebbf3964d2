const HOST = 'backend.test';
const encoder = new TextEncoder();

/** A turn of the event loop, without a timer's delay. */
export const tick = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/**
 * Stands in for `fetch` and `WebSocket` toward one made-up host, inside the page, so that a link can be cut or stalled
 * at an exact point. A link, of either kind, has `send(text)`, `close()` and `open`.
 */
export class Network {
  url = `http://${HOST}`;
  /** Takes `{ method, path, query, headers, body }`. Gives `{ status, headers, json }`, a `stream()`, or nothing for a 404. */
  onRequest = () => undefined;
  /** Takes a new socket's link. Set its `onMessage(text)`. */
  onSocket = (link) => link.close();
  /** Refuses every new request and socket. */
  down = false;
  links = new Set();
  addresses = [];
  #real = { fetch: window.fetch, WebSocket: window.WebSocket };

  constructor(private random = () => 0.5) {
    const { fetch } = this.#real;
    window.fetch = (input, init) =>
      String(input).includes(HOST) ? this.#fetch(new URL(input), init) : fetch(input, init);
    window.WebSocket = socketClass(this);
  }

  restore() {
    Object.assign(window, this.#real);
  }

  /** Breaks every open link. */
  cut() {
    for (const link of [...this.links]) link.cut();
  }

  /** Makes every open link lose all that is sent on it, without closing. */
  stall() {
    for (const link of this.links) link.stalled = true;
  }

  link({ write, end, fail }) {
    const finish =
      (act) =>
      (...args) => {
        if (!link.open) return;
        link.open = false;
        this.links.delete(link);
        act(...args);
        link.onClose?.();
      };
    const link = {
      open: true,
      stalled: false,
      send: (text) => link.open && !link.stalled && write(text),
      close: (...args) => link.stalled || finish(end)(...args),
      cut: finish(fail),
    };
    this.links.add(link);
    return link;
  }

  /** An event stream, as a link to give as a reply. What is sent arrives in two chunks, cut at a random byte. */
  stream(headers = {}) {
    let body;
    const readable = new ReadableStream({ start: (controller) => void (body = controller), cancel: () => link.cut() });
    const link = this.link({
      write: (text) => {
        const bytes = encoder.encode(text);
        const at = Math.floor(this.random() * bytes.length);
        for (const chunk of [bytes.slice(0, at), bytes.slice(at)]) body.enqueue(chunk);
      },
      end: () => body.close(),
      fail: () => body.error(new TypeError('network error')),
    });
    return Object.assign(link, {
      response: new Response(readable, { headers: { 'content-type': 'text/event-stream', ...headers } }),
    });
  }

  async #fetch(url, { method = 'GET', headers, body, signal } = {}) {
    this.addresses.push(url.href);
    await tick();
    signal?.throwIfAborted();
    if (this.down) throw new TypeError('Failed to fetch');
    const request = {
      method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: Object.fromEntries(new Headers(headers)),
      body: body && JSON.parse(body),
    };
    const reply = (await this.onRequest(request)) ?? { status: 404, json: {} };
    if (reply.response) {
      if (signal?.aborted) reply.cut();
      signal?.addEventListener('abort', reply.cut);
      return reply.response;
    }
    // Serialised now, and delivered later, so that events can overtake it.
    const text = JSON.stringify(reply.json);
    await tick();
    return new Response(text, {
      status: reply.status ?? 200,
      headers: { 'content-type': 'application/json', ...reply.headers },
    });
  }
}

const socketClass = (network) =>
  class extends EventTarget {
    static OPEN = 1;
    readyState = 0;
    #link;
    #queue = Promise.resolve();

    constructor(url) {
      super();
      network.addresses.push(String(url));
      this.#later(() => {
        if (this.readyState) return;
        if (network.down || !String(url).includes(HOST)) return this.#closed(1006);
        this.#link = network.link({
          write: (data) =>
            this.#later(() => this.readyState === 1 && this.#fire(new MessageEvent('message', { data }))),
          end: (code = 1000, reason = '') => this.#later(() => this.#closed(code, reason)),
          fail: () => this.#closed(1006),
        });
        this.#link.url = new URL(url);
        this.readyState = 1;
        network.onSocket(this.#link);
        this.#fire(new Event('open'));
      });
    }

    send(text) {
      this.#later(() => this.#link?.open && !this.#link.stalled && this.#link.onMessage?.(text));
    }

    close() {
      if (this.#link) this.#link.cut();
      else this.#closed(1006);
    }

    #later(act) {
      this.#queue = this.#queue
        .then(tick)
        .then(() => void act())
        .catch(reportError);
    }

    #closed(code, reason = '') {
      if (this.readyState === 3) return;
      this.readyState = 3;
      this.#later(() => this.#fire(new CloseEvent('close', { code, reason })));
    }

    #fire(event) {
      this[`on${event.type}`]?.(event);
      this.dispatchEvent(event);
    }
  };
