import { ContextConsumer } from '@lit/context';
import { LitElement, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { AgentController } from '../../controllers/agent-controller.js';
import { agentContext, attachContextRoot } from '../../controllers/context.js';
import { LanguageTracker } from '../../controllers/language.js';
import { loadLanguage, translate } from '../../i18n/languages.js';
import { Watcher } from '../../model/reactive.js';
import type { SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { keepStill } from './rolling.js';

export type Theme = 'light' | 'dark' | 'auto';

/** The base of every element. Whatever state an update reads, the element is subscribed to, and to nothing else. */
export class AgentElement extends LitElement {
  static override styles: CSSResultGroup = base;

  /** The colour scheme of this element and all inside it. `auto` follows the page's `color-scheme`. */
  @property({ reflect: true }) theme?: Theme;

  /** @internal The session to read, when it is not the one on show. */
  @property({ attribute: false }) sessionId?: string;

  readonly #context = new ContextConsumer(this, { context: agentContext, subscribe: true });
  readonly #watcher = new Watcher(() => this.requestUpdate());
  // Apart from the update's, so that a new preference does not draw every element again.
  readonly #motion = new Watcher(() => this.#followMotion());
  readonly #language = new LanguageTracker(this);
  #internals?: ElementInternals;

  /** @internal The nearest provider's controller. */
  get agent(): AgentController | undefined {
    return this.#context.value;
  }

  /** @internal */
  get sessionState(): SessionState | undefined {
    const state = this.agent?.state;
    return this.sessionId === undefined ? state?.current.get() : state?.sessions.get(this.sessionId);
  }

  /** @internal The nearest `lang`. */
  get locale(): string {
    return this.#language.lang;
  }

  /** @internal A section of the strings in this element's language. */
  localize<Section extends object>(english: Section): Section {
    return translate(english, this.locale);
  }

  /** @internal Sets a custom state, for `:state()`. The state `empty` hides the element. */
  setState(name: string, on: boolean): void {
    if (on) (this.#internals ??= this.attachInternals()).states.add(name);
    else this.#internals?.states.delete(name);
  }

  override connectedCallback(): void {
    attachContextRoot();
    this.#language.forget();
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.stop();
    this.#motion.stop();
    keepStill(this.shadowRoot!, false);
  }

  #followMotion(): void {
    keepStill(
      this.shadowRoot!,
      this.#motion.track(() => !!this.agent?.state.preferences.get('still')),
    );
  }

  /** Whatever must be fetched before the next update, so that nothing flashes in another language or unstyled. */
  protected prepare(): Promise<unknown> | undefined {
    return loadLanguage(this.locale);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const preparing = this.prepare();
    return preparing ? preparing.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    if (!this.isConnected) return super.update(changed);
    this.#followMotion();
    this.#watcher.track(() => super.update(changed));
  }
}
