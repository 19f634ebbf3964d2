import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Protocol, ProtocolOptions } from '../../adapters/registry.js';
import { AgentController } from '../../controllers/agent-controller.js';
import { agentContext } from '../../controllers/context.js';
import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import type { Settings } from '../../model/settings.js';
import { ConnectionKeeper } from './connection-keeper.js';
import { spaceSeparated } from './converters.js';
import { ErrorReportEvent, UnknownEventEvent } from './events.js';
import { LazyElement } from './lazy-element.js';
import { serveRequests } from './serve-requests.js';
import { Voice } from './voice.js';

const SETTINGS = [
  'imageOrigins',
  'thinking',
  'budget',
  'avatars',
  'graph',
  'prompts',
  'limits',
  'upload',
  'loadThumbnail',
  'renderFooter',
] as const;

/**
 * An element that connects to a backend and provides the controller to everything inside it.
 * @fires {ErrorReportEvent} agent-error - Something failed. `detail` has `message`, and often `code` and `status`.
 * @fires {UnknownEventEvent} agent-unknown-event - The backend sent an event that no element shows.
 */
export class ConnectedElement extends LazyElement {
  /** The backend's protocol. */
  @property() protocol?: Protocol;
  /** The backend's address, usually the portal's own authenticated route to it. */
  @property() endpoint?: string;
  /** The session to open. Defaults to the one last on show. */
  @property() session?: string;
  /** A key for the signed-in user. With it, drafts and conversations outlast the tab. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
  /** The protocol's options. JSON as an attribute. */
  // Parsed with the connection, so that bad JSON gives an error and not silent defaults.
  @property() options?: ProtocolOptions | string;
  /** The host's own backend. Wins over `protocol`. */
  @property({ attribute: false }) adapter?: AgentAdapter;
  /** Headers for every request: an object, or an async function that is called each time. */
  @property({ attribute: false }) headers?: AdapterSettings['headers'];
  /** The token for a WebSocket's handshake frame: a string, or an async function. */
  @property({ attribute: false }) token?: AdapterSettings['token'];
  /** Origins whose images load without a click, separated by spaces. */
  @property({ attribute: 'image-origins', converter: spaceSeparated }) imageOrigins?: readonly string[];
  /** `collapsed` keeps thinking folded while it streams. */
  @property() thinking?: 'auto' | 'collapsed';
  /** Tokens that a session may spend. The token stats turn amber above 80% of it and red at 100%. */
  @property({ type: Number }) budget?: number;
  /** Shows an avatar beside each message. */
  @property({ type: Boolean }) avatars?: boolean;
  /** Puts an execution graph after each prompt that led to tool calls. A console does unless this is `false`. */
  @property({ converter: (value) => (value === null ? undefined : value !== 'false') }) graph?: boolean;
  /** Quick prompts for an empty conversation. JSON as an attribute. */
  @property({ type: Array }) prompts?: Settings['prompts'];
  /** Limits on attachments and previews. JSON as an attribute. */
  @property({ type: Object }) limits?: Settings['limits'];
  /** Uploads an attachment, and resolves to its `url`. Without it, files travel in the prompt. */
  @property({ attribute: false }) upload?: Settings['upload'];
  /** Fetches the picture of an attached image that the history does not hold. */
  @property({ attribute: false }) loadThumbnail?: Settings['loadThumbnail'];
  /** Draws the host's own content under an answer. */
  @property({ attribute: false }) renderFooter?: Settings['renderFooter'];

  readonly #provider = new ContextProvider(this, { context: agentContext });
  readonly #keeper = new ConnectionKeeper(this);
  #given?: AgentController;
  #own?: AgentController;
  #stopReports?: () => void;

  constructor() {
    super();
    serveRequests(this);
    new Voice(this);
  }

  /** The event controller. It is there as soon as the element is connected, and a host may set its own. */
  @property({ attribute: false })
  set controller(controller: AgentController | undefined) {
    this.#given = controller;
  }

  get controller(): AgentController {
    const controller = this.agent;
    // A host may configure the element and use the controller in one breath.
    if (this.isConnected && !this.isDormant?.()) this.#keeper.sync(controller);
    return controller;
  }

  /** @internal */
  override get agent(): AgentController {
    return (
      this.#given ??
      (this.protocol || this.adapter ? undefined : this.inherited) ??
      (this.#own ??= new AgentController())
    );
  }

  /** The controller to use when the element has no connection of its own. */
  protected get inherited(): AgentController | undefined {
    return super.agent;
  }

  /** @internal No ancestor provides the same controller, so this one reports and speaks for it. */
  get isOutermost(): boolean {
    return this.agent !== super.agent;
  }

  /** Whether it is too early to connect. */
  protected isDormant?(): boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#provide();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved keeps its connection.
    setTimeout(() => this.isConnected || this.#keeper.close());
  }

  protected override prepare(): Promise<unknown> | undefined {
    // Connects now, so that the adapter loads beside the view and the language.
    void this.controller;
    return super.prepare();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#provide();
    const { settings } = this.controller.state;
    // One that was never set leaves an ancestor's value alone.
    for (const name of SETTINGS)
      if ((this[name] ?? changed.get(name)) != null && (this[name] ?? undefined) !== settings.get()[name])
        settings.set({ ...settings.get(), [name]: this[name] ?? undefined });
  }

  #provide(): void {
    const controller = this.agent;
    if (controller === this.#provider.value) return;
    this.#provider.setValue(controller);
    this.#stopReports?.();
    this.#stopReports = this.isOutermost
      ? controller.onReport((report) =>
          this.dispatchEvent(
            report.type === 'error' ? new ErrorReportEvent(report.problem) : new UnknownEventEvent(report.event),
          ),
        )
      : undefined;
  }
}
