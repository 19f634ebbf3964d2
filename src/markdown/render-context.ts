import type { Links } from 'marked';
import { hasPrefix } from './text.js';
import type { VElement, VNode } from './vnode.js';

export interface CodeBlock {
  language: string;
  text: string;
}

export interface Picture {
  address: string;
  alt: string;
  title?: string;
}

/** The parts that need labels, icons or a policy. Each draws into an element of its own, and may be called again. */
export interface MarkdownHost {
  /** Whether formulas are drawn, or left as source. */
  readonly math: boolean;
  drawCodeBar(bar: HTMLElement, block: CodeBlock): void;
  drawImage(holder: HTMLElement, picture: Picture): void;
  /** Called before a formula is drawn. */
  prepareMath?(): void;
}

interface Entry {
  nodes: readonly VNode[];
  /** The revision it was drawn at, if it depends on anything but its own source. */
  revision?: number;
}

interface Sections {
  kind: string;
  text: string;
  nodes: VElement[];
}

const REMEMBERED_TEXTS = 4;

/** What drawing needs besides tokens, and its memory of what was drawn before. */
export class RenderContext {
  links: Links = {};
  /** Whether the text so far ends with a line end. */
  lineComplete = false;
  /** Rises when link definitions, resources or the host's settings change. */
  revision = 0;

  readonly #byToken = new WeakMap<object, Entry>();
  #byText = new Map<string, Entry>();
  #byTextBefore = new Map<string, Entry>();
  #sections: Sections[] = [];
  #dependencies = 0;

  constructor(readonly host: MarkdownHost) {}

  startDraw(): void {
    this.#byTextBefore = this.#byText;
    this.#byText = new Map();
  }

  /** Marks what is being drawn as due to be drawn again at the next revision. */
  mayChange(): void {
    this.#dependencies++;
  }

  /** Draws a finished token once. */
  forToken(token: object, draw: () => readonly VNode[]): readonly VNode[] {
    const known = this.#byToken.get(token);
    const entry = this.#refresh(known, draw);
    if (entry !== known) this.#byToken.set(token, entry);
    return entry.nodes;
  }

  /** Reuses what the previous draw made of the same text, for tokens that were lexed again. */
  forText(text: string, draw: () => readonly VNode[]): readonly VNode[] {
    const entry = this.#refresh(this.#byText.get(text) ?? this.#byTextBefore.get(text), draw);
    this.#byText.set(text, entry);
    return entry.nodes;
  }

  /**
   * Draws the finished sections of a long, growing text, each once, and returns them with the offset of the rest.
   * `next` gives a section and its end, and must decide by the text up to there alone.
   */
  sections(
    kind: string,
    text: string,
    next: (start: number, previous?: VElement) => [end: number, node: VElement] | undefined,
  ): [nodes: VElement[], restStart: number] {
    const known = this.#sections.find((entry) => entry.kind === kind && hasPrefix(text, entry.text));
    const nodes = [...(known?.nodes ?? [])];
    let start = known?.text.length ?? 0;
    for (let section; (section = next(start, nodes.at(-1))); start = section[0]) nodes.push(section[1]);
    if (start) {
      const others = this.#sections.filter((entry) => entry !== known);
      this.#sections = [{ kind, text: text.slice(0, start), nodes }, ...others].slice(0, REMEMBERED_TEXTS);
    }
    return [nodes, start];
  }

  #refresh(known: Entry | undefined, draw: () => readonly VNode[]): Entry {
    if (known && known.revision === undefined) return known;
    if (known?.revision === this.revision) {
      this.mayChange();
      return known;
    }
    const before = this.#dependencies;
    const nodes = draw();
    return { nodes, revision: this.#dependencies > before ? this.revision : undefined };
  }
}
