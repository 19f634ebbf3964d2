import type * as Prism from 'prismjs';
import { createPrism, grammars } from './generated/prism.js';
import { MAX_HIGHLIGHT_LENGTH } from './limits.js';
import { create } from './patch.js';
import { onDemand } from './resources.js';
import { append, h, type Attributes, type VNode } from './vnode.js';

/** Prism's token types, by the colour they take. Others, such as punctuation, get no element. */
const roles = {
  comment: 'comment prolog doctype cdata shebang',
  keyword: 'keyword atrule rule important directive',
  string: 'string char regex attr-value url template-punctuation scalar',
  constant: 'number boolean constant symbol null entity variable builtin',
  function: 'function class-name decorator annotation title macro',
  tag: 'tag selector property attr-name key coord',
  inserted: 'inserted',
  deleted: 'deleted',
};
const attributesByType = new Map<string, Attributes>(
  Object.entries(roles).flatMap(([role, types]) => types.split(' ').map((type) => [type, { class: `token ${role}` }])),
);
const grammarsByName = new Map(grammars.flatMap((row) => row[0].split(' ').map((name) => [name, row])));

/** Some grammars take quadratic time on a long line, such as minified code. */
const longLine = /^.{1000}/m;

/** Ends whatever comment, string or tag is open, in most languages. */
const CLOSERS = '*/ """ \'\'\' ` --> ]] ></script></style>';

const embeddingTags = new Map([
  ['language-javascript', '<script>'],
  ['language-css', '<style>'],
]);

export interface Highlighted {
  nodes: VNode[];
  /** Whether the code ends inside a comment, string or the like. */
  open: boolean;
  /** The `<script>` or `<style>` tag whose content the code ends in. */
  within?: string;
}

/**
 * With `partial`, the code is whole lines with more to come, and what they leave open is coloured as if it closed.
 * `within` is that of the lines before.
 */
export type Highlighter = (code: string, partial?: boolean, within?: string) => Highlighted;

function toNodes(tokens: Prism.TokenStream, length: number, isHtml: boolean): Highlighted {
  let left = length;
  let open = false;
  let within: string | undefined;
  const canResumeIn = (type: string): boolean =>
    type === 'plain-text' || (!!within && (embeddingTags.has(type) || within === `<${type}>`));
  const visit = (stream: Prism.TokenStream, nodes: VNode[], inherited?: Attributes): VNode[] => {
    for (const token of Array.isArray(stream) ? stream : [stream]) {
      if (left <= 0) break;
      if (typeof token === 'string') {
        append(nodes, token.slice(0, left));
        left -= token.length;
        continue;
      }
      if (isHtml && token.length > left) within ??= embeddingTags.get(token.type);
      const types = [token.type, token.alias].flat();
      const attributes = attributesByType.get(types.find((type) => attributesByType.has(type)) ?? '');
      if (attributes && attributes.class !== inherited?.class) {
        nodes.push(h('span', visit(token.content, [], attributes), attributes));
      } else visit(token.content, nodes, inherited);
      if (left < 0 && !canResumeIn(token.type)) open = true;
    }
    return nodes;
  };
  return { nodes: visit(tokens, []), open, within };
}

/** Each language gets a Prism of its own: grammars alter each other, and colours must not depend on what loaded first. */
async function createHighlighter([names, , chain]: (typeof grammars)[number]): Promise<Highlighter> {
  const language = names.split(' ')[0]!;
  const prism = createPrism();
  const modules = await Promise.all((chain ?? language).split(' ').map((id) => grammarsByName.get(id)![1]()));
  for (const module of modules) module.default(prism);
  const grammar = prism.languages[language];
  return (code, partial, within = '') => {
    if (!grammar || code.length > MAX_HIGHLIGHT_LENGTH || longLine.test(code)) {
      return { nodes: [code], open: false, within: code.includes(within.replace('<', '</')) ? undefined : within };
    }
    const job = {
      code: within + code + (partial || within ? CLOSERS : ''),
      grammar,
      language,
      tokens: [] as (string | Prism.Token)[],
    };
    prism.hooks.run('before-tokenize', job);
    job.tokens = prism.tokenize(job.code, job.grammar);
    prism.hooks.run('after-tokenize', job);
    return toNodes(job.tokens.slice(within ? 1 : 0), code.length, language === 'markup');
  };
}

const loaders = new Map<object, { ready: Promise<Highlighter>; current: () => Highlighter | undefined }>();

function loaderFor(language: string) {
  const row = grammarsByName.get(language.toLowerCase());
  if (row && !loaders.has(row)) {
    const ready = createHighlighter(row);
    loaders.set(row, { ready, current: onDemand(() => ready) });
  }
  return row && loaders.get(row);
}

/** The highlighter for a language or alias if it has loaded. Otherwise this starts to load it. */
export const highlighterFor = (language: string): Highlighter | undefined => loaderFor(language)?.current();

/**
 * Highlights code into text nodes and `<span class="token …">` elements. The code stays plain if its language is
 * unknown or does not load, or if it is too long.
 */
export async function highlight(code: string, language: string): Promise<Node[]> {
  const highlighter = await loaderFor(language)?.ready.catch(() => undefined);
  return (highlighter?.(code).nodes ?? [code]).map(create);
}
