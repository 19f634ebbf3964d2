import type { Links } from 'marked';
import type { Cut } from './continuation.js';
import { childrenOf, lexBlocks, type Blocks, type ChatToken } from './lexer.js';
import { onDemand } from './resources.js';
import { skipLines } from './text.js';
import { withoutUndecidedLines } from './unfinished.js';

/** An open block is cut once this much of it would be lexed again. */
const OPEN_BLOCK_LENGTH = 1000;

// Most answers have no block that long.
const continuation = onDemand(() => import('./continuation.js'));

/** The last index at which the tokens can be parted, whatever text follows. */
function lastBoundary({ tokens, starts }: Blocks, source: string): number {
  return tokens.findLastIndex((token, index) => {
    const previous = tokens[index - 1]?.type;
    if (!previous || token.type === 'space') return false;
    // A definition's title may take any number of lines.
    if (previous === 'def' && token.type !== 'def') return false;
    // Without a blank line before it, a block's second line can still make a table of its first.
    return skipLines(source, starts[index]!, previous === 'space' ? 1 : 2) > 0;
  });
}

/** Lexes a growing text into blocks, looking only at its unfinished end. Finished tokens keep their identity. */
export class BlockStream {
  /** The link definitions so far. Replaced when they change. */
  links: Links = Object.create(null) as Links;
  /** Whether the blocks end with a line end. */
  lineComplete = false;

  readonly #finished: ChatToken[] = [];
  readonly #finishedLinks = Object.create(null) as Links;
  #openLinks = '{}';
  #tail = '';
  #cut?: Cut;
  /** The tail as it would be without the cut. */
  #uncutTail = '';
  #nextCutAt: number;

  constructor(private readonly openBlockLength = OPEN_BLOCK_LENGTH) {
    this.#nextCutAt = openBlockLength;
  }

  /** Adds text and returns all blocks. While `streaming`, a last line whose meaning is still open is left out. */
  append(text: string, streaming: boolean): ChatToken[] {
    // Cutting before the text is added spares a text that arrives whole.
    if (streaming && this.#tail.length > this.#nextCutAt) this.#cutOpenBlock();
    this.#tail += text;
    this.#uncutTail += text;
    let blocks = this.#lexTail(streaming);
    const cut = this.#cut;
    if (cut) {
      const { join, drawsSame } = continuation()!;
      const joined = join(cut, blocks.tokens[0]);
      // How a list or quote nests can, rarely, hang on lines that were cut off, so it is lexed whole once it ends.
      if (!joined || (childrenOf(joined).length && (!streaming || blocks.boundary > 0))) {
        this.#restartAt(this.#uncutTail);
        blocks = this.#lexTail(streaming);
      }
      if (joined && (this.#cut || drawsSame(joined, blocks.tokens[0]))) blocks.tokens[0] = joined;
    }

    const { tokens, starts, links, boundary } = blocks;
    this.#useLinks(links);
    const all = this.#finished.concat(tokens);
    if (boundary > 0) {
      for (const token of tokens.slice(0, boundary)) this.#finished.push(this.#keepLinks(token));
      this.#restartAt(this.#tail.slice(starts[boundary]));
    }
    return all;
  }

  #lexTail(streaming: boolean): Blocks & { boundary: number } {
    const source = streaming ? withoutUndecidedLines(this.#tail) : this.#tail;
    const blocks = lexBlocks(source);
    this.lineComplete = source.endsWith('\n');
    return { ...blocks, boundary: lastBoundary(blocks, source) };
  }

  #restartAt(tail: string): void {
    this.#tail = this.#uncutTail = tail;
    this.#cut = undefined;
    this.#nextCutAt = this.openBlockLength;
  }

  #useLinks(open: Links): void {
    const signature = JSON.stringify(open);
    if (signature === this.#openLinks) return;
    this.#openLinks = signature;
    this.links = Object.assign(Object.create(null) as Links, open, this.#finishedLinks);
  }

  #keepLinks(token: ChatToken): ChatToken {
    if (token.type === 'def') this.#finishedLinks[token.tag] ??= { href: token.href, title: token.title };
    if (this.#openLinks !== '{}') for (const child of childrenOf(token)) this.#keepLinks(child);
    return token;
  }

  #cutOpenBlock(): void {
    const module = continuation();
    if (!module) return;
    const result = module.cutTail(this.#tail, this.#cut, this.openBlockLength / 2);
    // A block that cannot be cut is tried again less and less often.
    this.#nextCutAt = result ? result.cut.opener.length + this.openBlockLength : this.#tail.length * 1.25;
    if (!result) return;
    this.#cut = result.cut;
    this.#tail = result.tail;
  }
}
