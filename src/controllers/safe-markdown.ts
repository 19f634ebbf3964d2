import { Lexer, type Token, type Tokens } from 'marked';

const LINE_END = /\r\n?|\n/;
const CODE_SPAN = /(?<!`)(`[^`\n]+`)(?!`)/;
/** Syntax that can take a backtick for itself, and so lay bare what looked like code. */
const UNSETTLING = /[`\\$]|][(:[]|:\/\/|www\./i;

// References and not backslashes, which a bare address before them would swallow.
const asReferences = (text: string): string => text.replace(/[^]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const prefixLines = (text: string, first: string, rest = first): string =>
  text
    .split(LINE_END)
    .map((line, index) => (index ? rest : first) + line)
    .map((line) => (line === rest ? line.trimEnd() : line))
    .join('\n');

/** Text in a fence that is longer than any run of backticks in it. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${/^[\w+#.-]*/.exec(language)![0]}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** Text that stays on one line, and means nothing to Markdown. */
export const literal = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\*_[\]#|~$]/g, '\\$&')
    .replace(/[&<`]/g, asReferences);

/** Disarms tags, images, fences, and links that are not to the web or to mail. */
const disarm = (text: string): string =>
  text
    .replace(/\\?</g, '&lt;')
    .replace(/!(?=\[)|`{3,}|~{3,}|(?<=])\((?!https?:|mailto:|#)|(?<=]):(?!\s*(?:https?|mailto):)/gi, asReferences);

function safeText(text: string): string {
  const pieces = text.split(CODE_SPAN);
  const isCode = (index: number): boolean => index % 2 === 1;
  // In a table, a bar ends the cell even inside code.
  const isSettled = pieces.every((piece, index) => (isCode(index) ? !piece.includes('|') : !UNSETTLING.test(piece)));
  const safeCode = (span: string): string =>
    isSettled || disarm(span) === span ? span : asReferences('`') + literal(span.slice(1, -1)) + asReferences('`');
  return pieces.map((piece, index) => (isCode(index) ? safeCode(piece) : disarm(piece))).join('');
}

function holdsCode(token: Token): boolean {
  if (token.type === 'list') return (token as Tokens.List).items.some(holdsCode);
  const nests = token.type === 'blockquote' || token.type === 'list_item';
  return token.type === 'code' || (nests && !!token.tokens?.some(holdsCode));
}

function safeBlock(token: Token): string {
  if (!holdsCode(token)) return safeText(token.raw.trim());
  if (token.type === 'code') return fenced((token as Tokens.Code).text, (token as Tokens.Code).lang);
  if (token.type === 'blockquote') return prefixLines(safeBlocks(token.tokens!), '> ');
  const { items, ordered, start } = token as Tokens.List;
  const written = items.map(({ tokens }, index) => {
    const marker = ordered ? `${Number(start) + index}. ` : '- ';
    // A task's box stays on the line of its text.
    return prefixLines(
      safeBlocks(tokens).replace(/^(\[[ x]])\n\n(?![`>\d-])/i, '$1 '),
      marker,
      ' '.repeat(marker.length),
    );
  });
  return written.join('\n');
}

const safeBlocks = (tokens: readonly Token[]): string => tokens.map(safeBlock).filter(Boolean).join('\n\n');

/** A model's or a user's Markdown, which loads nothing, holds no HTML and leaves no fence open. Code is kept as it is. */
export function safeMarkdown(source: string): string {
  try {
    return safeBlocks(new Lexer().blockTokens(source.split(LINE_END).join('\n'), []));
  } catch {
    // Thousands of nested quotes exhaust the stack.
    return fenced(source);
  }
}
