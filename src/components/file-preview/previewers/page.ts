import { css, html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { FileInfo } from '../../../model/parts.js';
import { kindOf } from '../file-type.js';
import type { Drawing } from '../previewer.js';
import { showIn, toInertPage } from './inert-page.js';

const styles = [
  css`
    iframe {
      flex: 1;
      inline-size: 100%;
      min-block-size: 0;
      border: 0;
      background: Canvas;
      color-scheme: light;
    }
  `,
];

/** A page is cleaned and laid out whole, so one with more markup would hold up the host's. Bitmaps cost little. */
const MOST_MARKUP = 250_000;
const MOST_ELEMENTS = 4000;
const BITMAP = /;base64,[\w+/=]+/g;

const FIT_PICTURE =
  'body{display:flex;min-height:calc(100vh - 24px);margin:12px}body>svg{max-width:100%;margin:auto}body>svg[viewBox]{height:auto}';

/** Keys do not leave a frame, so Escape would not close the drawer around it. */
function closeOnEscape(frame: HTMLIFrameElement): void {
  frame.contentDocument?.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    const { host } = frame.getRootNode() as ShadowRoot;
    host.closest('dialog')?.close();
  });
}

const isTooLarge = (text: string): boolean =>
  text.replace(BITMAP, '').length > MOST_MARKUP || (text.match(/<[a-z]/gi)?.length ?? 0) > MOST_ELEMENTS;

export async function prepare(text: string, file: FileInfo): Promise<Drawing | undefined> {
  if (isTooLarge(text)) return undefined;
  const inert = await toInertPage(text);
  if (!inert) return undefined;
  const page = kindOf(file) === 'svg' ? { ...inert, sheets: [{ text: FIT_PICTURE }, ...inert.sheets] } : inert;
  const fill = (frame?: Element): void => {
    // Only the document with the policy may be filled, and some browsers first load a blank one.
    if (frame instanceof HTMLIFrameElement && frame.contentDocument?.URL === 'about:srcdoc') showIn(frame, page);
  };
  const onLoad = ({ target }: Event): void => {
    fill(target as HTMLIFrameElement);
    closeOnEscape(target as HTMLIFrameElement);
  };
  // The frame shares our origin so that we can fill it. It must therefore never be allowed scripts.
  const draw = (name: string) =>
    html`<iframe
      title=${name}
      sandbox="allow-same-origin"
      srcdoc="&lt;!doctype html&gt;&lt;meta http-equiv=Content-Security-Policy content=&quot;default-src 'none'; style-src 'unsafe-inline'; form-action 'none'&quot;&gt;"
      @load=${onLoad}
      ${ref(fill)}
    ></iframe>`;
  return { styles, draw, note: 'previewSandboxed' };
}
