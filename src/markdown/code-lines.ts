import type { Highlighter } from './highlight.js';
import { MAX_HIGHLIGHT_LENGTH } from './limits.js';
import type { RenderContext } from './render-context.js';
import { deferredSection, plainSectionEnd } from './render-plain.js';
import { onDemand } from './resources.js';
import { skipLines } from './text.js';
import { append, chunk, h, type VElement, type VNode } from './vnode.js';

export { renderFigure } from './code-figure.js';

const highlighting = onDemand(() => import('./highlight.js'));

/** Lines are highlighted and laid out in sections, so that a new line costs the same however many came before. */
const SECTION_LINES = 12;
const LONGEST_SECTION_LINES = SECTION_LINES * 32;
const LONGEST_SECTION = 30_000;
const GROUP_SECTIONS = 12;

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

/** The lines of a code block. While it is `growing`, the last one stays plain until it is complete. */
export function renderLines(text: string, language: string, context: RenderContext, growing: boolean): VNode[] {
  const highlighter = language ? highlighting()?.highlighterFor(language) : undefined;
  const kind = `code ${highlighter ? language : ''}`;
  const [sections, restStart] = context.sections(kind, text, (start) => nextSection(text, start, highlighter));
  const rest = text.slice(restStart);
  const complete = growing ? rest.slice(0, rest.lastIndexOf('\n') + 1) : rest;
  const nodes: VNode[] = [];
  const coloured = restStart < MAX_HIGHLIGHT_LENGTH && complete ? highlighter?.(complete, growing).nodes : undefined;
  for (const node of [...(coloured ?? [complete]), rest.slice(complete.length)]) append(nodes, node);
  // Sections go in groups too, or the browser would pass over hundreds of them for every line.
  return chunk([...sections, section(nodes)], GROUP_SECTIONS).map((group) => h('span', group, { class: 'run group' }));
}
