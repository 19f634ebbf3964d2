import type { Links } from 'marked';
import { compose, cut, join, type Cut } from './continuation.js';
import { childrenOf, lexBlocks, type Blocks, type ChatToken } from './lexer.js';
import { skipLines } from './text.js';

/** An open block is cut once this much of it would be lexed again. */
const OPEN_BLOCK_LENGTH = 600;

/** What a token draws, without the fields that depend on where it was cut. */
const meaning = (token: ChatToken): string =>
  JSON.stringify(token, function (this: ChatToken, key, value: unknown) {
    if (key === 'raw' || key === 'loose' || (key === 'text' && childrenOf(this).length)) return undefined;
    return key === 'type' && value === 'text' ? 'paragraph' : value;
  });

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

  readonly #finished: ChatToken[] = [];
  readonly #finishedLinks = Object.create(null) as Links;
  #openLinks = '{}';
  #tail = '';
  #cut?: Cut;
  #nextCutAt: number;

  constructor(private readonly openBlockLength = OPEN_BLOCK_LENGTH) {
    this.#nextCutAt = openBlockLength;
  }

  /** Adds text and returns all blocks, less the end that `visible` trims from the unfinished source. */
  append(text: string, visible?: (tail: string) => string): ChatToken[] {
    // Cutting before the text is added spares a text that arrives whole.
    if (this.#tail.length > this.#nextCutAt) this.#cutOpenBlock();
    this.#tail += text;
    const source = visible?.(this.#tail) ?? this.#tail;
    const blocks = lexBlocks(source);
    const { tokens, starts, links } = blocks;
    if (this.#cut) tokens[0] = join(this.#cut, tokens[0]!);
    this.#useLinks(links);

    const all = this.#finished.concat(tokens);
    const boundary = lastBoundary(blocks, source);
    if (boundary > 0) {
      for (const token of tokens.slice(0, boundary)) this.#finished.push(this.#keepLinks(token));
      this.#tail = this.#tail.slice(starts[boundary]);
      this.#cut = undefined;
      this.#nextCutAt = this.openBlockLength;
    }
    return all;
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
    const tail = this.#tail;
    // A block that cannot be cut is tried again less and less often.
    this.#nextCutAt = tail.length * 1.25;
    const lines = tail.slice(0, tail.lastIndexOf('\n') + 1);
    const [block, ...others] = lexBlocks(lines).tokens;
    const proposal = block && others.every(({ type }) => type === 'space') && cut(block, this.openBlockLength / 2);
    if (!proposal) return;

    const restStart = lines.trimEnd().split('\n').slice(0, -proposal.restLines).join('\n').length + 1;
    if (restStart <= Math.max(proposal.opener.length, this.#cut?.opener.length ?? 1)) return;
    const [rest] = lexBlocks(proposal.opener + lines.slice(restStart)).tokens;
    let composed;
    try {
      if (meaning(join(proposal, rest!)) !== meaning(block)) return;
      composed = this.#cut ? compose(this.#cut, proposal) : proposal;
    } catch {
      // The rest was lexed as another kind of block, so this is no place to cut.
      return;
    }
    this.#keepLinks(proposal.head);
    this.#cut = composed;
    this.#tail = proposal.opener + tail.slice(restStart);
    this.#nextCutAt = proposal.opener.length + this.openBlockLength;
  }
}
