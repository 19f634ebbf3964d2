import type { Tokens } from 'marked';
import { childrenOf, type ChatToken } from './lexer.js';
import { insideDisplayMath } from './math-syntax.js';
import { skipLines } from './text.js';

/**
 * A long block cut in two while it is still being written, so that only its end is lexed again. Lexing `opener` and
 * then the block's last lines gives a token that `join` adds to `head`.
 */
export interface Cut {
  head: ChatToken;
  /** Made-up lines that put the lexer back inside the block. */
  opener: string;
  /** How many lines, up to the last one with text, are not in `head`. */
  restLines: number;
  /** Set if the cut also runs through the last child of `head`. */
  inner?: Cut;
}

const lineCount = (tokens: ChatToken[]): number =>
  tokens
    .map(({ raw }) => raw)
    .join('')
    .trimEnd()
    .split('\n').length;

const lastLineStart = (text: string): number => text.trimEnd().lastIndexOf('\n') + 1;

const withChildren = (token: ChatToken, children: ChatToken[]): ChatToken =>
  ({ ...token, [token.type === 'list' ? 'items' : 'tokens']: children }) as ChatToken;

/** Opens a quote or item with an empty heading, which any block may follow and `join` drops. */
function reopen(token: ChatToken, inner: string): string {
  if (token.type === 'list') return inner;
  const marker = token.type === 'blockquote' ? '> ' : (/^ *\S+ {0,4}/.exec(token.raw)?.[0] ?? '');
  const indent = token.type === 'blockquote' ? marker : ' '.repeat(marker.length);
  return `${marker}#\n${inner.replace(/.*\n/g, (line) => indent + line)}`;
}

function cutContainer(token: ChatToken, longChild: number): Cut | undefined {
  const children = childrenOf(token);
  const last = children.findLastIndex(({ type }) => type !== 'space');
  const child = children[last];
  const inner = child && child.raw.length > longChild ? cut(child, longChild) : undefined;
  if (inner) {
    const head = withChildren(token, [...children.slice(0, last), inner.head]);
    return { head, opener: reopen(token, inner.opener), restLines: inner.restLines, inner };
  }
  // The next line can still move the start of the last block, though not of the last item.
  const kept = token.type === 'list' ? last : children.slice(0, last).findLastIndex(({ type }) => type !== 'space');
  if (kept < 1 || children[kept - 1]!.type === 'def') return undefined;
  const head = withChildren(token, children.slice(0, kept));
  return { head, opener: reopen(token, ''), restLines: lineCount(children.slice(kept)) };
}

/** Proposes a cut near the end of a block of complete lines. The caller checks that it changes nothing. */
export function cut(token: ChatToken, longChild: number): Cut | undefined {
  const firstLines = (count: number): string => token.raw.slice(0, skipLines(token.raw, 0, count));
  switch (token.type) {
    case 'code': {
      const head = { ...token, text: token.text.slice(0, lastLineStart(token.text)) };
      return { head, opener: token.codeBlockStyle ? '' : firstLines(1), restLines: 1 };
    }
    case 'table':
      return { head: { ...token, rows: token.rows.slice(0, -1) }, opener: firstLines(2), restLines: 1 };
    case 'paragraph':
    case 'text': {
      const end = lastLineStart(token.text) - 1;
      // An open `[` could still turn the lines into a link definition.
      if (end < 0 || insideDisplayMath(token.text.slice(0, end)) || /^\[[^\]]*(?:$|\]:)/.test(token.text)) return;
      return { head: { ...token, text: token.text.slice(0, end) }, opener: 'x\n', restLines: 1 };
    }
    default:
      return cutContainer(token, longChild);
  }
}

/** The whole block, from its cut-off head and the token lexed from the rest. Finished children keep their identity. */
export function join({ head, inner }: Cut, rest: ChatToken): ChatToken {
  switch (head.type) {
    case 'code':
      return { ...rest, text: head.text + (rest as Tokens.Code).text } as Tokens.Code;
    case 'table':
      return { ...head, rows: [...head.rows, ...(rest as Tokens.Table).rows] };
    case 'paragraph':
    case 'text':
      // An underline may have made it a heading since.
      return { ...rest, tokens: head.tokens, text: head.text + (rest as Tokens.Text).text.slice(1) } as ChatToken;
    default: {
      const finished = childrenOf(head);
      const added = childrenOf(rest).slice(head.type === 'list' ? 0 : 1);
      if (!inner) return withChildren(head, [...finished, ...added]);
      return withChildren(head, [...finished.slice(0, -1), join(inner, added[0]!), ...added.slice(1)]);
    }
  }
}

/** One cut with the effect of `earlier` and then `later`, which was made in the rest that `earlier` left. */
export function compose(earlier: Cut, later: Cut): Cut {
  const follow = (head: ChatToken, step: Cut): Cut => ({
    ...step,
    head,
    inner: step.inner && follow(childrenOf(head).at(-1)!, step.inner),
  });
  return follow(join(earlier, later.head), later);
}
