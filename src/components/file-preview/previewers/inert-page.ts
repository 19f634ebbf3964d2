import { purifier } from '../../../markdown/purifier.js';
import { drawPicture } from '../../attachment/picture.js';

/** A page with nothing in it that runs or fetches. Its styles are held apart, since a strict CSP refuses them as markup. */
export interface InertPage {
  readonly body: HTMLElement;
  readonly sheets: readonly { readonly text: string; readonly media?: string }[];
}

const INLINE_STYLE = 'data-inline-style';
const FORBIDDEN_TAGS = ['form', 'audio', 'video', 'source', 'track', 'area', 'feimage', 'template', 'style'];
const FORBIDDEN_ATTRIBUTES = ['srcset', 'background', 'poster', 'action', 'style', 'autofocus'];
const START_TAG = /<[a-z](?:"[^"<]*"|'[^'<]*'|[^<>"']+)*/gi;
/** Comments and scripts match too, since a style that they mention is none. */
const STYLE = /<!--[^]*?(?:-->|$)|<(script|style)\b([^<>]*)(?<!\/)>([^]*?)(?:<\/\1\s*>|$)/gi;

/** Matches a name however CSS escapes spell it: `u\72 l` is `url`. */
function anySpelling(name: string): string {
  const hex = (letter: string): string => letter.charCodeAt(0).toString(16);
  return name.replace(
    /./g,
    (letter) => String.raw`(?:\\?${letter}|\\0{0,4}(?:${hex(letter)}|${hex(letter.toUpperCase())})(?:\r\n|\s)?)`,
  );
}

const FETCHERS = ['url', 'src', 'image-set'].map(anySpelling).join('|');
const FETCHING = new RegExp(String.raw`(?:${FETCHERS})\((?!\s*["']?#)(?:"[^"]*"|'[^']*'|[^)])*\)?`, 'gi');

/** The frame's own policy would refuse these fetches too, but each would be reported as a violation. */
const withoutFetches = (css: string): string => css.replace(FETCHING, 'none');

function parse(markup: string): HTMLElement | null | undefined {
  try {
    const page = purifier().sanitize(markup, {
      WHOLE_DOCUMENT: true,
      RETURN_DOM: true,
      ADD_TAGS: ['use'],
      FORBID_TAGS: FORBIDDEN_TAGS,
      FORBID_ATTR: FORBIDDEN_ATTRIBUTES,
    });
    return page instanceof Element ? page.querySelector('body') : undefined;
  } catch {
    return undefined;
  }
}

async function embed(image: Element, url: string): Promise<void> {
  const canvas = await drawPicture(url);
  canvas.className = image.className;
  canvas.ariaLabel = image.getAttribute('alt');
  const width = parseInt(image.getAttribute('width') ?? '');
  const style = `max-width:100%;${width ? `width:${width}px;` : ''}${image.getAttribute(INLINE_STYLE) ?? ''}`;
  canvas.setAttribute(INLINE_STYLE, style);
  image.replaceWith(canvas);
}

/** Gives nothing if the markup has no content, or if the page's Trusted Types policy does not let DOMPurify work. */
export async function toInertPage(source: string): Promise<InertPage | undefined> {
  const sheets: { text: string; media?: string }[] = [];
  // A strict CSP reports styles and event handlers as soon as they are parsed.
  const markup = source
    .replace(STYLE, (whole, tag: string | undefined, attributes: string, css: string) => {
      if (tag?.toLowerCase() !== 'style') return whole;
      const text = withoutFetches(css.replace(/<!\[CDATA\[|\]\]>/g, ''));
      sheets.push({ text, media: /\bmedia\s*=\s*["']([^"']*)/i.exec(attributes)?.[1] });
      return '';
    })
    .replace(START_TAG, (tag) => tag.replace(/(?<=[\s"'/])(style|on[a-z]+)(?=\s*=)/gi, 'data-inline-$1'));
  const body = parse(markup);
  if (!body?.firstElementChild && !body?.textContent.trim()) return undefined;

  // A long page takes a while to clean, so the browser gets a turn before the rest.
  await new Promise((resolve) => setTimeout(resolve));
  const pictures: Promise<void>[] = [];
  for (const element of [body, ...body.querySelectorAll('*')]) {
    if (!element.hasAttributes()) continue;
    for (const { name, value } of [...element.attributes]) {
      const isReference = value.startsWith('#') && element instanceof SVGElement && !element.matches('a, image');
      if (/^(src|(xlink:)?href)$/.test(name) && !isReference) element.removeAttribute(name);
      else if (value.includes('(')) element.setAttribute(name, withoutFetches(value));
      if (name === 'src' && /^data:image\//i.test(value)) pictures.push(embed(element, value));
    }
  }
  await Promise.allSettled(pictures);
  return { body, sheets };
}

/** Moves a page into a frame. Styles that a script sets are not subject to the CSP. */
export function showIn(frame: HTMLIFrameElement, { body, sheets }: InertPage): void {
  const view = frame.contentWindow as (Window & typeof globalThis) | null;
  if (!view) return;
  view.document.adoptedStyleSheets = sheets.map(({ text, media }) => {
    const sheet = new view.CSSStyleSheet({ media });
    sheet.replaceSync(text);
    return sheet;
  });
  view.document.body = body;
  for (const element of view.document.querySelectorAll<HTMLElement>(`[${INLINE_STYLE}]`))
    element.style.cssText = element.getAttribute(INLINE_STYLE)!;
}
