import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { until } from 'lit/directives/until.js';
import { CircleAlert, FileText, LoaderCircle, RotateCw, X } from 'lucide';
import type { Attachment, DraftFiles } from '../../controllers/draft-files.js';
import type { Refusal } from '../../controllers/file-limits.js';
import { composerStrings } from '../../i18n/en/composer.js';
import { formatSize } from '../../i18n/format.js';
import { icon } from '../../theme/icon.js';
import { drawPicture } from '../attachment/picture.js';
import type { AgentComposer } from './composer.js';

function explain(host: AgentComposer, refusal: Refusal): string {
  const strings = host.localize(composerStrings);
  const { name } = refusal;
  switch (refusal.reason) {
    case 'size':
      return strings.attachTooLarge(name, formatSize(refusal.limit, host.locale));
    case 'count':
      return strings.attachTooMany(name, refusal.limit);
    case 'type':
      return strings.attachWrongType(name, refusal.accept.split(/\s*,\s*/).join(', '));
    case 'folder':
      return strings.attachFolder(name);
  }
}

/** A button that goes away when pressed, and so hands the focus to the text. */
function action(host: AgentComposer, className: string, label: string, act: () => void, shape = X) {
  const press = (): void => {
    host.focus({ preventScroll: true });
    act();
  };
  return html`<button type="button" class=${className} aria-label=${label} title=${label} @click=${press}>
    ${icon(shape)}
  </button>`;
}

const picture = (thumbnail: string, name: string) =>
  until(
    drawPicture(thumbnail).then(
      (canvas) => Object.assign(canvas, { ariaLabel: name }),
      () => icon(FileText),
    ),
  );

function card(host: AgentComposer, draft: DraftFiles, { id, name, size, status, thumbnail }: Attachment) {
  const strings = host.localize(composerStrings);
  const note = {
    uploading: strings.attachUploading,
    ready: size === undefined ? '' : formatSize(size, host.locale),
    failed: strings.attachFailed,
    lost: strings.attachLost,
  }[status];
  const sign = {
    uploading: () => icon(LoaderCircle, 'spinner'),
    ready: () => (thumbnail ? nothing : icon(FileText)),
    failed: () => action(host, 'retry', strings.attachRetry(name), () => draft.retry(id), RotateCw),
    lost: () => icon(CircleAlert),
  }[status]();
  return html`<li part="attachment" class="${status} ${thumbnail ? 'picture' : ''}" title=${name}>
    ${guard([thumbnail], () => (thumbnail ? picture(thumbnail, name) : nothing))}
    <span class="sign">${sign}</span>
    <span class=${thumbnail ? 'visually-hidden' : 'facts'}>
      <bdi class="truncate">${name}</bdi><bdi class="note truncate">${note}</bdi>
    </span>
    ${action(host, 'remove', strings.attachRemove(name), () => draft.remove(id))}
  </li>`;
}

/** A draft's attachments, and why any of them was refused or cannot be sent. */
export function attachmentStrip(host: AgentComposer, draft: DraftFiles) {
  const strings = host.localize(composerStrings);
  const { list } = draft;
  const refusals = draft.refusals.get().map((refusal) => explain(host, refusal));
  const faults = list.flatMap(({ name, status, cause = '' }) => {
    if (status === 'failed') return strings.attachFailedBecause(name, cause);
    return status === 'lost' ? strings.attachLostBecause(name) : [];
  });
  const cards = repeat(
    list,
    ({ id }) => id,
    (attachment) => card(host, draft, attachment),
  );
  const allReady = list.length > 0 && list.every(({ status }) => status === 'ready');
  return html`${
      list.length
        ? html`<ul part="attachments" aria-label=${strings.attachList}>
            ${cards}
          </ul>`
        : nothing
    }
    <div class="faults">
      <div role="alert">${[...refusals, ...faults].map((text) => html`<p>${text}</p>`)}</div>
      ${refusals.length ? action(host, 'icon-button', strings.attachDismiss, () => draft.refusals.set([])) : nothing}
    </div>
    <span class="visually-hidden" role="status">${allReady ? strings.attachReady(list.length) : nothing}</span>`;
}
