import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Bell, BellRing, ListChecks } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { fileStrings } from '../../i18n/en/file.js';
import { taskStrings } from '../../i18n/en/task.js';
import { formatDuration, formatExact } from '../../i18n/format.js';
import { durationOf } from '../../model/selectors/stats.js';
import { tasksOf, taskUsage, type SessionTask } from '../../model/selectors/tasks.js';
import type { SessionState } from '../../model/state.js';
import { addUsage, type Usage } from '../../model/usage.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { icon } from '../../theme/icon.js';
import { progressStyles } from '../../theme/progress.styles.js';
import { rowStyles } from '../../theme/row.styles.js';
import { disclosure } from '../base/disclosure.js';
import { live } from '../base/live.js';
import { PaneLink } from '../base/pane-link.js';
import { select, selectedIn } from '../base/show-place.js';
import { View } from '../base/view.js';
import { countStyles } from '../pane/looks.js';
import { loading, placeholder } from '../pane/pane.js';
import { warning } from '../pane/warning.js';
import { paneStyles } from '../pane/pane.styles.js';
import { canNotify, chooseNotifications, wantsNotifications } from '../task-toast/desktop.js';
import { kindName, phasesOf, taskDetails, usageText } from './task-details.js';
import { statusIcon, statusName, statusStyles, taskName } from './task-looks.js';
import type { AgentTaskPanel } from './task-panel.js';
import { styles } from './task-panel.styles.js';

/** Finished tasks are drawn this many at a time. */
const PAGE = 100;

export default class TaskPanelView extends View<AgentTaskPanel> {
  static override styles = [rowStyles, progressStyles, controlStyles, statusStyles, paneStyles, countStyles, styles];

  #ownSelection?: string;
  #limit = PAGE;
  #isBlocked = false;
  /** What to do for the selected task once it is drawn. */
  #arrival?: 'scroll' | 'focus' = 'scroll';
  #focused?: Element | null;

  constructor(host: AgentTaskPanel) {
    super(host);
    new PaneLink(host, ({ kind }) => {
      if (kind !== 'task' || host.tasks) return false;
      this.focusSelected();
      return true;
    });
  }

  focusSelected(): void {
    this.#arrival = 'focus';
    this.host.requestUpdate();
  }

  get #session(): SessionState | undefined {
    return this.host.tasks ? undefined : this.host.sessionState;
  }

  get #selected(): string | undefined {
    return this.#session ? selectedIn(this.#session, 'task') : this.#ownSelection;
  }

  #time(task: SessionTask) {
    const { locale } = this.host;
    const { status, startedAt } = task;
    if (status === 'running')
      return startedAt ? live(() => formatDuration(tickingNow() - startedAt, locale, true)) : nothing;
    const duration = durationOf(task);
    return duration ? formatDuration(duration, locale) : nothing;
  }

  #item(task: SessionTask) {
    const { host } = this;
    const open = task.id === this.#selected;
    const toggle = (opens: boolean): void => {
      select(this.#session, 'task', (this.#ownSelection = opens ? task.id : undefined));
      host.requestUpdate();
    };
    const phases = phasesOf(task);
    const done = phases.filter(({ status }) => status === 'completed').length;
    const progress = html`<span class="phases" aria-hidden="true"
        ><progress max=${phases.length} .value=${done}></progress>${done}/${phases.length}</span
      >
      <span class="visually-hidden">${host.localize(taskStrings).taskPhaseProgress(done, phases.length)}</span>`;
    const isQuiet = task.status === 'running' || task.status === 'completed';
    const header = html`${statusIcon(task.status)}
      <span class="name truncate" dir="auto">${taskName(host, task)}</span>
      <span class="kind">${kindName(host, task)}</span>
      <span class="meta">
        ${phases.length ? progress : nothing}
        <span class=${isQuiet ? 'visually-hidden' : ''}>${statusName(host, task.status)}</span>
        <span>${this.#time(task)}</span>
      </span>`;
    return html`<div part="item" class=${open ? 'selected' : ''}>
      ${disclosure(open, toggle, header)}${open ? taskDetails(host, this.#session, task) : nothing}
    </div>`;
  }

  #heading(group: 'tasksRunning' | 'tasksFinished', count: number) {
    const { host } = this;
    return html`<h3 part="heading">
      ${host.localize(taskStrings)[group]} <span class="count ${group}">${formatExact(count, host.locale)}</span>
    </h3>`;
  }

  #notifySwitch() {
    const { host } = this;
    const state = host.agent?.state;
    if (!state || !canNotify()) return nothing;
    const { taskNotify, taskNotifyHint } = host.localize(taskStrings);
    const on = wantsNotifications(state);
    const toggle = async (): Promise<void> => {
      this.#isBlocked = !(await chooseNotifications(state, !on));
      host.requestUpdate();
    };
    return html`<button type="button" class="icon-button" aria-pressed=${on} title=${taskNotifyHint} @click=${toggle}>
      ${icon(on ? BellRing : Bell)}${taskNotify}
    </button>`;
  }

  #list(tasks: readonly SessionTask[]) {
    const running = tasks.filter(({ status }) => status === 'running');
    const finished = tasks.filter(({ status }) => status !== 'running').reverse();
    finished.sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
    const selected = this.#selected;
    const shown = finished.filter(({ id }, index) => index < this.#limit || id === selected);
    const showMore = ({ target }: Event): void => {
      (target as Element).previousElementSibling?.querySelector('button')?.focus();
      this.#limit += PAGE;
      this.host.requestUpdate();
    };
    // One list for both groups, so that a task keeps its row, and with it focus, when it ends.
    const rows = [
      ...(running.length ? (['tasksRunning', ...running] as const) : []),
      ...(finished.length ? (['tasksFinished', ...shown] as const) : []),
    ];
    return html`${repeat(
      rows,
      (row) => (typeof row === 'string' ? row : `task:${row.id}`),
      (row) =>
        typeof row === 'string'
          ? this.#heading(row, (row === 'tasksRunning' ? running : finished).length)
          : this.#item(row),
    )}
    ${shown.length < finished.length ? html`<button type="button" class="button more" @click=${showMore}>${this.host.localize(taskStrings).tasksShowMore}</button>` : nothing}`;
  }

  render() {
    const { host } = this;
    const strings = host.localize(taskStrings);
    const session = this.#session;
    const tasks = host.tasks ?? (session ? tasksOf(session) : []);
    const total = tasks.reduce<Usage | undefined>((sum, task) => addUsage(sum, taskUsage(session, task)), undefined);
    const empty = session?.loading.get()
      ? loading(host.localize(fileStrings).filesLoading)
      : placeholder(ListChecks, strings.tasksEmptyHint, strings.tasksEmpty);
    this.#focused = host.shadowRoot?.activeElement;
    const [usage, notify] = [usageText(host, total), this.#notifySwitch()];
    return html`<div part="toolbar" class="toolbar" ?hidden=${!usage && notify === nothing}>
        <span dir="auto">${usage}</span>${notify}
      </div>
      ${this.#isBlocked ? html`<div role="alert">${warning(strings.taskNotifyBlocked)}</div>` : nothing}
      ${tasks.length ? html`<div class="scroller">${this.#list(tasks)}</div>` : empty}`;
  }

  override updated(): void {
    const { host } = this;
    if (this.#focused instanceof HTMLElement && !host.shadowRoot?.activeElement)
      this.#focused.focus({ preventScroll: true });
    const arrival = this.#arrival;
    this.#arrival = undefined;
    if (!arrival) return;
    // A console shows this pane in an update of its own.
    requestAnimationFrame(() => {
      const item = this.query('.selected');
      const list = item?.parentElement;
      if (list) list.scrollTop = item.offsetTop - list.clientHeight / 4;
      if (arrival === 'focus') item?.querySelector('button')?.focus();
    });
  }
}
