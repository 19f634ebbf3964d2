import { css, html, nothing } from 'lit';
import { FileText, Image } from 'lucide';
import { markerStrings } from '../../i18n/en/marker.js';
import { formatSize } from '../../i18n/format.js';
import type { FileInfo } from '../../model/parts.js';
import { untracked } from '../../model/reactive.js';
import { icon } from '../../theme/icon.js';
import { color, font, radius, space } from '../../theme/tokens.js';
import { FileOpenEvent } from '../base/events.js';
import { modal, modalStyles } from '../base/modal.js';
import { View } from '../base/view.js';
import { drawImage, styles as imageStyles } from '../markdown/image.js';
import type { AgentAttachment } from './attachment.js';
import { cachePicture, embedded, findPicture, isImage, originOf, type Origin } from './find-picture.js';
import { copyPicture } from './picture.js';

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
  .picture > :is(canvas, img) {
    min-inline-size: 40px;
    max-inline-size: 100%;
    min-block-size: 40px;
    max-block-size: 120px;
    object-fit: scale-down;
  }
  .modal > :is(canvas, img) {
    align-self: center;
    max-inline-size: 100%;
    min-block-size: 0;
    object-fit: scale-down;
  }
  .modal {
    min-inline-size: min(280px, 80vw);
  }
  .icon,
  .size {
    flex: none;
    color: ${color.muted};
  }
`;

type Picture = HTMLCanvasElement | HTMLImageElement;

/** The look for a file's picture. */
interface Search {
  readonly key: string;
  readonly hasLoader: boolean;
  picture?: Picture;
  ended?: boolean;
}

export default class AttachmentView extends View<AgentAttachment> {
  static override styles = [imageStyles, modalStyles, styles];

  #search?: Search;
  #large?: Picture;
  readonly #remote = Object.assign(document.createElement('span'), { className: 'image' });

  constructor(host: AgentAttachment) {
    super(host);
    this.#remote.addEventListener('load', ({ target }) => void this.#adopt(target as HTMLImageElement), true);
  }

  /** An image from the network opens large as any other, once it has been let in. */
  async #adopt(image: HTMLImageElement): Promise<void> {
    const hadFocus = image.matches(':focus');
    image.removeAttribute('tabindex');
    if (this.#search) this.#search.picture = image;
    this.host.requestUpdate();
    await this.host.updateComplete;
    if (hadFocus) this.query('button')?.focus();
  }

  async #find(search: Search, file: FileInfo, origin: Origin | undefined): Promise<void> {
    const { agent } = this.host;
    const connection = agent?.signal;
    const picture = await findPicture(agent, file, origin).catch(() => undefined);
    Object.assign(search, { picture, ended: true });
    this.host.requestUpdate();
    if (!picture || !origin?.sent || search !== this.#search || !agent) return;
    // A conversation that the client holds is stored with the images in it.
    if (embedded(file) && !agent.can('loadSession')) return;
    // Without the cache, a reload shows a card.
    await cachePicture(agent, origin.name, picture, connection!).catch(() => undefined);
  }

  #searchFor(file: FileInfo): Search {
    const { host } = this;
    const origin = originOf(host, file);
    const key = JSON.stringify([origin?.name, file.name, file.path]) + (file.url ?? '');
    const hasLoader = !!host.agent?.state.settings.get().loadThumbnail;
    const last = this.#search;
    // A host may pass a fresh function with each of its renders, so only its arrival counts.
    if (last?.key === key && last.hasLoader === hasLoader) return last;
    const search = (this.#search = { key, hasLoader, picture: origin?.sent ? last?.picture : undefined });
    untracked(() => void this.#find(search, file, origin));
    return search;
  }

  #enlarge(picture?: Picture): void {
    this.#large =
      picture instanceof HTMLCanvasElement ? copyPicture(picture) : (picture?.cloneNode() as Picture | undefined);
    this.host.requestUpdate();
  }

  render() {
    const { host } = this;
    const { file } = host;
    if (!file) return nothing;
    const { url = '', size, path } = file;
    const name = file.name ?? path?.split(/[\\/]/).at(-1) ?? host.localize(markerStrings).file;
    const { picture, ended } = isImage(file) ? this.#searchFor(file) : { picture: undefined, ended: true };
    if (isImage(file) && ended && !picture && /^(https?:)?\//i.test(url)) {
      drawImage(host, this.#remote, { address: url, alt: name }, host.agent?.state.settings.get().imageOrigins ?? []);
      return this.#remote;
    }
    for (const each of [picture, this.#large]) if (each) each.ariaLabel = name;
    const open = (): void => {
      if (host.dispatchEvent(new FileOpenEvent(file))) this.#enlarge(picture);
    };
    const card = html`${icon(isImage(file) ? Image : FileText)}<span class="truncate" dir="auto">${name}</span>
      ${size === undefined ? nothing : html`<bdi class="size">${formatSize(size, host.locale)}</bdi>`}`;
    const awaitsPicture = !ended && /^data:/i.test(url);
    return html`<button
        type="button"
        part="box"
        class=${picture || awaitsPicture ? 'picture' : ''}
        title=${path ?? name}
        aria-haspopup=${picture ? 'dialog' : nothing}
        @click=${open}
      >
        ${picture ?? (awaitsPicture ? html`<span class="visually-hidden">${name}</span>` : card)}
      </button>
      ${this.#large ? modal(host, { label: name, onClose: () => this.#enlarge() }, this.#large) : nothing}`;
  }
}
