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

/** For a section of HTML that ends in a script or style sheet, the tag that the next one goes on in. */
const endsWithin = new WeakMap<VElement, string | undefined>();

/** A section grows until it ends outside any comment or string, since Prism cannot start inside one. */
function nextSection(
  text: string,
  start: number,
  highlighter?: Highlighter,
  previous?: VElement,
): [number, VElement] | undefined {
  const reach = start < MAX_HIGHLIGHT_LENGTH ? text.slice(start, start + LONGEST_SECTION) : '';
  for (let lines = SECTION_LINES, end; (end = skipLines(reach, 0, lines)); lines *= 2) {
    const code = reach.slice(0, end);
    const { nodes = [code], open, within } = highlighter?.(code, true, endsWithin.get(previous!)) ?? {};
    if (open && lines < LONGEST_SECTION_LINES) continue;
    const node = section(nodes);
    endsWithin.set(node, within);
    return [start + end, node];
  }
  const end = start + reach.length < text.length ? plainSectionEnd(text, start) : 0;
  return end ? [end, deferredSection(text.slice(start, end))] : undefined;
}

/** The lines of a code block. While it is `growing`, the last one stays plain until it is complete. */
export function renderLines(text: string, language: string, context: RenderContext, growing: boolean): VNode[] {
  const highlighter = language ? highlighting()?.highlighterFor(language) : undefined;
  const kind = `code ${highlighter ? language : ''}`;
  const [sections, restStart] = context.sections(kind, text, (start, previous) =>
    nextSection(text, start, highlighter, previous),
  );
  const rest = text.slice(restStart);
  const complete = growing ? rest.slice(0, rest.lastIndexOf('\n') + 1) : rest;
  const nodes: VNode[] = [];
  const within = endsWithin.get(sections.at(-1)!);
  // Many draws add no line. No markdown has a carriage return, so the key is no paragraph's text.
  const coloured =
    highlighter && complete && restStart < MAX_HIGHLIGHT_LENGTH
      ? context.forText(
          [kind, growing, within, complete].join('\r'),
          () => highlighter(complete, growing, within).nodes,
        )
      : [complete];
  for (const node of [...coloured, rest.slice(complete.length)]) append(nodes, node);
  // Sections go in groups too, or the browser would pass over hundreds of them for every line.
  return chunk([...sections, section(nodes)], GROUP_SECTIONS).map((group) => h('span', group, { class: 'run group' }));
}
