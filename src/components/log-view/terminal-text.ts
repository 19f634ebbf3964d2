/* eslint-disable no-control-regex */

/** Commands to the terminal: strings such as links and titles, control sequences, and short escapes. */
const ESCAPE =
  /\x1b(?:[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\[[0-?]*[ -/]*[@-~]?|[ -/]*[0-~]?)|[\0-\x08\v\f\x0e-\x1f\x7f]/g;
const STYLE = /\x1b\[[\d;]*m/g;
const RESET = /^\x1b\[0*m$/;

export const withoutEscapes = (text: string): string => text.replace(ESCAPE, '');

/** Drops every escape but those that set a colour or a style. */
export const withStylesOnly = (text: string): string =>
  text.replace(ESCAPE, (escape) => (/^\x1b\[[\d;]*m$/.test(escape) ? escape : ''));

/** The escapes whose style still holds at the end of `text`. */
export function stylesAfter(text: string): string {
  const styles = text.match(STYLE) ?? [];
  return styles.slice(styles.findLastIndex((style) => RESET.test(style)) + 1).join('');
}

/** Where a line's last redraw starts. A carriage return with nothing after it has not erased anything yet. */
export function lastRedraw(line: string): number {
  let end = line.length;
  while (end > 0) {
    const start = line.lastIndexOf('\r', end - 1) + 1;
    if (!start || withoutEscapes(line.slice(start, end))) return start;
    end = start - 1;
  }
  return 0;
}

/** A line as a terminal would leave it, without its styles. */
export const plainLine = (line: string): string =>
  /[\0-\x08\v-\x1f\x7f]/.test(line) ? withoutEscapes(line.slice(lastRedraw(line))).replaceAll('\r', '') : line;
