import { loadAdapter } from '../../adapters/registry.js';
import type { AgentController } from '../../controllers/agent-controller.js';
import { supply, type AgentAdapter } from '../../model/adapter.js';
import { isObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { ConnectedElement } from './connected-element.js';

/** Storage names in use on this page. Two chats on one backend must not share a draft or a session. */
const namesInUse = new Map<string, ConnectionKeeper>();
/** Adapters that follow each other in one place are other backends, so each has a number there. */
const adapterNumbers = new WeakMap<AgentAdapter, number>();
const adapterCounts: Record<string, number> = {};

function parseOptions(options: object | string | undefined): object | undefined {
  try {
    return typeof options === 'string' ? (JSON.parse(options || '{}') as object) : (options ?? undefined);
  } catch (error) {
    return new AgentError('configuration', `"options" is not valid JSON: ${(error as Error).message}`);
  }
}

/** Compares by value, and passes over functions and instances, which a host's render makes anew. */
const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isObject(item) && Object.getPrototypeOf(item) !== Object.prototype ? !!item : item,
  );

/** A host's adapter has no address, so a chat with no id is known by its place, whenever it connects. */
function placeOf(host: ConnectedElement, adapter: AgentAdapter): unknown {
  // A key's records follow the user from page to page.
  const region = host.storageKey ? null : host.closest('[id]');
  const peers = (region ?? (host.getRootNode() as Document)).querySelectorAll(`${host.localName}:not([id],[protocol])`);
  const rank = [...peers].indexOf(host);
  if (host.storageKey) return rank;
  const place = [location.pathname, region?.id, rank].join();
  if (!adapterNumbers.has(adapter))
    adapterNumbers.set(adapter, (adapterCounts[place] = (adapterCounts[place] ?? 0) + 1));
  return [place, adapterNumbers.get(adapter)];
}

/** Keeps a controller connected as an element's attributes say. Equal values change nothing. */
export class ConnectionKeeper {
  #controller?: AgentController;
  /** Whose conversations are on show, how the connection is set up, and the session that was asked for. */
  #owner?: string;
  #setup?: string;
  #session?: string;
  #adapter?: AgentAdapter;
  #storageName = '';

  constructor(private readonly host: ConnectedElement) {}

  sync(controller: AgentController): void {
    const { protocol, endpoint, adapter, storageKey, session } = this.host;
    const options = parseOptions(this.host.options);
    const directory = isObject(options) ? options.directory : undefined;
    const backend = adapter ? undefined : [protocol, endpoint, directory];
    const owner = adapter || protocol ? fingerprint([backend, storageKey || undefined]) : undefined;
    const setup = owner && owner + fingerprint(options);

    if (controller !== this.#controller) {
      this.close();
      [this.#controller, this.#owner] = [controller, undefined];
    }
    if (setup !== this.#setup) {
      this.close();
      if (this.#owner && owner !== this.#owner) controller.clear();
      this.#owner = owner;
      this.#setup = setup;
      if (setup) this.#connect(controller, backend, options);
    } else if (adapter && adapter !== this.#adapter) {
      controller.replaceAdapter(adapter);
    }
    const switched = session !== this.#session && (session || this.#session);
    [this.#adapter, this.#session] = [adapter, session];
    if (switched) void controller.openSession(session || undefined);
  }

  close(): void {
    if (this.#setup) {
      this.#controller?.disconnect();
      namesInUse.delete(this.#storageName);
    }
    this.#setup = undefined;
  }

  #connect(controller: AgentController, backend: unknown, options: object | undefined): void {
    const { host } = this;
    const { adapter, session } = host;
    let name = fingerprint([host.id, backend ?? (host.id ? 'adapter' : placeOf(host, adapter!))]);
    // An element that has just been replaced hands its name on.
    for (const keeper of namesInUse.values()) if (!keeper.host.isConnected) keeper.close();
    while (namesInUse.has(name)) name += '+';
    namesInUse.set((this.#storageName = name), this);

    const source =
      adapter ??
      (options instanceof Error
        ? Promise.reject(options)
        : loadAdapter(host.protocol ?? '', {
            endpoint: host.endpoint,
            options,
            headers: () => supply(host.headers),
            token: () => supply(host.token),
          }));
    this.#session = session;
    controller.connect(source, {
      session: session || undefined,
      storage: { name, userKey: host.storageKey || undefined },
    });
  }
}
