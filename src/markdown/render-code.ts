import type { Tokens } from 'marked';
import { drawFence, fenceRenderer } from './fences.js';
import type { Highlighter } from './highlight.js';
import { MAX_HIGHLIGHT_LENGTH } from './limits.js';
import type { RenderContext } from './render-context.js';
import { decodeEntities } from './render-html.js';
import { deferredSection, plainSectionEnd } from './render-plain.js';
import { onDemand } from './resources.js';
import { skipLines } from './text.js';
import { append, h, type VElement, type VNode } from './vnode.js';

const highlighting = onDemand(() => import('./highlight.js'));

/** Lines are highlighted and laid out in sections, so that a new line costs the same however many came before. */
const SECTION_LINES = 12;
const LONGEST_SECTION_LINES = SECTION_LINES * 32;
const LONGEST_SECTION = 30_000;

const section = (nodes: VNode[]): VElement => h('span', nodes, { class: 'run' });

/** A section grows until it ends outside any comment or string, since Prism cannot start inside one. */
function nextSection(text: string, start: number, highlighter?: Highlighter): [number, VElement] | undefined {
  const reach = start < MAX_HIGHLIGHT_LENGTH ? text.slice(start, start + LONGEST_SECTION) : '';
  for (let lines = SECTION_LINES, end; (end = skipLines(reach, 0, lines)); lines *= 2) {
    const code = reach.slice(0, end);
    const { nodes = [code], open } = highlighter?.(code, true) ?? {};
    if (!open || lines >= LONGEST_SECTION_LINES) return [start + end, section(nodes)];
  }
  const end = start + reach.length < text.length ? plainSectionEnd(text, start) : 0;
  return end ? [end, deferredSection(text.slice(start, end))] : undefined;
}

function renderLines(text: string, language: string, context: RenderContext, growing: boolean): VNode[] {
  const highlighter = language ? highlighting()?.highlighterFor(language) : undefined;
  const kind = `code ${highlighter ? language : ''}`;
  const [sections, restStart] = context.sections(kind, text, (start) => nextSection(text, start, highlighter));
  const rest = text.slice(restStart);
  const complete = growing ? rest.slice(0, rest.lastIndexOf('\n') + 1) : rest;
  const nodes: VNode[] = [];
  const coloured = restStart < MAX_HIGHLIGHT_LENGTH && complete ? highlighter?.(complete, growing).nodes : undefined;
  for (const node of [...(coloured ?? [complete]), rest.slice(complete.length)]) append(nodes, node);
  return [...sections, section(nodes)];
}

function isClosed({ raw, codeBlockStyle }: Tokens.Code): boolean {
  const fence = /`+|~+/.exec(raw)?.[0];
  const source = raw.trimEnd();
  const lastLine = source.slice(source.lastIndexOf('\n') + 1 || source.length);
  return !codeBlockStyle && new RegExp(`^ {0,3}${fence}+$`).test(lastLine);
}

export function renderCode(token: Tokens.Code, context: RenderContext, last: boolean): VNode {
  context.mayChange();
  const growing = last && !isClosed(token);
  const language = decodeEntities(/^[^\s{,:]*/.exec(token.lang ?? '')![0], context);
  const key = language.toLowerCase();
  const text = token.text.endsWith('\n') ? token.text.slice(0, -1) : token.text;
  const lines = renderLines(growing && context.lineComplete && text ? `${text}\n` : text, key, context, growing);
  const children = [
    h('div', [], { class: 'code-bar', part: 'code-header' }, (bar) =>
      context.host.drawCodeBar(bar, { language, text }),
    ),
    h('pre', [h('code', lines)], { part: 'code', tabindex: '0' }),
  ];
  const renderer = !growing && fenceRenderer(key);
  if (renderer) {
    const draw = (figure: Element): void => void drawFence(figure, renderer, key, text);
    children.splice(1, 0, h('div', [], { class: 'figure', part: 'figure', tabindex: '0' }, draw));
  }
  return h('div', children, { class: 'code', part: 'code-block', dir: 'ltr' });
}
