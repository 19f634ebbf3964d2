import { Tokenizer, type Tokens } from 'marked';
import { leadingTag } from './html-tags.js';
import { MAX_COLUMNS } from './limits.js';
import { findMathBlock, insideDisplayMath, mathBlock } from './math-syntax.js';
import { CJK, cjkCharacter } from './text.js';

const fullWidthPunctuation = /[，。；：！？、（）【】「」『』《》〈〉“”‘’…]/;
const punctuation = '(?![*_~])[\\p{P}\\p{S}]';
const letter = '[\\p{L}\\p{N}]';
const delimiter = '(?:\\*+|~~)';
const punctuationBesideCjk = new RegExp(
  [
    `${punctuation}(?=${delimiter}(?=[${CJK}])${letter})`,
    `(?=[${CJK}])${punctuation}(?=${delimiter}${letter})`,
    `${punctuation}(?<=(?=[${CJK}])${letter}${delimiter}.)`,
  ].join('|'),
  'gu',
);

/** CJK text has no spaces to tell CommonMark which side a delimiter is on, so there punctuation counts as a letter. */
export const maskCjkPunctuation = (source: string): string =>
  cjkCharacter.test(source) ? source.replace(punctuationBesideCjk, (mark) => 'a'.repeat(mark.length)) : source;

/** Likewise a delimiter that touches CJK text may open, as it would at the start of a line. */
const beforeOpener = (source: string, previous = ''): string =>
  cjkCharacter.test(previous + (/^[*~]+(.)/.exec(source)?.[1] ?? '')) && source[0] !== '_' ? '' : previous;

/** An underlined heading in a list item is looked for from every line, so the search must be short. */
const NESTED_HEADING_LENGTH = 1000;

/** GFM with the conventions of chat. */
export class ChatTokenizer extends Tokenizer {
  /** Hears what is left of the source at the start of every block, for which this is the first rule tried. */
  onBlockStart?: (rest: string) => void;

  override space(source: string) {
    this.onBlockStart?.(source);
    return super.space(source);
  }

  /** Formulas ride on this rule: with a block extension, marked turns the tabs of code in a list into spaces. */
  override hr(source: string) {
    const math = mathBlock(source);
    const last = this.lexer.state.lastToken;
    const closes = math && (last?.type === 'text' || last?.type === 'paragraph') && insideDisplayMath(last.raw);
    return math && !closes ? (math as unknown as Tokens.Hr) : super.hr(source);
  }

  override emStrong(source: string, masked: string, previous?: string) {
    if (source[0] !== '*' && source[0] !== '_') return undefined;
    return super.emStrong(source, masked, beforeOpener(source, previous));
  }

  override del(source: string, masked: string, previous?: string) {
    return source.startsWith('~~') ? super.del(source, masked, beforeOpener(source, previous)) : undefined;
  }

  override url(source: string) {
    const link = super.url(source);
    const end = link?.raw.search(fullWidthPunctuation) ?? -1;
    return end < 0 ? link : super.url(source.slice(0, end));
  }

  /** An unknown tag, such as `<answer>`, is text, and the markdown after it still counts. */
  override html(source: string) {
    return leadingTag(source) || /^ *<(?:[!?]|script|style|textarea)/i.test(source) ? super.html(source) : undefined;
  }

  /** Short rows are padded to the header's width, so a wide header would multiply the size of the text. */
  override table(source: string) {
    const header = this.rules.other.tableHeader.exec(source)?.[2];
    return header && header.split(/-+/).length <= MAX_COLUMNS + 1 ? super.table(source) : undefined;
  }

  override lheading(source: string) {
    const end = this.lexer.state.top ? -1 : source.indexOf('\n', NESTED_HEADING_LENGTH);
    const heading = super.lheading(end < 0 ? source : source.slice(0, end));
    return heading && findMathBlock(heading.raw) < 0 ? heading : undefined;
  }

  override paragraph(source: string) {
    const paragraph = super.paragraph(source);
    const end = paragraph ? findMathBlock(paragraph.raw) : -1;
    return end < 0 ? paragraph : super.paragraph(source.slice(0, end));
  }
}
