import { html, nothing } from 'lit';
import { CircleAlert, ListTodo } from 'lucide';
import { sessionStrings } from '../../i18n/en/session.js';
import { todoStrings } from '../../i18n/en/todo.js';
import { isActive } from '../../model/records.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { lastWords, sessionTitle, todoProgress } from '../../model/selectors/sessions.js';
import { isImported } from '../../model/selectors/transcript.js';
import type { SessionState } from '../../model/state.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';
import type { Entry } from './session-index.js';

const formats = new Map<string, Intl.DateTimeFormat>();

function timeOf({ updatedAt, group }: Entry, lang: string): string {
  const date = new Date(updatedAt || NaN);
  if (Number.isNaN(date.getTime())) return '';
  const isRecent = group === 'sessionsToday' || group === 'sessionsYesterday';
  const isOld = group === 'sessionsOlder' && date.getFullYear() !== new Date().getFullYear();
  // No more than two fields, which leaves the line to the title.
  const options: Intl.DateTimeFormatOptions = isRecent
    ? { timeStyle: 'short' }
    : { month: 'short', [isOld ? 'year' : 'day']: 'numeric' };
  const key = `${lang} ${isRecent} ${isOld}`;
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(lang, options));
  return formats.get(key)!.format(date);
}

export const titleOf = (host: AgentElement, session: SessionState): string =>
  sessionTitle(session) ?? host.localize(sessionStrings).sessionUntitled;

function status(host: AgentElement, session: SessionState) {
  const strings = host.localize(sessionStrings);
  const progress = todoProgress(session);
  const needsYou = !!host.agent && requestsOf(host.agent.state, session).length > 0;
  const run = session.run.get();
  const runs = isActive(run) && run.status !== 'suspended';
  const mark = needsYou
    ? html`<span class="mark needs-you">${icon(CircleAlert)}${strings.sessionNeedsYou}</span>`
    : runs
      ? html`<span class="mark"
          ><span class="dot"></span
          ><span class=${progress ? 'visually-hidden' : ''}>${strings.sessionRunning}</span></span
        >`
      : undefined;
  if (!progress) return mark ?? html`<span class="truncate" dir="auto">${lastWords(session)}</span>`;
  const { completed, total } = progress;
  return html`${mark ?? nothing}<span class="mark" aria-hidden="true">${icon(ListTodo)}${completed}/${total}</span>
    <span class="visually-hidden">${host.localize(todoStrings).planProgress(completed, total)}</span>`;
}

/** The two lines of a session's row. */
export function sessionSummary(host: AgentElement, entry: Entry) {
  const { session } = entry;
  const title = titleOf(host, session);
  const model = session.info.get().model ?? session.messages.last?.info.get().model;
  const origin = isImported(session) ? host.localize(sessionStrings).sessionImported : model?.split('/').at(-1);
  return html`<span class="line">
      <span class="title truncate" dir="auto" title=${title}>${title}</span>
      <span class="time"><bdi>${timeOf(entry, host.locale)}</bdi></span>
    </span>
    <span class="line second">
      ${status(host, session)} ${origin ? html`<span class="model truncate">${origin}</span>` : nothing}
    </span>`;
}
