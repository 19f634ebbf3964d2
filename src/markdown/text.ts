/** `startsWith` compares a character at a time; equality compares memory, which is many times faster on long text. */
export const hasPrefix = (text: string, prefix: string): boolean => text.slice(0, prefix.length) === prefix;

/** The offset just past `count` more line ends, or 0 if the text has fewer. */
export function skipLines(text: string, from: number, count: number): number {
  let offset = from;
  while (count--) if (!(offset = text.indexOf('\n', offset) + 1)) break;
  return offset;
}

/** Moves an offset back if it would split a surrogate pair. */
export const wholeCharacters = (text: string, end: number): number =>
  (text.charCodeAt(end - 1) & 0xfc00) === 0xd800 ? end - 1 : end;

/** Chinese, Japanese and Korean letters and full-width forms, as the inside of a character class. */
export const CJK = '\\u2e80-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff\\ufe30-\\ufe4f\\uff00-\\uffef';
export const cjkCharacter = new RegExp(`[${CJK}]`);
