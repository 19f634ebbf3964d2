import { MAX_MATH_LENGTH } from './limits.js';
import type { MathToken } from './math-syntax.js';
import type { RenderContext } from './render-context.js';
import { onDemand } from './resources.js';
import { h, type VNode } from './vnode.js';

const typesetter = onDemand(() => import('./typeset.js'));

/** A formula as MathML, or as its source while that is not possible. */
export function renderMath({ raw, tex, display, after }: MathToken, context: RenderContext): VNode {
  context.mayChange();
  const source = raw.slice(0, after ? raw.lastIndexOf(after) : undefined).trim();
  const module = tex?.trim() && tex.length < MAX_MATH_LENGTH && context.host.math && typesetter();
  if (!module) return h('span', [source], { class: 'math-source' });
  const attributes = display ? { class: 'math display', part: 'math', tabindex: '0' } : { class: 'math', part: 'math' };
  return h('span', [], attributes, (holder) => {
    context.host.prepareMath?.();
    module.typeset(holder, tex!, display, source);
  });
}
