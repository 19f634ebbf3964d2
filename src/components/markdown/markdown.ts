import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { MarkdownView } from '../../markdown/markdown-view.js';
import { Pacer } from '../../markdown/pacer.js';
import { TOOL_LINK } from '../../markdown/render-link.js';
import { onResource, resourceRevision } from '../../markdown/resources.js';
import { hasPrefix, wholeCharacters } from '../../markdown/text.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { spaceSeparated } from '../base/converters.js';
import { ToolRevealEvent } from '../base/events.js';
import { styles } from './markdown.styles.js';
import { Widgets } from './widgets.js';

export { registerFenceRenderer, type FenceContext, type FenceRenderer } from '../../markdown/fences.js';

/**
 * Markdown from a model, drawn safely as it streams.
 *
 * @tag agent-markdown
 * @fires {ToolRevealEvent} agent-tool-reveal - A `#tool:<call id>` link was followed.
 * @csspart body - The whole text.
 * @csspart link - A link that can be followed.
 * @csspart table - The scrolling frame of a table.
 * @csspart code-block - A code block with its header.
 * @csspart code-header - A code block's language and buttons.
 * @csspart code - A code block's lines.
 * @csspart copy - A code block's copy button.
 * @csspart figure - What a fence renderer drew.
 * @csspart math - A formula.
 * @csspart image - An image.
 * @csspart image-placeholder - The button that loads an image from an origin that is not listed.
 * @cssprop --agent-code-background - The background of code blocks.
 * @cssprop --agent-code-color-scheme - `dark` or `light` keeps code blocks in that scheme.
 * @cssprop --agent-markdown-gap - Space between blocks.
 * @cssprop --agent-markdown-caret-color - The caret that marks the end of a stream.
 * @cssprop --agent-markdown-folded-height - Height of a folded code block.
 */
export class AgentMarkdown extends AgentElement {
  static override styles = [base, styles];

  // Not the decorator, which would wrap the setter and ask for an update on every token.
  static override properties = { text: { noAccessor: true } };

  /** Whether more text is to come. Additions are then paced, unfinished markup is hidden, and a caret shows. */
  @property({ type: Boolean }) streaming = false;

  /** Origins whose images load without a click. Defaults to the provider's. As an attribute, separated by spaces. */
  @property({ attribute: 'image-origins', converter: spaceSeparated }) imageOrigins?: readonly string[];

  /** Shows formulas as their source. */
  @property({ type: Boolean, attribute: 'no-math' }) noMath = false;

  #text = '';
  /** How much of the text the view has, or -1 if it has another text. */
  #drawnLength = -1;
  #drawnStreaming = false;
  #drawnSettings: unknown[] = [];
  /** Whether the view is showing a stream, so that additions can bypass Lit. */
  #paced = false;
  #view?: MarkdownView;
  #stopListening?: () => void;
  readonly #widgets = new Widgets(this);
  readonly #pacer = new Pacer((length) => this.#drawUpTo(wholeCharacters(this.#text, length)));

  /** The markdown. Setting it to a longer text with the same start costs no more than `appendText`. */
  get text(): string {
    return this.#text;
  }

  set text(value: string | null | undefined) {
    const text = value ?? '';
    if (text === this.#text) return;
    if (!hasPrefix(text, this.#text)) this.#drawnLength = -1;
    this.#setText(text);
  }

  /** Adds to the end of the text. */
  appendText(chunk: string): void {
    if (chunk) this.#setText(this.#text + chunk);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = onResource(() => this.#applySettings());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
    this.#pacer.reset(0);
    this.#paced = false;
  }

  #setText(text: string): void {
    this.#text = text;
    if (this.#paced && this.#drawnLength >= 0) return this.#pacer.extend(text.length);
    this.#pacer.reset(0);
    this.#paced = false;
    this.requestUpdate();
  }

  #drawUpTo(length: number): void {
    if (this.#drawnLength < 0) this.#view!.clear();
    const added = this.#text.slice(Math.max(0, this.#drawnLength), length);
    this.#drawnLength = length;
    this.#view!.append(added, (this.#drawnStreaming = this.streaming));
  }

  #applySettings(): void {
    const settings = [...this.#widgets.settings(), resourceRevision()];
    if (settings.some((value, index) => value !== this.#drawnSettings[index])) this.#view?.refresh();
    this.#drawnSettings = settings;
  }

  #onClick(event: MouseEvent): void {
    const address = (event.target as Element).closest('a')?.getAttribute('href');
    if (!address?.startsWith(TOOL_LINK)) return;
    event.preventDefault();
    if (event.type === 'click') this.dispatchEvent(new ToolRevealEvent(address.slice(TOOL_LINK.length)));
  }

  protected override render() {
    // Read here, so that a change of the provider's settings or of the language leads to an update.
    this.#widgets.origins = this.imageOrigins ?? this.agent?.state.settings.get().imageOrigins ?? [];
    void this.locale;
    // eslint-disable-next-line lit-a11y/click-events-have-key-events -- Enter on a link fires click.
    return html`<div class="body" part="body" @click=${this.#onClick} @auxclick=${this.#onClick}></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.#applySettings();
    this.#view ??= new MarkdownView(this.renderRoot.querySelector('.body')!, this.#widgets);

    if (this.#paced && this.streaming) return;
    const length = this.streaming ? wholeCharacters(this.#text, this.#text.length) : this.#text.length;
    this.#pacer.reset(length);
    this.#paced = this.streaming && this.isConnected;
    if (length !== this.#drawnLength || this.streaming !== this.#drawnStreaming) this.#drawUpTo(length);
  }
}
