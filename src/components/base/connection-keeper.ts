import { loadAdapter } from '../../adapters/registry.js';
import type { AgentController } from '../../controllers/agent-controller.js';
import { supply, type AgentAdapter } from '../../model/adapter.js';
import { isObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { ConnectedElement } from './connected-element.js';

/** Storage names in use on this page. Two chats on one backend must not share a draft or a session. */
const namesInUse = new Map<string, ConnectionKeeper>();
/** A host's adapter has no address, so without an id or a key it is known by its turn on the page, which a reload repeats. */
const adapterNumbers = new WeakMap<AgentAdapter, number>();
let adapterCount = 0;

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
    if (adapter && !adapterNumbers.has(adapter)) adapterNumbers.set(adapter, adapterCount++);
    const named = host.id || host.storageKey;
    let name = fingerprint([
      host.id,
      backend ?? (named ? 'adapter' : [location.pathname, adapterNumbers.get(adapter!)]),
    ]);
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
