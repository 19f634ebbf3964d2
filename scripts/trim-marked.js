import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { parseSync, Visitor } from 'vite';
import { applyEdits } from './apply-edits.js';

// marked ships as one file that a bundler cannot shake, but its source map holds its modules. The script is built from
// those: the lexer and tokenizer only, with the conditions that are constant for src/markdown/lexer.ts written out so
// that the minifier drops what is behind them. `npm run test:specs` checks that this changes no result.

const bundle = /\/marked\/lib\/marked\.esm\.js$/;
const FOLDER = 'trimmed';

/** Per module: patterns that must match, and what replaces them. */
const edits = {
  'rules.ts': [
    [/\n {2}pedantic: \w+,/g, ''],
    [/supportsLookbehind \?/g, 'true ?'],
    [/\n {2}lheading\w+: createLheading\(lheading(?:Start|Interrupt|Cont).*/g, ''],
    // Patterns of the renderer and of pedantic mode.
    [
      /\n {2}(?:escape(?:Test|Replace)\w*|percentDecode|unchangedUrl|pedantic\w+|listReplaceNesting|spaceLine): .*/g,
      '',
    ],
    // The GFM rules replace these.
    [/\n {2}(?:emStrongLDelim|emStrongRDelimAst|text: inlineText),/g, ''],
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
  ],
  'Tokenizer.ts': [
    [/\b(?:this\.|lexer\.)?options\.pedantic\b/g, 'false'],
    [/this\.options\.gfm\b/g, 'true'],
    [/const { pedantic, gfm } = this\.options;/g, 'const pedantic = false, gfm = true;'],
    // Likewise, this is off for any but the stock tokenizer, and nothing else starts a look-ahead.
    [/\(outerAhead \? outerAhead\.depth < 2 : hasDefaultBlocks\(this\)\)/g, 'false'],
    [/, ahead: outerAhead } = state as LookaheadState;/g, ' } = state; const outerAhead = undefined;'],
    [/\n\s+spendLookahead\(state, .*/g, ''],
  ],
};

function edit(name, source) {
  return (edits[name] ?? []).reduce((code, [pattern, replacement]) => {
    if (code.search(pattern) < 0) throw new Error(`marked's ${name} no longer has ${pattern}. Update trim-marked.js.`);
    return code.replace(pattern, replacement);
  }, source);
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
  const modules = sources.map((path, index) => [basename(path), edit(basename(path), sourcesContent[index])]);
  const shorten = shortNames(modules.map(([, source]) => source));
  return new Map(modules.map(([name, source]) => [name, shorten(name, source)]));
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
