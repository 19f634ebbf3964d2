import { html, nothing } from 'lit';
import { Download, UnfoldVertical } from 'lucide';
import { icon } from '../../../theme/icon.js';
import { copyButton } from '../../base/copy-button.js';
import { download } from '../../base/download.js';
import { FileOpenEvent } from '../../base/events.js';
import type { BodyContext } from '../body.js';

export interface Section {
  readonly side: 'input' | 'output';
  /** Shown beside the label. */
  readonly about?: unknown;
  /** What copy and download give. */
  readonly text?: string;
  /** Prepares `text` for the clipboard. */
  readonly toCopy?: (text: string) => string;
  readonly extension?: string;
  readonly content?: unknown;
}

/** Whether a text may not fit a section, even a narrow one. */
const isLong = (text: string): boolean => text.length > 200 || text.split('\n').length > 6;

/** A labelled IN or OUT section. */
export function section({ host, call, strings, choices }: BodyContext, options: Section) {
  const { side, about, text, toCopy = String, extension = 'txt', content } = options;
  const label = side === 'input' ? strings.toolInput : strings.toolOutput;
  const expanded = choices.get<boolean>(side) ?? false;
  const action = (name: string, shape: typeof Download, act: () => void, pressed?: boolean) =>
    html`<button
      type="button"
      class="icon-button"
      aria-label=${name}
      title=${name}
      aria-pressed=${pressed ?? nothing}
      @click=${act}
    >
      ${icon(shape)}
    </button>`;
  const save = (): void => download(`${call.name || 'tool'}-${side}.${extension}`, text!);
  return html`<section part="section" class=${expanded ? 'expanded' : ''} role="group" aria-label=${label}>
    <div class="bar">
      <b>${label}</b><span class="about">${about}</span>
      ${text && content && isLong(text) ? action(strings.toolExpand(label), UnfoldVertical, () => choices.set(side, !expanded), expanded) : nothing}
      ${text ? copyButton(host, () => toCopy(text), strings.toolCopy(label)) : nothing}
      ${text && content ? action(strings.toolDownload(label), Download, save) : nothing}
    </div>
    ${content}
  </section>`;
}

/** A path that tells the host when it is clicked. */
export const pathButton = ({ host }: BodyContext, path: string | undefined) =>
  path
    ? html`<button
        type="button"
        class="link path truncate"
        title=${path}
        @click=${() => host.dispatchEvent(new FileOpenEvent({ path }))}
      >
        <bdi dir="ltr">${path}</bdi>
      </button>`
    : nothing;
