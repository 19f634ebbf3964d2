import { Allowance } from './allowance.js';
import { BlockStream } from './block-stream.js';
import type { ChatToken } from './lexer.js';
import { patch } from './patch.js';
import { renderBlocks } from './render-blocks.js';
import { RenderContext, type MarkdownHost } from './render-context.js';
import { renderPlain } from './render-plain.js';
import { onDemand } from './resources.js';
import type { VNode } from './vnode.js';

const selectionKeeper = onDemand(() => import('./selection.js'));
let hasSelected = false;

/** Asking for the selection forces a layout, so draws do not until the reader has selected something. */
function noticeSelection(): void {
  if ((hasSelected ||= getSelection()?.type === 'Range')) selectionKeeper();
}

const boxes = 'div,p,h1,h2,h3,h4,h5,h6,ul,ol,li,blockquote,details,pre,pre>code,table,thead,tbody,tr,th,td,.run';

/** The innermost box in which the text ends. */
function endOfText(parent: Element): Element {
  let last = parent.lastChild;
  // A row is padded with empty cells.
  if (parent.localName === 'tr') while (!last?.firstChild && last?.previousSibling) last = last.previousSibling;
  return last instanceof Element && last.matches(boxes) ? endOfText(last) : parent;
}

/** Keeps the children of an element in step with a markdown text that grows at its end. */
export class MarkdownView {
  #context: RenderContext;
  #blocks: BlockStream;
  #tokens: ChatToken[] = [];
  #allowance = new Allowance();
  #endsWithReturn = false;
  #overflow = '';
  #streaming = false;
  #nodes: readonly VNode[] = [];
  #caret?: Element;

  constructor(
    private readonly container: Element,
    host: MarkdownHost,
    private readonly openBlockLength?: number,
  ) {
    this.#blocks = new BlockStream(openBlockLength);
    this.#context = new RenderContext(host);
    document.addEventListener('selectionchange', noticeSelection);
  }

  /** Forgets the text. The next `append` keeps whatever DOM the new text has in common with it. */
  clear(): void {
    this.#context = new RenderContext(this.#context.host);
    this.#blocks = new BlockStream(this.openBlockLength);
    this.#allowance = new Allowance();
    this.#overflow = '';
    this.#endsWithReturn = false;
  }

  /** Adds text and draws. While `streaming`, the end is read as unfinished. */
  append(text: string, streaming: boolean): void {
    const added = (this.#endsWithReturn ? text.replace(/^\n/, '') : text).replace(/\r\n?/g, '\n');
    if (text) this.#endsWithReturn = text.endsWith('\r');
    const markdown = added.slice(0, this.#allowance.take(added));
    const wasFull = !!this.#overflow;
    this.#overflow += added.slice(markdown.length);
    this.#streaming = streaming;

    const context = this.#context;
    if (!wasFull) this.#tokens = this.#blocks.append(markdown, streaming && !this.#overflow);
    context.lineComplete = this.#blocks.lineComplete;
    if (context.links !== this.#blocks.links) {
      context.links = this.#blocks.links;
      context.revision++;
    }
    this.#draw();
  }

  /** Draws again what depends on the host's settings or on resources. */
  refresh(): void {
    this.#context.revision++;
    this.#draw();
  }

  #draw(): void {
    const { container } = this;
    const context = this.#context;
    context.startDraw();
    const nodes = renderBlocks(this.#tokens, context, { growing: this.#streaming && !this.#overflow, nested: false });
    if (this.#overflow) nodes.push(renderPlain(this.#overflow, context));
    const change = (): void => patch(container, this.#nodes, nodes);
    const keeper = hasSelected && this.#nodes.length && selectionKeeper();
    if (keeper) keeper.keepingSelection(container, change);
    else change();
    this.#nodes = nodes;

    const caret = this.#streaming ? endOfText(container) : undefined;
    if (caret === this.#caret) return;
    this.#caret?.removeAttribute('data-caret');
    caret?.setAttribute('data-caret', '');
    this.#caret = caret;
  }
}
