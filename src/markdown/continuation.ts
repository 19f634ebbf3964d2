import { childrenOf, isProse, lexBlocks, proseOf, type ChatToken } from './lexer.js';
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

const withChildren = (token: ChatToken, children: ChatToken[]): ChatToken => ({
  ...token,
  [token.type === 'list' ? 'items' : 'tokens']: children,
});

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

/** Proposes a cut near the end of a block of complete lines. */
function cut(token: ChatToken, longChild: number): Cut | undefined {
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

/**
 * The whole block, from its cut-off head and the token lexed from the rest, unless that is of another kind. Finished
 * children keep their identity.
 */
export function join({ head, inner }: Cut, rest: ChatToken | undefined): ChatToken | undefined {
  if (isProse(head) && isProse(rest)) return { ...head, text: head.text + rest.text.slice(1) };
  if (head.type !== rest?.type) return undefined;
  if (head.type === 'code' && rest.type === 'code') return { ...rest, text: head.text + rest.text };
  if (head.type === 'table' && rest.type === 'table') return { ...head, rows: [...head.rows, ...rest.rows] };
  const finished = childrenOf(head);
  const added = childrenOf(rest).slice(head.type === 'list' ? 0 : 1);
  if (!inner) return withChildren(head, [...finished, ...added]);
  const continued = join(inner, added[0]);
  return continued && withChildren(head, [...finished.slice(0, -1), continued, ...added.slice(1)]);
}

/** One cut with the effect of `earlier` and then `later`, which was made in the rest that `earlier` left. */
function compose(earlier: Cut, later: Cut): Cut | undefined {
  const follow = (head: ChatToken, step: Cut): Cut => ({
    ...step,
    head,
    inner: step.inner && follow(childrenOf(head).at(-1)!, step.inner),
  });
  const head = join(earlier, later.head);
  return head && follow(head, later);
}

/** Compares two tokens, apart from the fields that depend on where a block was cut. */
export function drawsSame(a: ChatToken | undefined, b: ChatToken | undefined): boolean {
  if (isProse(a) && isProse(b)) return proseOf(a) === proseOf(b);
  if (!a || a.type !== b?.type) return false;
  const [ours, theirs] = [a, b].map((token) => childrenOf(token).filter(({ type }) => type !== 'checkbox'));
  const own = (token: ChatToken): string =>
    JSON.stringify({ ...token, raw: 0, loose: 0, ...(ours!.length && { text: 0, items: 0, tokens: 0 }) });
  if (a.type === 'html' || a.type === 'plain' ? a.raw.trimEnd() !== b.raw.trimEnd() : own(a) !== own(b)) return false;
  return ours!.length === theirs!.length && ours!.every((child, index) => drawsSame(child, theirs![index]));
}

/** Cuts the one block that `tail` holds, on top of any `earlier` cut, if lexing the shorter tail proves equal. */
export function cutTail(
  tail: string,
  earlier: Cut | undefined,
  longChild: number,
): { cut: Cut; tail: string } | undefined {
  const lines = tail.slice(0, tail.lastIndexOf('\n') + 1);
  const { tokens, links } = lexBlocks(lines);
  const [block, ...others] = tokens;
  // Definitions stay in the tail, where every lexing finds them.
  if (!block || others.some(({ type }) => type !== 'space') || Object.keys(links).length) return undefined;
  const proposal = cut(block, longChild);
  if (!proposal) return undefined;

  const restStart = lines.trimEnd().split('\n').slice(0, -proposal.restLines).join('\n').length + 1;
  if (restStart <= Math.max(proposal.opener.length, earlier?.opener.length ?? 1)) return undefined;
  const [rest] = lexBlocks(proposal.opener + lines.slice(restStart)).tokens;
  const composed = earlier ? compose(earlier, proposal) : proposal;
  if (!composed || !drawsSame(join(proposal, rest), block)) return undefined;
  return { cut: composed, tail: proposal.opener + tail.slice(restStart) };
}
