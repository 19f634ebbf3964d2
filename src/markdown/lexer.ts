import {
  Lexer,
  type Links,
  type MarkedOptions,
  type MarkedToken,
  type Token,
  type Tokens,
  type TokensList,
} from 'marked';
import { ChatTokenizer, maskCjkPunctuation } from './chat-tokenizer.js';
import { MAX_DEPTH } from './limits.js';
import { maskMath, mathSpan, mathStart, type MathToken } from './math-syntax.js';

/** Source that is past a limit and shows as it is. */
interface PlainToken {
  type: 'plain';
  raw: string;
}

export type ChatToken = MarkedToken | MathToken | PlainToken;

export interface Blocks {
  /** Their inline content is left as `text`, for `lexInline`. */
  tokens: ChatToken[];
  /** Where each token starts in the source. */
  starts: number[];
  links: Links;
}

class BoundedLexer extends Lexer {
  depth = 0;

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): TokensList;
  override blockTokens(source: string, tokens: Token[] = [], clipped?: boolean): Token[] {
    return this.#nest(source, tokens, () => super.blockTokens(source, tokens, clipped));
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    return this.#nest(source, tokens, () => super.inlineTokens(source, tokens));
  }

  #nest(raw: string, tokens: Token[], lex: () => void): Token[] {
    if (this.depth++ > MAX_DEPTH) tokens.push({ type: 'plain', raw });
    else lex();
    this.depth--;
    return tokens;
  }
}

const tokenizer = new ChatTokenizer();
const hooks = {
  emStrongMask: (source: string) => maskCjkPunctuation(maskMath(source)),
} as MarkedOptions['hooks'];

const createLexer = (extensions: Partial<MarkedOptions['extensions']>): BoundedLexer =>
  new BoundedLexer({ gfm: true, breaks: true, tokenizer, hooks, extensions } as MarkedOptions);

export function lexBlocks(source: string): Blocks {
  const tokens: Token[] = [];
  const starts: number[] = [];
  const lexer = createLexer(null);
  // Lengths of `raw` do not always add up to a token's position.
  tokenizer.onBlockStart = (rest) => {
    if (lexer.depth === 1) starts[tokens.length] = source.length - rest.length;
  };
  try {
    lexer.blockTokens(source, tokens);
  } catch {
    // A regular expression can run out of stack.
    return { tokens: [{ type: 'plain', raw: source }], starts: [0], links: {} };
  } finally {
    tokenizer.onBlockStart = undefined;
  }
  return { tokens: tokens as ChatToken[], starts, links: lexer.tokens.links };
}

const mathExtension = { inline: [mathSpan], startInline: [(source: string) => source.search(mathStart)] };

export function lexInline(source: string, links: Links): ChatToken[] {
  const lexer = createLexer(mathStart.test(source) ? mathExtension : null);
  lexer.tokens.links = links;
  return lexer.inlineTokens(source) as ChatToken[];
}

/** The blocks inside a quote, list or item. */
export const childrenOf = (token: ChatToken): ChatToken[] =>
  (token.type === 'list'
    ? token.items
    : token.type === 'blockquote' || token.type === 'list_item'
      ? token.tokens
      : []) as ChatToken[];

/** A paragraph. In a list item marked calls it text. */
export const isProse = (token?: ChatToken): token is Tokens.Paragraph | Tokens.Text =>
  token?.type === 'paragraph' || token?.type === 'text';

/** A paragraph's inline source. In a loose list, marked leaves a task's box in the text. */
export const proseOf = ({ text, tokens }: Tokens.Paragraph | Tokens.Text): string =>
  text.slice(tokens?.[0]?.raw.length ?? 0);
