import type { Piece } from './html-nodes.js';
import type { RenderContext } from './render-context.js';
import { onDemand } from './resources.js';
import type { VNode } from './vnode.js';

const htmlModule = onDemand(() => import('./html-nodes.js'));

/** Draws raw HTML mixed with markdown. Until the sanitiser is there, `asText` stands in for each raw piece. */
export function renderHtml(pieces: readonly Piece[], context: RenderContext, asText: (html: string) => VNode): VNode[] {
  context.mayChange();
  return (
    htmlModule()?.htmlNodes(pieces, context) ??
    pieces.flatMap((piece) => (typeof piece === 'string' ? asText(piece) : piece))
  );
}

const commonEntities = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\xa0' }));

/** Resolves character references. The browser knows the rare ones, but only its HTML parser will tell. */
export function decodeEntities(text: string, context: RenderContext): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi, (entity, name: string) => {
    const common = commonEntities.get(name);
    if (common) return common;
    context.mayChange();
    const decoded = htmlModule()?.decodeEntity(entity) ?? entity;
    // The parser also resolves a mere prefix, as in `&notes;`.
    return decoded.length > 2 ? entity : decoded;
  });
}
