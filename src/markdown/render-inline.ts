import type { Piece } from './html-nodes.js';
import { leadingTag } from './html-tags.js';
import { lexInline, type ChatToken } from './lexer.js';
import type { RenderContext } from './render-context.js';
import { decodeEntities, renderHtml } from './render-html.js';
import { renderImage, renderLink } from './render-link.js';
import { renderMath } from './render-math.js';
import { wholeCharacters } from './text.js';
import { closeInline } from './unfinished.js';
import { append, h, textOf, type VNode } from './vnode.js';

const lineBreak = h('br');
const markup = /[\n\\`*_~[<&$@]|:\/\/|www\./;

/** The tags that take effect: void ones and pairs. `<div>` on its own in a sentence is being talked about. */
function liveTags(tokens: ChatToken[], growing: boolean): Set<ChatToken> {
  const live = new Set<ChatToken>();
  const open: [name: string, token: ChatToken][] = [];
  for (const token of tokens) {
    const tag = token.type === 'html' && leadingTag(token.raw);
    if (!tag) continue;
    if (tag.step > 0) open.push([tag.name, token]);
    else if (!tag.step) live.add(token);
    else {
      const opener = open.findLastIndex(([name]) => name === tag.name);
      if (opener >= 0) live.add(token).add(open.splice(opener, 1)[0]![1]);
    }
  }
  if (growing) for (const [name, token] of open) if (/^(?:.|em|strong|kbd|su[bp]|mark)$/.test(name)) live.add(token);
  return live;
}

function altText(tokens: ChatToken[], context: RenderContext): string {
  const textOfToken = (token: ChatToken): string =>
    'tokens' in token && token.tokens
      ? altText(token.tokens as ChatToken[], context)
      : textOf([renderToken(token, context, false)]);
  return tokens.map(textOfToken).join('');
}

function renderToken(token: ChatToken, context: RenderContext, growing: boolean): VNode {
  const decode = (text: string): string => decodeEntities(text, context);
  switch (token.type) {
    case 'text':
      return decode(token.text);
    case 'escape':
      return token.text;
    case 'br':
      return lineBreak;
    case 'codespan':
      return h('code', [token.text]);
    case 'strong':
    case 'em':
    case 'del':
      return h(token.type, renderTokens(token.tokens as ChatToken[], context, growing));
    case 'math':
      return renderMath(token, context);
    case 'image':
    case 'link': {
      const title = token.title ? decode(token.title) : undefined;
      const label = token.tokens as ChatToken[];
      if (token.type === 'image') {
        return renderImage({ address: decode(token.href), alt: altText(label, context), title }, context);
      }
      if (!token.autolink) return renderLink(decode(token.href), title, renderTokens(label, context, false));
      // A bare address at the end of a stream may not be whole yet.
      return renderLink(growing && token.raw[0] !== '<' ? '' : token.href, title, [token.text]);
    }
    default:
      return token.raw;
  }
}

function renderTokens(tokens: ChatToken[], context: RenderContext, growing: boolean): VNode[] {
  const live = tokens.some(({ type }) => type === 'html') ? liveTags(tokens, growing) : undefined;
  const last = tokens.length - (/^[.?:!,_~]+$/.test(tokens.at(-1)?.raw ?? '') ? 2 : 1);
  let nodes: VNode[] = [];
  const pieces: Piece[] = [nodes];
  for (const [index, token] of tokens.entries()) {
    if (!live?.has(token)) append(nodes, renderToken(token, context, growing && index >= last));
    // Table cells are full of these, and they need no sanitiser.
    else if (/^<br ?\/?>$/.test(token.raw)) nodes.push(lineBreak);
    else pieces.push(token.raw, (nodes = []));
  }
  return pieces.length > 1 ? renderHtml(pieces, context, (html) => html) : nodes;
}

function renderRun(source: string, context: RenderContext, growing: boolean): readonly VNode[] {
  if (!markup.test(source)) return source ? [source] : [];
  const draw = (text: string): VNode[] => {
    // A definition further down can turn brackets into a link.
    if (text.includes('[')) context.mayChange();
    return renderTokens(lexInline(text, context.links), context, growing);
  };
  return growing ? draw(closeInline(source)) : context.forText(source, () => draw(source));
}

/** Where a run may end, from the best place to the last resort, and how long it must be to end there. */
const runEndings: [pattern: RegExp, from: number, to: number][] = [
  [/\n/g, 1500, 3000],
  [/\n|[.!?] |[。！？]/g, 3000, 4000],
  [/\s/g, 4000, 5000],
];
const LONGEST_RUN = 5000;
const ENDINGS_TRIED = 8;
/** Runs past this many characters are laid out only when they come into view. */
const RUNS_LAID_OUT_LENGTH = 60_000;

/** The end of the run that starts at `start`, outside any markup if possible, or 0 if the text ends first. */
export function runEnd(text: string, start: number): number {
  for (const [pattern, from, to] of runEndings) {
    for (const match of [...text.slice(start + from, start + to).matchAll(pattern)].slice(0, ENDINGS_TRIED)) {
      const end = start + from + match.index + match[0].length;
      const run = text.slice(start, end);
      if (end < text.length && closeInline(run) === run) return end;
    }
    if (text.length <= start + to) return 0;
  }
  return wholeCharacters(text, start + LONGEST_RUN);
}

/**
 * Draws inline markdown. A very long text is drawn in runs, each a box of its own, since the browser lays out a whole
 * box again when its end changes. `growing` says that the stream ends in this text.
 */
export function renderInline(text: string, context: RenderContext, growing: boolean): readonly VNode[] {
  if (text.length <= runEndings[0]![1]) return renderRun(text, context, growing);
  const run = (start: number, end?: number) =>
    h('span', renderRun(text.slice(start, end), context, growing && !end), {
      class: end && start > RUNS_LAID_OUT_LENGTH ? 'run deferred' : 'run',
    });
  context.mayChange();
  const [runs, restStart] = context.sections(`inline ${context.revision}`, text, (start) => {
    const end = runEnd(text, start);
    return end ? [end, run(start, end)] : undefined;
  });
  const [first, ...others] = [...runs, run(restStart)];
  // The first run stays where it was while the text was short.
  return [...first.children, ...others];
}
