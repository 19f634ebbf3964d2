import { purifier } from './purifier.js';
import { allowedTags, leadingTag } from './html-tags.js';

const allowedAttributes = ['href', 'src', 'alt', 'title', 'colspan', 'rowspan', 'start', 'align', 'open'];

/**
 * Parses raw HTML into an inert fragment of allowed elements, in which all other tags are text. Returns nothing if the
 * page's Trusted Types policy does not let DOMPurify work.
 */
export function sanitize(html: string): DocumentFragment | undefined {
  const escaped = html
    .replace(/<[^<>\s]*\s?/g, (start) => (leadingTag(start) ? start : `&lt;${start.slice(1)}`))
    // A strict CSP reports a style attribute as soon as it is parsed, before DOMPurify can remove it.
    .replace(/<[^<>]*/g, (tag) => tag.replace(/\sstyle(?=\s*=)/gi, ' data-style'));
  try {
    const fragment = purifier().sanitize(`<wbr>${escaped}`, {
      ALLOWED_TAGS: allowedTags,
      ALLOWED_ATTR: allowedAttributes,
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    });
    // When it is blocked, DOMPurify returns nothing and throws nothing, which the leading element reveals.
    if (!fragment?.firstElementChild) return undefined;
    fragment.firstElementChild.remove();
    return fragment;
  } catch {
    return undefined;
  }
}
