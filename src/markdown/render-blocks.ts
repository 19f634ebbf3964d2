import type { Tokens } from 'marked';
import { leadingTag, openContainers } from './html-tags.js';
import { childrenOf, proseOf, type ChatToken } from './lexer.js';
import { renderCode } from './render-code.js';
import type { RenderContext } from './render-context.js';
import { renderHtml } from './render-html.js';
import { renderInline } from './render-inline.js';
import { renderMath } from './render-math.js';
import { renderPlain } from './render-plain.js';
import { renderTable } from './render-table.js';
import { closeInline } from './unfinished.js';
import { chunk, h, type Attributes, type VNode } from './vnode.js';

/** Blocks and items go in groups that the browser can lay out and paint once and then pass over. */
const GROUP_BLOCKS = 12;
const GROUP_ITEMS = 25;

const ownDirection: Attributes = { dir: 'auto' };

interface Place {
  /** The stream ends in this block. */
  growing: boolean;
  /** Inside a quote or item. That takes its direction from its text, which it cannot see in a child that has `dir`. */
  nested: boolean;
}

function renderItem(item: Tokens.ListItem, context: RenderContext, growing: boolean): VNode {
  const blocks = renderBlocks(childrenOf(item), context, { growing, nested: true });
  if (!item.task) return h('li', blocks, ownDirection);
  const [first, ...others] = blocks;
  if (typeof first !== 'object') return h('li', blocks, ownDirection);
  const box = h('input', [], { type: 'checkbox', disabled: '', checked: item.checked ? '' : undefined });
  return h('li', [h('p', [h('label', [box, ...first.children])]), ...others], { class: 'task', dir: 'auto' });
}

function renderList({ items, ordered, start }: Tokens.List, context: RenderContext, growing: boolean): VNode[] {
  const nodes = items.map((item, index) =>
    growing && index === items.length - 1
      ? renderItem(item, context, true)
      : context.forToken(item, () => [renderItem(item, context, false)])[0]!,
  );
  return chunk(nodes, GROUP_ITEMS).map((group, index) => {
    const first = Number(start) + index * GROUP_ITEMS;
    return h(ordered ? 'ol' : 'ul', group, {
      class: index ? 'continued' : undefined,
      start: ordered && first !== 1 ? String(first) : undefined,
      // Room for the widest number.
      'data-digits': ordered && first + GROUP_ITEMS > 100 ? String(String(first + GROUP_ITEMS - 1).length) : undefined,
    });
  });
}

function renderBlock(token: ChatToken, context: RenderContext, { growing, nested }: Place): VNode[] {
  const direction = nested ? undefined : ownDirection;
  switch (token.type) {
    case 'paragraph':
    case 'text':
      return [h('p', renderInline(proseOf(token), context, growing), direction)];
    case 'heading':
      return [h(`h${token.depth}`, renderInline(token.text, context, growing), direction)];
    case 'blockquote':
      return [h('blockquote', renderBlocks(childrenOf(token), context, { growing, nested: true }), direction)];
    case 'list':
      return renderList(token, context, growing);
    case 'table':
      return [renderTable(token, context, growing && !context.lineComplete)];
    case 'code':
      return [renderCode(token, context, growing)];
    case 'hr':
      return [h('hr')];
    case 'math': {
      const formula = growing && token.tex === undefined ? [] : [renderMath(token, context)];
      return [h('p', [...formula, ...renderInline(token.after ?? '', context, growing)], direction)];
    }
    case 'html':
    case 'plain':
      return [renderPlain(token.raw.trimEnd(), context)];
    default:
      return [];
  }
}

const isHtml = (token: ChatToken): boolean => token.type === 'html' && !!leadingTag(token.raw);
const drawsNothing = ({ type }: ChatToken): boolean => type === 'space' || type === 'def' || type === 'checkbox';

function grouped(nodes: VNode[]): VNode[] {
  const groups = chunk(nodes.slice(GROUP_BLOCKS), GROUP_BLOCKS).map((group) => h('div', group, { class: 'group' }));
  return [...nodes.slice(0, GROUP_BLOCKS), ...groups];
}

/** HTML such as `<details>` holds every block up to its closing tag. The index of that, or one past the last token. */
function htmlEnd(tokens: readonly ChatToken[], start: number): number {
  let end = start;
  for (let depth = 0, token; (token = tokens[end]); end++) {
    if (isHtml(token) && (depth += openContainers(token.raw)) <= 0) break;
  }
  return end;
}

function renderHtmlSpan(
  tokens: ChatToken[],
  context: RenderContext,
  growing: boolean,
  draw: (index: number) => readonly VNode[],
): VNode {
  const parts: (string | VNode[])[] = [];
  for (const [index, token] of tokens.entries()) {
    if (!isHtml(token)) (parts.at(-1) as VNode[]).push(...draw(index));
    // A tag that is still arriving is left out.
    else parts.push(growing ? token.raw.replace(/<[^<>]{0,300}$/, closeInline) : token.raw, []);
  }
  const pieces = parts.map((part) => (typeof part === 'string' ? part : part.length ? grouped(part) : '\n'));
  const content = renderHtml(pieces, context, (html) => renderPlain(html.trim(), context));
  return h('div', content, { class: 'html', dir: 'auto' });
}

export function renderBlocks(tokens: readonly ChatToken[], context: RenderContext, place: Place): VNode[] {
  const settled = { ...place, growing: false };
  // A blank line ends the last block, and with it the doubt about its markup.
  const last = place.growing ? tokens.findLastIndex(({ raw, type }) => type !== 'space' || /\n.*\n/.test(raw)) : -1;
  const draw = (index: number): readonly VNode[] => {
    const token = tokens[index]!;
    if (drawsNothing(token)) return [];
    if (index === last) return renderBlock(token, context, place);
    return context.forToken(token, () => renderBlock(token, context, settled));
  };

  const nodes: VNode[] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (!isHtml(tokens[index]!)) {
      for (const node of draw(index)) nodes.push(node);
      continue;
    }
    const start = index;
    const end = htmlEnd(tokens, start);
    index = Math.min(end, tokens.length - 1);
    const drawSpan = (): VNode[] => [
      renderHtmlSpan(tokens.slice(start, end + 1), context, index === last, (offset) => draw(start + offset)),
    ];
    nodes.push(...(end > index || index === last ? drawSpan() : context.forToken(tokens[end]!, drawSpan)));
  }
  return grouped(nodes);
}
