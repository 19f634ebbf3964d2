import { html, nothing } from 'lit';
import { Download, UnfoldVertical } from 'lucide';
import { copyButton } from '../../base/copy-button.js';
import { download } from '../../base/download.js';
import { FileOpenEvent } from '../../base/events.js';
import type { BodyContext } from '../body.js';
import { iconButton } from '../../base/icon-button.js';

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
  const save = (): void => download(`${call.name || 'tool'}-${side}.${extension}`, text!);
  return html`<section part="section" class=${expanded ? 'expanded' : ''} role="group" aria-label=${label}>
    <div class="bar">
      <b>${label}</b><span class="about">${about}</span>
      ${text && content && isLong(text) ? iconButton(strings.toolExpand(label), UnfoldVertical, () => choices.set(side, !expanded), { pressed: expanded }) : nothing}
      ${text ? copyButton(host, () => toCopy(text), strings.toolCopy(label)) : nothing}
      ${text && content ? iconButton(strings.toolDownload(label), Download, save) : nothing}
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
