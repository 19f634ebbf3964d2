import { css, html, nothing, render } from 'lit';
import { Image, ImageOff } from 'lucide';
import { markdownStrings } from '../../i18n/en/markdown.js';
import type { Picture } from '../../markdown/render-context.js';
import { icon } from '../../theme/icon.js';
import { color, radius, space } from '../../theme/tokens.js';
import type { AgentElement } from '../base/agent-element.js';

export const styles = css`
  .image img {
    max-inline-size: 100%;
    border-radius: ${radius.small};
    vertical-align: bottom;
  }
  .placeholder {
    display: inline-flex;
    align-items: center;
    gap: ${space(1.5)};
    max-inline-size: 100%;
    padding: ${space(0.5)} ${space(2)};
    border: 1px solid ${color.border};
    border-radius: ${radius.small};
    background: ${color.surface};
    font-size: 0.93em;
    vertical-align: middle;
  }
  button.placeholder:hover {
    border-color: ${color.borderStrong};
  }
  /* The description gives way first: the reader must see which host a click would reach. */
  .placeholder > .truncate {
    flex-shrink: 1000;
  }
  .placeholder > :is(.icon, .note) {
    color: ${color.muted};
  }
`;

const embeddedImage = /^data:image\/(?:png|jpeg|gif|webp|avif)[;,]/i;

/** Per holder: the address that the reader asked for, and the one that did not load. */
const states = new WeakMap<HTMLElement, { requested?: string; failed?: string }>();

function webAddress(address: string): URL | undefined {
  try {
    const url = new URL(address, document.baseURI);
    return address && /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** An address can carry chat text away, so an image loads only from a listed origin or after a click. */
export function drawImage(host: AgentElement, holder: HTMLElement, picture: Picture, origins: readonly string[]): void {
  if (!states.has(holder)) holder.replaceChildren();
  const state = states.get(holder) ?? {};
  states.set(holder, state);
  const { address, alt, title } = picture;
  const strings = host.localize(markdownStrings);
  const url = webAddress(address);
  const listed = url && origins.some((origin) => webAddress(origin)?.origin === url.origin);

  const note = (key: keyof typeof state): void => {
    state[key] = address;
    drawImage(host, holder, picture, origins);
  };
  const request = (event: Event): void => {
    // The image may be the label of a link.
    event.preventDefault();
    note('requested');
    holder.querySelector('img')?.focus();
  };
  const label = (text: string) =>
    html`${alt ? html`<span class="truncate">${alt}</span>` : nothing}<span class="note">${text}</span>`;

  let content;
  if (state.failed === address || !(url || embeddedImage.test(address))) {
    content = html`<span class="placeholder">${icon(ImageOff)}${label(strings.imageUnavailable)}</span>`;
  } else if (!url || listed || state.requested === address) {
    content = html`<img
      part="image"
      referrerpolicy="no-referrer"
      tabindex="-1"
      alt=${alt}
      title=${title ?? nothing}
      src=${url?.href ?? address}
      @error=${() => note('failed')}
    />`;
  } else {
    content = html`<button
      type="button"
      class="placeholder"
      part="image-placeholder"
      title=${url.href}
      @click=${request}
    >
      ${icon(Image)}${label(strings.loadImage(url.host))}
    </button>`;
  }
  render(content, holder);
}
