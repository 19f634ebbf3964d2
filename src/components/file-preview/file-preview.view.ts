import { html, nothing } from 'lit';
import { CircleAlert, Code, Download, FileSearch, Globe } from 'lucide';
import { fileStrings } from '../../i18n/en/file.js';
import { formatExact, formatSize } from '../../i18n/format.js';
import { artifactsOf } from '../../model/selectors/artifacts.js';
import { fileStepsOf } from '../../model/selectors/file-steps.js';
import { laterSteps } from '../../model/selectors/file-text.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { icon } from '../../theme/icon.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { copyButton } from '../base/copy-button.js';
import { download } from '../base/download.js';
import { PaneLink } from '../base/pane-link.js';
import { selectedIn } from '../base/show-place.js';
import { View } from '../base/view.js';
import { drawImage, styles as imageStyles } from '../markdown/image.js';
import { passingButton, placeholder, loading } from '../pane/pane.js';
import { warning } from '../pane/warning.js';
import { paneStyles } from '../pane/pane.styles.js';
import { iconButton } from '../base/icon-button.js';
import { previewLimit, sourceOf, type PreviewFile, type Source } from './file-content.js';
import { labelOf } from './file-label.js';
import type { AgentFilePreview } from './file-preview.js';
import { styles } from './file-preview.styles.js';
import { formatOf, kindOf } from './file-type.js';
import { Loader } from './loader.js';
import { hasSource, prepare, type Drawing, type Obstacle } from './previewer.js';

interface Shown {
  readonly file: PreviewFile;
  readonly source?: Source;
  readonly label: ReturnType<typeof labelOf>;
  /** How many steps may have changed it unseen. */
  readonly doubts: number;
}

export default class FilePreviewView extends View<AgentFilePreview> {
  static override styles = [controlStyles, imageStyles, paneStyles, styles];

  readonly #content = new Loader<Blob>(this.host);
  readonly #drawing = new Loader<Drawing | Obstacle>(this.host);
  readonly #picture = Object.assign(document.createElement('span'), { className: 'image' });
  /** What the reader chose for the file on show. */
  #choices: { key?: string; asSource?: boolean; allowed?: string; saveFailed?: boolean } = {};
  /** Stays on show while the same file is read again, so that the reader keeps their place. */
  #drawn?: { readonly key: string; readonly drawing?: Drawing };

  constructor(host: AgentFilePreview) {
    super(host);
    new PaneLink(host, ({ kind }) => kind === 'artifact' && !host.file);
  }

  get #strings() {
    return this.host.localize(fileStrings);
  }

  #choose(choices: { asSource?: boolean; allowed?: string; saveFailed?: boolean }): void {
    Object.assign(this.#choices, choices);
    this.host.requestUpdate();
  }

  async #save({ file, source, label }: Shown): Promise<void> {
    const blob = await source!.read().catch(() => undefined);
    const isNamed = file.name || file.path || !formatOf(file);
    if (blob) download(isNamed ? label.name : `${label.name}.${formatOf(file)}`, blob);
    this.#choose({ saveFailed: !blob });
  }

  /** A file on the network is a link, which needs neither CORS nor a place in the page's CSP. */
  #downloadButton(shown: Shown, className: 'button' | 'icon-button') {
    if (!shown.source) return nothing;
    const { url } = shown.source;
    const name = this.#strings.fileDownload;
    const content = html`${icon(Download)}<span class=${className === 'button' ? '' : 'visually-hidden'}
        >${name}</span
      >`;
    return url
      ? html`<a class=${className} href=${url.href} title=${url.href} target="_blank" rel="noopener noreferrer"
          >${content}</a
        >`
      : html`<button type="button" class=${className} title=${name} @click=${() => this.#save(shown)}>
          ${content}
        </button>`;
  }

  #header(shown: Shown, canToggle: boolean) {
    const { file, label } = shown;
    const { fileSource, fileCopyPath } = this.#strings;
    const { asSource = false } = this.#choices;
    const toggle = iconButton(fileSource, Code, () => this.#choose({ asSource: !asSource }), { pressed: asSource });
    return html`<div part="header" class="toolbar">
      ${icon(label.shape)}
      <div class="title" title=${file.path ?? label.name}>
        <b class="truncate" dir="auto">${label.name}</b><span class="facts truncate" dir="auto">${label.facts}</span>
      </div>
      ${canToggle ? toggle : nothing} ${file.path ? copyButton(this.host, () => file.path!, fileCopyPath) : nothing}
      ${this.#downloadButton(shown, 'icon-button')}
    </div>`;
  }

  #tooLarge(size: number, limit: number): string {
    const { locale } = this.host;
    const rounded = [size, limit].map((bytes) => formatSize(bytes, locale));
    const [own, most] =
      rounded[0] === rounded[1] ? [size, limit].map((bytes) => `${formatExact(bytes, locale)} B`) : rounded;
    return this.#strings.previewTooLarge(own!, most!);
  }

  #remote({ file, label }: Shown, url: URL) {
    const strings = this.#strings;
    if (kindOf(file) !== 'image') {
      const load = passingButton(strings.previewLoadFrom(url.host), () => this.#choose({ allowed: url.href }));
      return placeholder(Globe, strings.previewRemote, undefined, load);
    }
    const origins = this.host.agent?.state.settings.get().imageOrigins ?? [];
    drawImage(this.host, this.#picture, { address: url.href, alt: label.name }, origins);
    return html`<div part="empty">${this.#picture}</div>`;
  }

  /** The content, or else what stands in its place. */
  #body(shown: Shown): { drawing?: Drawing; instead?: unknown; hasContent?: boolean; isLoading?: boolean } {
    const { file, source, label, doubts } = shown;
    const strings = this.#strings;
    const [kind, limit] = [kindOf(file), previewLimit(this.host.agent)];
    const refuse = (text: string) => ({
      instead: placeholder(label.shape, text, undefined, this.#downloadButton(shown, 'button')),
    });
    const pending = (outcome: 'loading' | 'failed', retry: () => void) => ({
      isLoading: outcome === 'loading',
      instead:
        outcome === 'loading'
          ? loading(strings.filesLoading)
          : placeholder(CircleAlert, strings.previewFailed, undefined, passingButton(strings.filesRetry, retry)),
    });
    if (!source) return refuse(strings.previewNoContent);
    if ((source.size ?? 0) > limit) return refuse(this.#tooLarge(source.size!, limit));
    if (kind === 'binary' || file.previewable === false) return refuse(strings.previewUnsupported);
    if (source.url && source.url.href !== this.#choices.allowed) return { instead: this.#remote(shown, source.url) };

    const content = this.#content.get(
      [this.#choices, source.version, source.from === 'backend' && doubts],
      source.read,
    );
    if (typeof content === 'string') return pending(content, this.#content.retry);
    const blob = content.value;
    if (blob.size > limit) return refuse(this.#tooLarge(blob.size, limit));
    const { asSource = false } = this.#choices;
    const drawn = this.#drawing.get([blob, kind, asSource], () => prepare(blob, file, kind, asSource));
    if (typeof drawn === 'string') return { ...pending(drawn, this.#drawing.retry), hasContent: true };
    return typeof drawn.value === 'string' ? refuse(strings[drawn.value]) : { drawing: drawn.value, hasContent: true };
  }

  #notes({ source, doubts }: Shown, drawing: Drawing | undefined) {
    const strings = this.#strings;
    const isCopy = source?.from === 'calls' || source?.from === 'given';
    const doubt = source?.outdated ? strings.previewOutdated : isCopy && doubts ? strings.previewMaybeOutdated : '';
    const remarks = [
      source?.from === 'calls' && !doubt && strings.previewRebuilt,
      drawing?.note && strings[drawing.note],
    ];
    const remark = drawing && remarks.filter(Boolean).join(' ');
    return html`<div role="status">
        ${doubt ? warning(doubt) : nothing}${this.#choices.saveFailed ? warning(strings.previewFailed) : nothing}
      </div>
      ${remark ? html`<p class="note" part="note">${remark}</p>` : nothing}`;
  }

  render() {
    const { host } = this;
    const session = host.sessionState;
    const selected = selectedIn(session, 'artifact');
    const file: PreviewFile | undefined = host.file ?? artifactsOf(session).find(({ id }) => id === selected);
    if (!file) {
      const { filesLoading, previewGone, previewNone } = this.#strings;
      if (selected && session?.loading.get()) return loading(filesLoading);
      return placeholder(FileSearch, selected ? previewGone : previewNone);
    }
    const key = [session?.key, file.id, file.path, file.name].join();
    if (key !== this.#choices.key) this.#choices = { key };
    const source = sourceOf(file, host.agent);
    const doubts = session ? laterSteps(fileStepsOf(session), file).length : 0;
    const shown = { file, source, doubts, label: labelOf(host, file, source) };
    const { drawing: latest, instead, hasContent, isLoading } = this.#body(shown);
    const drawnKey = [key, !!this.#choices.asSource].join();
    if (!isLoading || drawnKey !== this.#drawn?.key) this.#drawn = { key: drawnKey, drawing: latest };
    const { drawing } = this.#drawn;
    if (drawing?.styles) adoptStyles(host.renderRoot, drawing.styles);
    return html`${this.#header(shown, !!(drawing ?? hasContent) && hasSource(kindOf(file)))}${this.#notes(shown, drawing)}
      <div part="body" class="scroller" role="group" aria-label=${shown.label.name} tabindex="0" data-keeps-focus>
        ${drawing ? drawing.draw(shown.label.name) : instead}
      </div>`;
  }
}
