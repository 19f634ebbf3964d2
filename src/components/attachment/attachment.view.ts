import { css, html, nothing } from 'lit';
import { FileText, Image } from 'lucide';
import { markerStrings } from '../../i18n/en/marker.js';
import { formatSize } from '../../i18n/format.js';
import { icon } from '../../theme/icon.js';
import { color, font, radius, space } from '../../theme/tokens.js';
import { FileOpenEvent } from '../base/events.js';
import { View } from '../base/view.js';
import { drawImage, styles as imageStyles } from '../markdown/image.js';
import type { AgentAttachment } from './attachment.js';
import { drawPicture } from './picture.js';

const styles = css`
  :host {
    inline-size: fit-content;
    max-inline-size: 100%;
  }
  [part='box'] {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    max-inline-size: 100%;
    padding: ${space(1.5)} ${space(3)};
    overflow: hidden;
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    font-size: ${font.small};
  }
  [part='box']:hover {
    border-color: ${color.borderStrong};
  }
  [part='box'].picture {
    padding: 0;
    background: ${color.surface};
    cursor: zoom-in;
  }
  .picture canvas {
    min-inline-size: 40px;
    max-inline-size: 100%;
    min-block-size: 40px;
    max-block-size: 120px;
    object-fit: scale-down;
  }
  [part='box'].picture[aria-pressed='true'] {
    cursor: zoom-out;
  }
  [aria-pressed='true'] canvas {
    max-block-size: 70vh;
  }
  .icon,
  .size {
    flex: none;
    color: ${color.muted};
  }
`;

export default class AttachmentView extends View<AgentAttachment> {
  static override styles = [imageStyles, styles];

  #large = false;
  #picture?: { url: string; canvas?: HTMLCanvasElement; failed?: boolean };
  readonly #remote = Object.assign(document.createElement('span'), { className: 'image' });

  #pictureOf(url: string) {
    if (this.#picture?.url !== url) {
      const picture = (this.#picture = { url });
      void drawPicture(url)
        .then(
          (canvas) => Object.assign(picture, { canvas }),
          () => Object.assign(picture, { failed: true }),
        )
        .then(() => this.host.requestUpdate());
    }
    return this.#picture;
  }

  render() {
    const { host } = this;
    const { file } = host;
    if (!file) return nothing;
    const { url = '', mediaType, size, path } = file;
    const name = file.name ?? path?.split(/[\\/]/).at(-1) ?? host.localize(markerStrings).file;
    const isImage = mediaType?.startsWith('image/') ?? url.startsWith('data:image/');
    if (isImage && /^(https?:)?\//i.test(url)) {
      drawImage(host, this.#remote, { address: url, alt: name }, host.agent?.state.settings.get().imageOrigins ?? []);
      return this.#remote;
    }
    const picture = isImage && /^data:/i.test(url) ? this.#pictureOf(url) : undefined;
    const shows = !!picture && !picture.failed;
    if (picture?.canvas) picture.canvas.ariaLabel = name;
    const open = (): void => {
      if (host.dispatchEvent(new FileOpenEvent(file))) this.#large = !this.#large;
      host.requestUpdate();
    };
    return html`<button
      type="button"
      part="box"
      class=${shows ? 'picture' : ''}
      title=${path ?? name}
      aria-pressed=${shows ? this.#large : nothing}
      @click=${open}
    >
      ${
        shows
          ? (picture.canvas ?? html`<span class="visually-hidden">${name}</span>`)
          : html`${icon(isImage ? Image : FileText)}<span class="truncate" dir="auto">${name}</span>
              ${size === undefined ? nothing : html`<span class="size">${formatSize(size, host.locale)}</span>`}`
      }
    </button>`;
  }
}
