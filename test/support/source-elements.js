import { readFileSync } from 'node:fs';
import { join, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const root = fileURLToPath(new URL('../../', import.meta.url));
export const read = (path) => readFileSync(join(root, path), 'utf8');
export const paths = (...patterns) => globSync(patterns, { cwd: root, ignore: ['**/generated/**'] }).sort();

/** The first group of every match. */
export const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

const printer = ts.createPrinter({ removeComments: true });

function parse(path) {
  const text = read(path);
  const code = printer.printFile(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  const imports = matches(
    code,
    /(?:^(?:import (?!type )[^;]*?|export \{[^}]*\} )from |\bimport\()['"](\.[^'"]+)\.js['"]/gm,
  );
  return { path, text, code, imports: imports.map((name) => join(dirname(path), `${name}.ts`)) };
}

/** The sources that draw or style something, by path. `code` is the text without its comments. */
export const sources = new Map(paths('src/{components,markdown,theme}/**/*.ts').map((path) => [path, parse(path)]));

const tagOf = ({ text }) => /@tag (agent-[\w-]+)/.exec(text)?.[1];
const isElement = ({ code }) => /^export class Agent\w+ extends (?!LitElement)/m.test(code);

/** The files that a class reaches without passing through another element. */
function filesOf(source, skipped) {
  const files = new Set([source]);
  for (const { imports } of files)
    for (const next of imports.map((path) => sources.get(path)))
      if (next && next.path !== skipped && !isElement(next)) files.add(next);
  return [...files];
}

/** Every public element, with its files and what its comment documents under a tag such as `csspart`. */
export const elements = [...sources.values()].filter(tagOf).map((source) => ({
  tag: tagOf(source),
  files: filesOf(source),
  // A drawer opens in the outermost element, so each that asks for one need not document it.
  ownFiles: filesOf(source, 'src/components/base/drawer.ts'),
  documented: (kind) =>
    matches(source.text, new RegExp(`@${kind} (\\S+)`, 'g')).map((name) => (name === '-' ? '' : name)),
}));
