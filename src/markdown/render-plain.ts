import type { RenderContext } from './render-context.js';
import { wholeCharacters } from './text.js';
import { h, type VElement } from './vnode.js';

const SECTION_LENGTH = 4000;

/** The end of a section of plain text: at a line end or a space if one is near. 0 if the text ends first. */
export function plainSectionEnd(text: string, start: number): number {
  if (text.length <= start + SECTION_LENGTH) return 0;
  const section = text.slice(start, start + SECTION_LENGTH);
  const end = Math.max(section.lastIndexOf('\n'), 0) || section.lastIndexOf(' ');
  return end > 0 ? start + end + 1 : wholeCharacters(text, start + SECTION_LENGTH);
}

/** A section that the browser lays out only when it comes into view. */
export const deferredSection = (text: string): VElement => h('span', [text], { class: 'run deferred' });

/** Text of any length, as it is. */
export function renderPlain(text: string, context: RenderContext): VElement {
  const [sections, restStart] = context.sections('plain', text, (start) => {
    const end = plainSectionEnd(text, start);
    return end ? [end, deferredSection(text.slice(start, end))] : undefined;
  });
  return h('div', [...sections, h('span', [text.slice(restStart)], { class: 'run' })], { class: 'plain', dir: 'auto' });
}
