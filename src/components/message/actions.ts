import { html, nothing } from 'lit';
import { Clock, Pencil, RefreshCw, ThumbsDown, ThumbsUp, type IconNode } from 'lucide';
import { chatStrings } from '../../i18n/en/chat.js';
import { messageStrings } from '../../i18n/en/message.js';
import { runMessages } from '../../model/selectors/runs.js';
import { messageText } from '../../model/selectors/transcript.js';
import { icon } from '../../theme/icon.js';
import { copyButton } from '../base/copy-button.js';
import { iconButton } from '../base/icon-button.js';
import { drawEditor, editOf, startEdit } from './editor.js';
import { RateEvent, RegenerateEvent } from './events.js';
import { handOnFocus } from './hand-on-focus.js';
import { isIdle, isLatest, isOnShow, type Row } from './row.js';
import { drawTime } from './time.js';

export function promptActions(row: Row, awake: boolean): unknown {
  const { host, agent, message } = row;
  const strings = host.localize(messageStrings);
  const { queued, createdAt } = message.info.get();
  const editable = !queued && agent.can('revert') && isOnShow(row);
  const editing = editable && !!editOf(row);
  host.setState('queued', !!queued);
  host.setState('editing', editing);
  if (editing) return drawEditor(row);
  const text = (): string => messageText(message);
  const controls = () =>
    html`<span class="actions quiet">
      ${drawTime(createdAt, host.locale)} ${text() ? copyButton(host, text, strings.copyPrompt) : nothing}
      ${editable ? iconButton(strings.editPrompt, Pencil, () => startEdit(row), { part: 'edit' }) : nothing}
    </span>`;
  return [
    awake ? controls() : nothing,
    queued ? html`<span part="queued">${icon(Clock)}${strings.promptQueued}</span>` : nothing,
  ];
}

function ratingButtons({ host, agent, message }: Row): unknown {
  const strings = host.localize(messageStrings);
  const { id, rating } = message.info.get();
  const button = (verdict: 'good' | 'bad', label: string, shape: IconNode) => {
    const next = rating === verdict ? 'none' : verdict;
    const rate = (): void => {
      if (host.dispatchEvent(new RateEvent(id, next))) void agent.rate(id, next);
    };
    return iconButton(label, shape, rate, { part: 'rate', pressed: rating === verdict });
  };
  return [button('good', strings.rateGood, ThumbsUp), button('bad', strings.rateBad, ThumbsDown)];
}

/** Rows whose answer is being asked for again, so that a double click asks once. */
const regenerating = new WeakSet<object>();

async function regenerate({ host, agent, message }: Row): Promise<void> {
  handOnFocus(host);
  if (regenerating.has(host) || !host.dispatchEvent(new RegenerateEvent(message.info.get().id))) return;
  regenerating.add(host);
  await agent.regenerate();
  regenerating.delete(host);
}

/** All that the agent wrote in the run. */
const answerText = ({ session, message }: Row): string =>
  runMessages(session, message)
    .filter(({ info }) => info.get().role === 'assistant')
    .map(messageText)
    .filter(Boolean)
    .join('\n\n');

/** Those of the latest answer, and of one that is rated, stay in sight. */
export function answerActions(row: Row, awake: boolean): unknown {
  const { host, agent, message } = row;
  const { role, rating = 'none', createdAt } = message.info.get();
  const latest = isLatest(row);
  const stays = latest || rating !== 'none';
  if (!awake && !stays) return nothing;
  const isAnswer = role === 'assistant';
  const repeatable = latest && agent.can('regenerate') && isOnShow(row) && isIdle(row);
  const label = host.localize(messageStrings).regenerateAnswer;
  return html`<span class="actions ${stays ? '' : 'quiet'}">
    ${isAnswer ? drawTime(createdAt, host.locale) : nothing}
    ${repeatable ? iconButton(label, RefreshCw, () => regenerate(row), { part: 'regenerate' }) : nothing}
    ${isAnswer && agent.can('rate') && isOnShow(row) ? ratingButtons(row) : nothing}
    ${answerText(row) ? copyButton(host, () => answerText(row), host.localize(chatStrings).copyAnswer) : nothing}
  </span>`;
}
