import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { X } from 'lucide';
import { noticeStrings } from '../../i18n/en/notice.js';
import { taskStrings } from '../../i18n/en/task.js';
import type { SessionTask } from '../../model/selectors/tasks.js';
import type { AgentState, SessionState } from '../../model/state.js';
import { color, font, radius, space, token } from '../../theme/tokens.js';
import { seatOf } from '../base/composer-seat.js';
import { showPlace } from '../base/show-place.js';
import { View } from '../base/view.js';
import { statusIcon, statusStyles, taskName } from '../task-panel/task-looks.js';
import { iconButton } from '../base/icon-button.js';
import { notifyDesktop } from './desktop.js';
import type { AgentTaskToast } from './task-toast.js';
import { watchTasks } from './task-watch.js';

const SHOWN_MS = 8000;
const MOST = 3;

const styles = css`
  :host {
    position: fixed;
    inset-block-start: ${space(14)};
    inset-inline-end: ${space(3)};
    z-index: 1000;
    inline-size: ${token('task-toast-width', '320px')};
    max-inline-size: calc(100% - ${space(6)});
  }
  [part='item'] {
    display: flex;
    align-items: start;
    margin-block-end: ${space(2)};
    padding: ${space(1.5)};
    border: 1px solid ${color.border};
    border-radius: ${radius.large};
    background: ${color.background};
    box-shadow: 0 4px 16px ${color.shadow};
    font-size: ${font.small};
    animation: fade-in 0.15s;
  }
  .show {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: ${space(2)};
    padding: ${space(0.75)} ${space(1.5)};
    border-radius: ${radius.small};
    font-weight: 500;
  }
  .truncate {
    grid-column: 2;
    justify-self: start;
    max-inline-size: 100%;
    color: ${color.muted};
    font-weight: 400;
  }
  .show:hover {
    background: ${color.hover};
  }
  @media print {
    :host {
      display: none;
    }
  }
`;

interface Toast {
  readonly session: SessionState;
  readonly task: SessionTask;
  timer?: ReturnType<typeof setTimeout>;
}

export default class TaskToastView extends View<AgentTaskToast> {
  static override styles = [statusStyles, styles];

  #toasts: Toast[] = [];
  #state?: AgentState;
  #stop?: () => void;
  #cameFrom?: EventTarget | null;

  #heading({ task }: Toast): string {
    return this.host.localize(taskStrings)[task.status === 'failed' ? 'taskToastFailed' : 'taskToastCompleted'];
  }

  readonly #add = (session: SessionState, task: SessionTask): void => {
    const { host } = this;
    const toast: Toast = { session, task };
    this.#toasts.push(toast);
    if (!host.shadowRoot?.activeElement) this.#toasts.slice(0, -MOST).forEach((old) => this.#remove(old));
    this.#expire(toast);
    const options = { body: taskName(host, task), tag: `${session.id}/${task.id}`, lang: host.locale };
    notifyDesktop(this.#state!, this.#heading(toast), options, () => void this.#show(toast));
    host.requestUpdate();
  };

  /** A toast stays while it is being read, or cannot be seen. */
  #expire(toast: Toast): void {
    const wasHidden = document.hidden;
    toast.timer = setTimeout(() => {
      if (wasHidden || document.hidden || this.host.matches(':hover,:focus-within')) this.#expire(toast);
      else this.#remove(toast);
    }, SHOWN_MS);
  }

  #remove(toast: Toast): void {
    clearTimeout(toast.timer);
    this.#toasts = this.#toasts.filter((other) => other !== toast);
    this.host.requestUpdate();
  }

  #dismiss(toast: Toast): void {
    const { host } = this;
    if (host.shadowRoot?.activeElement && this.#cameFrom instanceof HTMLElement) this.#cameFrom.focus();
    if (host.shadowRoot?.activeElement) seatOf(host.agent)?.focusComposer();
    this.#remove(toast);
  }

  async #show(toast: Toast): Promise<void> {
    const { agent } = this.host;
    this.#dismiss(toast);
    if (agent?.state.sessions.get(toast.session.id) !== toast.session) return;
    void agent.openSession(toast.session.id);
    await showPlace(this.host, { kind: 'task', id: toast.task.id });
  }

  readonly #onFocus = ({ relatedTarget }: FocusEvent): void => {
    if (!this.host.renderRoot.contains(relatedTarget as Node | null)) this.#cameFrom = relatedTarget;
  };

  render() {
    const { host } = this;
    const { dismiss } = host.localize(noticeStrings);
    // Not those of a session that was deleted, or of a user who has signed out.
    const toasts = this.#toasts.filter(({ session }) => host.agent?.state.sessions.get(session.id) === session);
    return html`<div role="status" aria-atomic="false" @focusin=${this.#onFocus}>
      ${repeat(
        toasts,
        (toast) => toast,
        (toast) =>
          html`<div part="item">
            <button type="button" class="show" @click=${() => this.#show(toast)}>
              ${statusIcon(toast.task.status)}<span>${this.#heading(toast)}</span>
              <span class="truncate" dir="auto">${taskName(host, toast.task)}</span>
            </button>
            ${iconButton(dismiss, X, () => this.#dismiss(toast))}
          </div>`,
      )}
    </div>`;
  }

  override updated(): void {
    const state = this.host.isConnected ? this.host.agent?.state : undefined;
    if (state === this.#state) return;
    this.disconnected();
    this.#state = state;
    this.#stop = state && watchTasks(state, this.#add);
  }

  override disconnected(): void {
    this.#stop?.();
    this.#state = this.#stop = undefined;
    for (const toast of this.#toasts) this.#remove(toast);
  }
}
