import { html, nothing } from 'lit';
import { messageStrings } from '../../i18n/en/message.js';
import { Cell } from '../../model/reactive.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import { editKey } from './edit-key.js';
import { EditEvent } from './events.js';
import { handOnFocus } from './hand-on-focus.js';
import { attachmentsOf, resend } from './resend.js';
import { isIdle, type Row } from './row.js';

type Progress = Cell<'sending' | 'failed' | undefined>;

const progresses = new WeakMap<MessageState, Progress>();
const shielded = new WeakSet<Node>();

function progressOf({ message }: Row): Progress {
  if (!progresses.has(message)) progresses.set(message, new Cell(undefined));
  return progresses.get(message)!;
}

/** The edit under way. It is kept in the session, so that it outlives the row and a reload. */
export const editOf = ({ session, message }: Row) =>
  session.memory.get(editKey(message)) as { text: string } | undefined;

const keep = ({ session, message }: Row, text: string): void => session.memory.set(editKey(message), { text });

async function focusOnceDrawn({ host }: Row, selector: string): Promise<void> {
  host.awake = true;
  host.requestUpdate();
  await host.updateComplete;
  const control = host.renderRoot.querySelector<HTMLElement>(selector);
  control?.focus();
  if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
}

export function startEdit(row: Row): void {
  keep(row, messageText(row.message));
  progressOf(row).set(undefined);
  void focusOnceDrawn(row, 'textarea');
}

function cancel(row: Row): void {
  if (progressOf(row).get() === 'sending') return;
  row.session.memory.delete(editKey(row.message));
  void focusOnceDrawn(row, '[part=edit]');
}

const canSubmit = (row: Row): boolean =>
  isIdle(row) &&
  progressOf(row).get() !== 'sending' &&
  (!!editOf(row)?.text.trim() || attachmentsOf(row.message).some(({ url }) => url));

async function submit(row: Row): Promise<void> {
  const { host, session, message } = row;
  const text = editOf(row)?.text ?? '';
  if (!canSubmit(row) || !host.dispatchEvent(new EditEvent(message.info.get().id, text))) return;
  progressOf(row).set('sending');
  handOnFocus(host);
  const done = await resend(row, text);
  progressOf(row).set(done ? undefined : 'failed');
  if (done) session.memory.delete(editKey(message));
  else await focusOnceDrawn(row, 'textarea');
}

function onKeyDown(row: Row, event: KeyboardEvent): void {
  if (event.key === 'Escape' && !event.isComposing) cancel(row);
  else if (isEnter(event) && !event.shiftKey) void submit(row);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function drawEditor(row: Row): unknown {
  const { host, message } = row;
  const strings = host.localize(messageStrings);
  const text = editOf(row)?.text ?? '';
  const progress = progressOf(row).get();
  const sending = progress === 'sending';
  const lost = attachmentsOf(message).flatMap(({ url, name, path, mediaType }) =>
    url ? [] : (name ?? path ?? mediaType ?? ''),
  );
  adoptStyles(host.renderRoot, [controlStyles]);
  if (!shielded.has(host)) shieldTyping(host.renderRoot);
  shielded.add(host);
  const note =
    progress === 'failed' ? strings.editFailed : sending || isIdle(row) ? strings.editReplaces : strings.editWaits;
  return html`<div part="editor">
    <textarea
      dir="auto"
      rows="3"
      aria-label=${strings.editPrompt}
      aria-describedby="note"
      ?readonly=${sending}
      .value=${text}
      @input=${({ target }: InputEvent) => keep(row, (target as HTMLTextAreaElement).value)}
      @keydown=${(event: KeyboardEvent) => onKeyDown(row, event)}
    ></textarea>
    <span id="note" class=${progress ?? ''} role="status">
      ${note}
      ${lost.length ? html`<b>${strings.editLeavesOut(new Intl.ListFormat(host.locale).format(lost))}</b>` : nothing}
    </span>
    <span class="choices"
      ><button type="button" class="button" aria-disabled=${sending} @click=${() => cancel(row)}>
        ${strings.editCancel}
      </button>
      <button type="button" class="button primary" aria-disabled=${!canSubmit(row)} @click=${() => submit(row)}>
        ${strings.editSubmit}
      </button></span
    >
  </div>`;
}
