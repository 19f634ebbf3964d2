import { allowedTags } from './html-tags.js';
import { mathSpan } from './math-syntax.js';
import { cjkCharacter } from './text.js';

/** Unfinished markup longer than this is taken for text, so that a stray marker hides nothing for long. */
const PATIENCE = 300;
const SINGLE_MARKER_PATIENCE = 80;

const containers = String.raw`^(?:[ \t>]|[-+*] |\d{1,9}[.)] )*`;
/** Last lines whose meaning the next character can change. */
const undecidedLine = new RegExp(
  containers +
    String.raw`(?:[-+*_=#~\x60|:$ \t]*|\d{1,3}[.)]?|\[[ xX]?\]? ?|\\\[?|(?:\x60{3,}[^\x60]*|~{3,}.*)|\[[^\]]+\]:.*)$`,
);
const pipeLine = new RegExp(`${containers}\\|`);
const delimiterRow = /^[-|: \t>]*$/;

/** Trims the end of streaming source whose block structure is not known yet. */
export function withoutUndecidedLines(source: string): string {
  const lastStart = source.lastIndexOf('\n') + 1;
  if (source.length - lastStart > PATIENCE * 4) return source;
  const lineBefore = (start: number): string => source.slice(source.lastIndexOf('\n', start - 2) + 1, start);
  const last = source.slice(lastStart);
  const previous = lineBefore(lastStart);
  // A table's header waits for the row of dashes under it.
  if (pipeLine.test(last) && !previous.includes('|')) return source.slice(0, lastStart);
  if (pipeLine.test(previous) && delimiterRow.test(last)) {
    const headerStart = lastStart - previous.length;
    if (!lineBefore(headerStart).includes('|')) return source.slice(0, headerStart);
  }
  return undecidedLine.test(last) ? source.slice(0, lastStart) : source;
}

const wordCharacter = /[\p{L}\p{N}]/u;
const endsWord = (character = ''): boolean => wordCharacter.test(character) && !cjkCharacter.test(character);

/** Whether text that starts with `<`, `$`, `\` or `&` and runs to the end may yet become one piece of markup. */
function mayBecomeMarkup(rest: string): boolean {
  if (rest.length > PATIENCE) return false;
  const [, name, attributes] = /^<\/?([a-z\d]*)( +(?:[a-z]*|[a-z]+=[^>]*|\/)|\/)?$/.exec(rest) ?? [];
  if (name !== undefined) {
    return attributes ? allowedTags.includes(name) : [...allowedTags, 'https'].some((tag) => tag.startsWith(name));
  }
  return /^(?:<https?:[^\s>]*|&#?\w{0,8}|\\|\\[([](?![^]*\\[)\]])[^]*|\$[a-z]?|\$\$[^$]*\$?|\$(?![\s\d{(])[^$\n]*[\\^=][^$\n]*)$/.test(
    rest,
  );
}

/**
 * Rewrites the end of streaming inline text as it will most likely turn out: markup that has begun is closed, and
 * markers with nothing after them are left out. A marker inside a word, as in `6*7` or `max_retry`, opens nothing.
 */
export function closeInline(text: string): string {
  const open: { marker: string; index: number }[] = [];
  const markers = /\\[^([]|\\|`+|\*+|_+|~+|!?\[|\]|[<$&]|https?:\/\/[^\s*)，。]*/g;
  let shown = text;
  for (let match; (match = markers.exec(text));) {
    const { 0: marker, index } = match;
    const end = markers.lastIndex;
    const rest = text.slice(index);
    const before = text[index - 1] ?? ' ';
    const after = text[end];
    if (marker[0] === '`') {
      const closer = new RegExp(`(?<!\`)${marker}(?!\`)`).exec(text.slice(end));
      if (closer) markers.lastIndex += closer.index + marker.length;
      else if (rest.length < PATIENCE) {
        const code = text.slice(end).replace(/`+$/, '');
        shown = text.slice(0, index) + (code && marker + code + marker);
        break;
      }
    } else if (/^[<$&\\]$/.test(marker)) {
      const math = mathSpan(rest);
      if (math) markers.lastIndex = index + math.raw.length;
      else if (mayBecomeMarkup(rest)) {
        shown = text.slice(0, index);
        break;
      } else if (marker === '\\') markers.lastIndex++;
    } else if (marker.endsWith('[')) {
      if (!endsWord(before) || marker !== '[') open.push({ marker, index });
    } else if (marker === ']') {
      const opener = open.findLastIndex((entry) => entry.marker.endsWith('['));
      if (opener < 0) continue;
      if (/^\](?:\((?:[^\s()]|\([^\s()]*\)?)*(?: +(?:"[^"]*"?)?)?|\[[^\]]{0,40})?$/.test(rest)) {
        shown = text.slice(0, index);
        break;
      }
      open.length = opener;
      if (after === '(') markers.lastIndex = Math.max(end, text.indexOf(')', end));
    } else if (/^[*_~]/.test(marker)) {
      const opener = open.findLastIndex((entry) => entry.marker[0] === marker[0]);
      const closes = opener >= 0 && /\S/.test(before) && !(marker[0] === '_' && endsWord(after));
      if (closes && (after || marker.length >= open[opener]!.marker.length)) {
        for (let left = marker.length; left > 0 && open.at(-1);) {
          const entry = open.pop()!;
          if (entry.marker[0] !== marker[0]) continue;
          if (entry.marker.length > left) open.push({ ...entry, marker: entry.marker.slice(left) });
          left -= entry.marker.length;
        }
      } else if (!after) {
        if (closes || !endsWord(before) || marker.length > 1) shown = text.slice(0, index);
      } else if (!endsWord(before) && /^(?:\*{2,3}\S|~~[^\s~]|(?:\*|_{1,3})[\p{L}`[])/u.test(rest)) {
        open.push({ marker, index });
      }
    }
  }

  for (const { marker, index } of open.reverse()) {
    const content = shown.slice(index + marker.length).trimEnd();
    const patience = /^[*_]$/.test(marker) ? SINGLE_MARKER_PATIENCE : PATIENCE;
    if (content.length > patience) continue;
    // A link to nowhere draws as its label.
    const closer = marker.endsWith('[') ? ']()' : marker;
    shown = shown.slice(0, index) + (content && (marker === '![' ? '[' : marker) + content + closer);
  }
  return shown;
}
