import type { Tokens } from 'marked';
import { fenceRenderer } from './fences.js';
import type { RenderContext } from './render-context.js';
import { decodeEntities } from './render-html.js';
import { renderPlain } from './render-plain.js';
import { onDemand } from './resources.js';
import { h, type VNode } from './vnode.js';

const codeLines = onDemand(() => import('./code-lines.js'));

function isClosed({ raw, codeBlockStyle }: Tokens.Code): boolean {
  const fence = /`+|~+/.exec(raw)?.[0];
  const source = raw.trimEnd();
  const lastLine = source.slice(source.lastIndexOf('\n') + 1 || source.length);
  return !codeBlockStyle && new RegExp(`^ {0,3}${fence}+$`).test(lastLine);
}

export function renderCode(token: Tokens.Code, context: RenderContext, last: boolean): VNode {
  context.mayChange();
  const growing = last && !isClosed(token);
  const language = decodeEntities(/^[^\s{,:]*/.exec(token.lang ?? '')![0], context);
  const key = language.toLowerCase();
  const text = token.text.endsWith('\n') ? token.text.slice(0, -1) : token.text;
  const module = codeLines();
  const code = growing && context.lineComplete && text ? `${text}\n` : text;
  const lines = module?.renderLines(code, key, context, growing) ?? renderPlain(code, context).children;
  const children = [
    h('div', [], { class: 'code-bar', part: 'code-header' }, (bar) =>
      context.host.drawCodeBar(bar, { language, text }),
    ),
    h('pre', [h('code', lines)], { part: 'code', tabindex: '0' }),
  ];
  const renderer = !growing && fenceRenderer(key);
  if (renderer && module) children.splice(1, 0, module.renderFigure(renderer, key, text));
  return h('div', children, { class: 'code', part: 'code-block', dir: 'ltr' });
}
