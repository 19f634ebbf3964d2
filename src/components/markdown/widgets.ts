import type { CSSResult } from 'lit';
import { commonStrings } from '../../i18n/en/common.js';
import type { CodeBlock, MarkdownHost, Picture } from '../../markdown/render-context.js';
import { onDemand } from '../../markdown/resources.js';
import type { AgentMarkdown } from './markdown.js';

const codeBar = onDemand(() => import('./code-bar.js'));
const image = onDemand(() => import('./image.js'));
const mathStyles = onDemand(() => import('./math.styles.js'));

/** Draws the parts of a text that have controls. Each is fetched when first needed, and is plain text until then. */
export class Widgets implements MarkdownHost {
  origins: readonly string[] = [];

  constructor(private readonly element: AgentMarkdown) {}

  get math(): boolean {
    return !this.element.noMath;
  }

  /** What the widgets depend on. The strings are a new object after any change of language or translation. */
  settings(): unknown[] {
    return [this.math, this.origins.join(), this.element.localize(commonStrings)];
  }

  drawCodeBar(bar: HTMLElement, block: CodeBlock): void {
    const label = block.language || 'text';
    if (bar.dataset.language !== label) bar.dataset.language = label;
    this.#adopt(codeBar())?.drawCodeBar(this.element, bar, block);
  }

  drawImage(holder: HTMLElement, picture: Picture): void {
    const module = this.#adopt(image());
    if (module) module.drawImage(this.element, holder, picture, this.origins);
    else holder.textContent = picture.alt || picture.address;
  }

  prepareMath(): void {
    this.#adopt(mathStyles());
  }

  #adopt<Module extends { styles: CSSResult }>(module: Module | undefined): Module | undefined {
    const sheet = module?.styles.styleSheet;
    const sheets = this.element.shadowRoot!.adoptedStyleSheets;
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
    return module;
  }
}
