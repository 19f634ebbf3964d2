import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Lexer } from 'marked';
import { globSync } from 'tinyglobby';
import { parseSync, Visitor } from 'vite';
import { applyEdits } from './apply-edits.js';

// marked ships as one file that a bundler cannot shake, but its source map holds its modules. The script is built from
// those: the lexer and tokenizer only, with the conditions that are constant for src/markdown/lexer.ts written out so
// that the minifier drops what is behind them. `npm run test:specs` checks that this changes no result.

const bundle = /\/marked\/lib\/marked\.esm\.js$/;
const FOLDER = 'trimmed';

const inBothClasses = [
  [/import { _defaults } .*/g, ''],
  // marked checks whether a rule was replaced, and we replace none.
  [/[\w.]+ === defaultInline[A-Z]\w+/g, 'true'],
  [/\n(?:export )?const defaultInline(?:Tag|Autolink|Code|Any\w+|BlockSkip) = .*/g, ''],
];

/** Per module: patterns that must match, and what replaces them. */
const edits = {
  'helpers.ts': [
    [/pedantic \? other\.multipleSpaceGlobal : /g, ''],
    // The renderer's.
    [/\nexport function (?:escapeHtmlEntities|cleanUrl)\([^]*?\n}/g, ''],
  ],
  'Lexer.ts': [
    [/\b(?:this\.)?options\.pedantic\b/g, 'false'],
    [/this\.options\.(?:gfm|breaks)\b/g, 'true'],
    [/this\.options\.extensions\?\.startBlock\b/g, 'false'],
    [/this\.options\.extensions\?\.block\?\./g, 'undefined?.'],
    // Shortcuts that marked takes only with its stock tokenizer, which ours is not.
    [
      /const (useDefaultBlock|mergeAdjacentParagraphs|hasDefault\w+Tokenizers|emailRules) =[^;]+;/g,
      'const $1 = false;',
    ],
    [/const (useDefaultInline|canSkipUnmatchedDelimiters|default(?:Block|Inline)) =[^;]+;/g, 'const $1 = false;'],
    [/(?<=[(!])(?:useDefaultInline|skipUnmatchedDelimiters)(?= \|\|| &&)/g, 'false'],
    [/const emails = [^;]+;\s+let email = [^;]+;/g, 'const emails = undefined; let email;'],
    [/\((!?)lheadingBlocked\b/g, '($1false'],
    [/\blheadingBlocked = \w+;/g, 'lheadingBlocked;'],
    [/\|\| inlineRules\.\w+ !== defaultInline\.\w+/g, ''],
    [/\n {2}static lex(?:Inline)?<.*\n.*\n {2}}/g, ''],
    [/\n {2}lex\(src[^]*?\n {2}}/g, ''],
    [/\ndefaultBlockLexer\.\w+ = .*/g, ''],
    [/, defaultInlineAny\w+, defaultInlineAutolink, defaultInlineTag/g, ''],
    [/, getEmailRules/g, ''],
    [/[\w.]+ !== defaultInline[A-Z]\w+/g, 'false'],
    ...inBothClasses,
    [/const rules = {[^]*?this\.tokenizer\.rules = rules;/g, 'this.tokenizer.rules = { other, block, inline };'],
    [/\n {2}static get rules[^]*?\n {2}}/g, ''],
    [/const (?:blockRules|c) = (?:tokenizer\.rules\.block|src\.charCodeAt\(0\));/g, ''],
    [/\n {6}if \(emailStart > 0 [^}]+}/g, ''],
    [/\n {8}if \(this\.state\.lheadingTableStop\)[^]*?\n {8}}\n/g, '\n'],
    // We always pass options, with a tokenizer and this hook.
    [/options \|\| _defaults;\n {4}this\.options\.tokenizer = .*/g, 'options;'],
    [/const maskedSrc = hasDelimiter[^?]+\?\.[^?]+\? (.*)\s+: src;/g, 'const maskedSrc = $1;'],
    [/(#infiniteLoopError)\(byte: number\) {[^]*?\n {2}}/g, "$1() { throw new Error('Infinite loop'); }"],
    [/(#infiniteLoopError)\(src\.charCodeAt\(0\)\);\s+break;/g, '$1();'],
    // The tokenizer finds no indented code after a paragraph.
    [/const lastToken = .*\s+\/\/ An indented code block cannot[^]*?\n {8}} else {/g, '{'],
    // The queue serves only `lex`.
    [/\n\s+this\.inlineQueue\.(?:pop|push|at)\(.*/g, ''],
    [/\n\s+(?:this\.)?inlineQueue(?::| =) .*/g, ''],
  ],
  'Tokenizer.ts': [
    [/\b(?:this\.|lexer\.)?options\.pedantic\b/g, 'false'],
    [/this\.options\.gfm\b/g, 'true'],
    [/const { pedantic, gfm } = this\.options;/g, 'const pedantic = false, gfm = true;'],
    // Likewise, this is off for any but the stock tokenizer, and nothing else starts a look-ahead.
    [/\(outerAhead \? outerAhead\.depth < 2 : hasDefaultBlocks\(this\)\)/g, 'false'],
    [/, ahead: outerAhead } = state as LookaheadState;/g, ' } = state; const outerAhead = undefined;'],
    [/\n\s+spendLookahead\(state, .*/g, ''],
    ...inBothClasses,
    [/this\.fences === _Tokenizer\.prototype\.fences\s+&& .*/g, 'true;'],
    [/\n {2}constructor\(options[^]*?\n {2}}/g, ''],
    [/\nconst { prototype } = [^]*?\n};/g, '\nexport const defaultBlockTokenizer = {};'],
    [/(?<=this\.lexer)\?(?=\.)|if \(this\.lexer\) /g, ''],
    [/\n\s+this\.lexer\.state\.lheadingTableStop = .*/g, ''],
    [/\n\s+(?:const queueStarts|queueStarts\.push).*|for \(let j = queueStarts[^]*?\n {10}}/g, ''],
    [/const { state, inlineQueue } = this\.lexer;/g, 'const { state } = this.lexer;'],
    // Fields of tokens that we do not read.
    [/unescapeLinkLabel\(cap\[1\], rules\)/g, 'cap[1]'],
    [/\n\s+(?:block: (?:true|false)|pre: cap.*|inLink: this.*|inRawBlock: this.*),(?=\n)/g, ''],
  ],
};

function edit(name, source) {
  return (edits[name] ?? []).reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`marked's ${name} no longer has ${pattern}. Update trim-marked.js.`);
    return code.replace(pattern, replacement);
  }, source);
}

/** Patterns that only code behind a constant condition names. */
const unreachedRule = /^(?:pedantic.+|lheading(?:Start|Line|Cont).+|listReplaceNesting|spaceLine|carriageReturn|del)$/;

/** marked pieces its patterns together as it loads. Written out whole they compress better, and unused ones can go. */
function finishedRules(source, users) {
  const { other, block, inline } = new Lexer({ gfm: true, breaks: true }).tokenizer.rules;
  const piece = (pattern) => {
    const [code] = pattern.exec(source) ?? [];
    if (!code) throw new Error(`marked's rules.ts no longer has ${pattern}. Update trim-marked.js.`);
    return code;
  };
  const table = (name, rules) => {
    const entries = Object.entries(rules)
      .filter(([key]) => !unreachedRule.test(key) && new RegExp(`\\b${key}\\b`).test(users))
      .map(([key, rule]) => (rule instanceof RegExp ? `${key}: ${rule},` : piece(new RegExp(`\\b${key}: .*`))));
    return `export const ${name} = {${entries.join('\n')}};`;
  };
  return [
    piece(/function cachedIndentRegex[^]*?\n}/),
    piece(/const _tag = [^;]+;/),
    table('other', other),
    table('block', block),
    table('inline', inline),
    `export const getParagraphRule = () => ${Lexer.rules.block.normal.paragraph};`,
  ].join('\n');
}

/** marked's constants only build patterns and tables, which a bundler cannot see for itself. */
function markConstantsPure(name, source) {
  const values = parseSync(name, source)
    .program.body.flatMap((statement) => (statement.declaration ?? statement).declarations ?? [])
    .flatMap(({ init }) => (['CallExpression', 'ObjectExpression'].includes(init?.type) ? init : []));
  return values.reduceRight(
    (code, { start, end }) =>
      `${code.slice(0, start)}/* @__PURE__ */ (() => (${code.slice(start, end)}))()${code.slice(end)}`,
    source,
  );
}

const wordsOf = (text) => text.match(/\b[a-z]+[A-Z]\w*/g) ?? [];

/** Shortens marked's property names, which a minifier must leave alone, but for those that JavaScript or we use. */
function shortNames(sources) {
  const ours = new Set(globSync('src/markdown/*.ts').flatMap((path) => wordsOf(readFileSync(path, 'utf8'))));
  const builtIns = [String, Array, RegExp, Object, Number, Map, Set].flatMap((type) => [type, type.prototype]);
  const keys = sources.flatMap((source) => wordsOf(source.match(/\.\w+/g)?.join('') ?? ''));
  const free = [...new Set(keys)].filter((key) => !ours.has(key) && !builtIns.some((holder) => key in holder));
  const names = new Map(free.map((key, index) => [key, `$${index.toString(36)}`]));
  // Not in patterns, where marked names the pieces that it fills in.
  return (name, source) => {
    const edits = [];
    const rename = (node) =>
      names.has(node.name) &&
      edits.push({ start: node.start, end: node.start + node.name.length, text: names.get(node.name) });
    new Visitor({ Identifier: rename }).visit(parseSync(name, source).program);
    return applyEdits(source, [...new Map(edits.map((edit) => [edit.start, edit])).values()]);
  };
}

function readModules(bundlePath) {
  const { sources, sourcesContent } = JSON.parse(readFileSync(`${bundlePath}.map`, 'utf8'));
  const read = (name) => edit(name, sourcesContent[sources.findIndex((path) => basename(path) === name)]);
  const modules = new Map(['Lexer.ts', 'Tokenizer.ts', 'helpers.ts'].map((name) => [name, read(name)]));
  modules.set('rules.ts', finishedRules(read('rules.ts'), [...modules.values()].join('')));
  const shorten = shortNames([...modules.values()]);
  return new Map([...modules].map(([name, source]) => [name, shorten(name, source)]));
}

/** Builds the script with only the part of marked that we run. Importing any other part fails the build. */
export function trimMarked() {
  let modules;
  const isOurs = (id) => id?.includes(`/marked/lib/${FOLDER}/`);
  return {
    name: 'trim-marked',
    enforce: 'pre',
    apply: (_, { mode }) => mode === 'script',
    resolveId: (source, importer) =>
      isOurs(importer) || (bundle.test(importer ?? '') && source.endsWith('.ts'))
        ? join(dirname(importer), source).replaceAll('\\', '/')
        : null,
    load(id) {
      if (isOurs(id)) return markConstantsPure(id, modules.get(basename(id)));
      if (!bundle.test(id)) return null;
      modules = readModules(id);
      return ['Lexer', 'Tokenizer']
        .map((name) => `export { _${name} as ${name} } from './${FOLDER}/${name}.ts';`)
        .join('');
    },
  };
}
