import { html, nothing, type CSSResult, type PropertyValues } from 'lit';
import { commonStrings } from '../../i18n/en/common.js';
import { adoptStyles } from './adopt-styles.js';
import { AgentElement } from './agent-element.js';
import { plainText } from './plain-text.js';
import type { View } from './view.js';

export interface ViewModule {
  default: { new (host: never): View<AgentElement>; styles: readonly CSSResult[] };
}

/** Per element class: its view, or null if that failed to load. */
const modules = new WeakMap<object, ViewModule | null>();

/**
 * An element whose class holds only its public interface. The view is fetched when the first one is drawn, which lets
 * the script define every tag at once and still cost only what the page shows.
 */
export class LazyElement extends AgentElement {
  #view?: View<AgentElement>;

  protected loadView?(): Promise<ViewModule>;

  /** The data whose words show if the view does not load. */
  protected content?(): unknown;

  /** @internal Resolves once the view has been drawn, for the methods that need it. */
  get view(): Promise<View<AgentElement> | undefined> {
    return this.updateComplete.then(() => this.#view);
  }

  protected override prepare(): Promise<unknown> | undefined {
    if (!this.loadView || modules.has(this.constructor)) return super.prepare();
    const loading = this.loadView()
      .catch(() => null)
      .then((module) => modules.set(this.constructor, module));
    return Promise.all([loading, super.prepare()]);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const module = modules.get(this.constructor);
    if (this.#view || !module) return;
    this.renderOptions.host = this.#view = new module.default(this as never);
    adoptStyles(this.renderRoot, module.default.styles);
  }

  protected override render(): unknown {
    if (this.#view) return this.#view.render();
    const text = this.content ? plainText(this.content()) : ' ';
    if (!text) return nothing;
    return html`<div class="plain">${text}</div>
      <small>${this.localize(commonStrings).loadFailed}</small>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view?.disconnected?.();
  }

  protected override updated(): void {
    this.#view?.updated?.();
  }
}
