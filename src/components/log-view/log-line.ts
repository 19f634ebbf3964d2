import Anser from 'anser';
import { html } from 'lit';
import { marked } from './marks.js';
import { lastRedraw, stylesAfter, withStylesOnly } from './terminal-text.js';

/** The most of a line that is drawn. Copy and download give all of it. */
const LINE_LENGTH = 5000;

const HUES = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];
const ERROR =
  /(?<![\w/.-])(?<!\b(?:0|no) )(?:\w{0,40}(?:error|exception)|errors|fatal|fail(?:ed|ure)?|panic|traceback)(?![\w/-]|\.\w|: 0\b)|ERR!/i;

export const isErrorLine = (plain: string): boolean => ERROR.test(plain.slice(0, LINE_LENGTH));

/** Every colour becomes the nearest of the theme's, so that it stays readable on both backgrounds. */
function hueOf(rgb: string | null): string | undefined {
  if (!rgb) return undefined;
  const [red = 0, green = 0, blue = 0] = rgb.split(',').map(Number);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 40) return most > 60 && most < 200 ? 'grey' : 'plain';
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return HUES.at(Math.round((angle * 3) / Math.PI));
}

/** One line with its colours and search marks. `before` is the text that precedes it, whose styles may still hold. */
export function drawLine(
  line: string,
  before: string,
  pattern: RegExp | undefined,
  cut: (count: number) => string,
): unknown[] {
  const start = lastRedraw(line);
  const shown = withStylesOnly(line.slice(start, start + LINE_LENGTH)).replaceAll('\r', '');
  const carried = stylesAfter(before + line.slice(Math.max(0, start - LINE_LENGTH), start));
  const runs = Anser.ansiToJson(carried + shown, { remove_empty: true });
  const plain = runs.map(({ content }) => content).join('');
  const ranges = pattern
    ? [...plain.matchAll(pattern)].map(({ index, 0: text }) => [index, index + text.length] as const)
    : [];
  let offset = 0;
  const pieces = runs.map(({ content, fg, bg, decorations }) => {
    const text = ranges.length ? marked(content, offset, ranges) : content;
    offset += content.length;
    const classes = [hueOf(bg) ?? hueOf(fg), bg && 'filled', ...decorations].filter(Boolean).join(' ');
    return classes ? html`<span class=${classes}>${text}</span>` : text;
  });
  const rest = line.length - start - LINE_LENGTH;
  return rest > 0 ? [...pieces, html`<span class="grey"> ${cut(rest)}</span>`] : pieces;
}
