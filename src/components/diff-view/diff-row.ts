import { diffWordsWithSpace } from 'diff';
import { html, nothing } from 'lit';
import { visibleText } from '../base/visible-text.js';
import type { DiffRow } from './parse-patch.js';

/** Longer lines, or lines that differ in more words, get no word marks. */
const WORDS_LENGTH = 1000;
const WORD_EDITS = 40;
/** The most of a line that is drawn, unless the diff must be exact. */
const LINE_LENGTH = 5000;

function withWordMarks({ type, partner }: DiffRow, text: string, show: (text: string) => unknown): unknown {
  if (!partner || text.length + partner.text.length > 2 * WORDS_LENGTH) return show(text);
  const other = partner.text.slice(1);
  const [before, after] = type === 'added' ? [other, text] : [text, other];
  const words = diffWordsWithSpace(before, after, { maxEditLength: WORD_EDITS });
  if (!words?.some(({ added, removed, value }) => !added && !removed && value.trim())) return show(text);
  return words
    .filter((word) => !word[type === 'added' ? 'removed' : 'added'])
    .map(({ added, removed, value }) => (added || removed ? html`<mark>${show(value)}</mark>` : show(value)));
}

export function drawRow(row: DiffRow, exact: boolean, cut: (count: number) => string) {
  const { type, before, after } = row;
  // Outside an approval, the ends of lines in a CRLF file are only noise, unless they are what changed.
  const keepsEnd = exact || (row.partner && row.partner.text.endsWith('\r') !== row.text.endsWith('\r'));
  const show = (text: string) => visibleText(keepsEnd ? text : text.replace(/\r$/, ''));
  const isCode = type === 'added' || type === 'removed' || type === 'same';
  const whole = row.text.slice(isCode ? 1 : 0);
  const text = exact ? whole : whole.slice(0, LINE_LENGTH);
  const rest = whole.length > text.length ? html`<i> ${cut(whole.length - text.length)}</i>` : nothing;
  // prettier-ignore
  return isCode
    ? html`<div class="line ${type}"><span class="number">${before}</span><span class="number">${after}</span><span class="sign">${row.text[0]}</span><span class="code">${withWordMarks(row, text, show)}${rest}</span></div>`
    : html`<div class="line ${type}"><span class="code">${show(text)}${rest}</span></div>`;
}
