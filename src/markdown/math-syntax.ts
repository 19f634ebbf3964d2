import { MAX_MATH_LENGTH } from './limits.js';
import { cjkCharacter } from './text.js';

export interface MathToken {
  type: 'math';
  raw: string;
  /** Missing while a block has no closing delimiter. */
  tex?: string;
  display: boolean;
  /** Text after a block's closing delimiter, on the same line. */
  after?: string;
}

const blockOpener = /^ {0,3}(?:\$\$(?![^\n]*\$\$)|\\\[(?=[ \t]*(?:\n|$|\\[a-z](?![^\n]*\\\]))))/;
const inlineMath =
  /^(?:\$\$((?:\\[^]|[^\\$`])+)\$\$|\\\[([^`]+?)\\\]|\\\(([^`]+?)\\\)|\$(?!\s)((?:\\.|[^\\$`\n])+)(?<!\s)\$(?![\w{]))/;
export const mathStart = /\$|\\[([]/;

/** Whether text ends inside `$$…$$`, so that the next `$$` closes and does not open. */
export const insideDisplayMath = (text: string): boolean => text.split('$$').length % 2 === 0;

/** Where a formula on lines of its own interrupts a paragraph, or -1. */
export function findMathBlock(text: string): number {
  if (!text.includes('\n')) return -1;
  for (const { index } of text.matchAll(/\n {0,3}(?:\$\$|\\\[)/g)) {
    if (blockOpener.test(text.slice(index + 1))) return insideDisplayMath(text.slice(0, index)) ? -1 : index;
  }
  return -1;
}

/** A formula on lines of its own. Like a fence it hides its lines from the block rules, but a blank line ends it. */
export function mathBlock(source: string): MathToken | undefined {
  const opener = blockOpener.exec(source)?.[0];
  if (!opener) return undefined;
  const ending = opener.endsWith('$') ? /\$\$([^\n]*)|(?=\n[ \t]*\n)|$/ : /\\\]([^\n]*)|(?=\n[ \t]*\n)|$/;
  const body = source.slice(opener.length);
  const { index, 0: closer, 1: after } = ending.exec(body)!;
  const raw = source.slice(0, opener.length + index + closer.length);
  return { type: 'math', raw, display: true, tex: closer ? body.slice(0, index) : undefined, after: after?.trim() };
}

/** Between two prices stand words, or markup. */
const readsAsProse = (tex: string): boolean =>
  !tex.includes('\\') && (cjkCharacter.test(tex) || /^\d[\d,.]*\w?(?:\*\*|,? [a-z]{2,} |[-–/]$)/i.test(tex));

export function mathSpan(source: string): MathToken | undefined {
  if (source[0] !== '$' && source[0] !== '\\') return undefined;
  const match = inlineMath.exec(source.slice(0, MAX_MATH_LENGTH));
  if (!match) return undefined;
  const [raw, dollars, brackets, parentheses, dollar] = match;
  // `\[1\]` is also how markdown escapes a citation.
  if (brackets && !/[_^=+<>]|\\[a-z]|^\s/i.test(brackets)) return undefined;
  if (dollar && readsAsProse(dollar)) return undefined;
  return { type: 'math', raw, tex: dollars ?? brackets ?? parentheses ?? dollar, display: !!(dollars ?? brackets) };
}

/** Blanks out formulas, so that their `*` and `_` do not pair with emphasis outside. */
export function maskMath(source: string): string {
  let masked = '';
  let end = 0;
  for (const { index } of source.matchAll(/\$/g)) {
    const length = index < end ? 0 : mathSpan(source.slice(index))?.raw.length;
    if (!length) continue;
    masked += `${source.slice(end, index)}[${'a'.repeat(length - 2)}]`;
    end = index + length;
  }
  return masked + source.slice(end);
}
