import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { Pencil, Trash2 } from 'lucide';
import { sessionStrings } from '../../i18n/en/session.js';
import { sessionTitle } from '../../model/selectors/sessions.js';
import { isImported } from '../../model/selectors/transcript.js';
import type { SessionState } from '../../model/state.js';
import { isEnter } from '../base/typing.js';
import { explain } from '../notices/explain.js';
import { confirmation } from '../pane/confirm.js';
import { iconButton } from '../base/icon-button.js';
import type { AgentSessionList } from './session-list.js';
import { titleOf } from './session-summary.js';

const selectAll = (field?: Element): void =>
  queueMicrotask(() => {
    if (!(field instanceof HTMLInputElement)) return;
    field.focus();
    field.select();
  });

/** Renames a session in its row, and deletes one after asking. */
export class SessionEditor {
  renaming?: SessionState;
  /** Why the last change did not happen. */
  failure?: string;
  #name = '';
  #doomed?: SessionState;

  constructor(private readonly host: AgentSessionList) {}

  #can(method: 'renameSession' | 'deleteSession', session: SessionState): boolean {
    const { agent, sessions } = this.host;
    return !!agent && !sessions && (agent.can(method) || !agent.can('loadSession') || isImported(session));
  }

  /** It may go while it is being edited: at a logout, or when another tab deletes it. */
  #exists(session: SessionState | undefined): session is SessionState {
    return !!session && this.host.agent?.state.sessions.get(session.id) === session;
  }

  startRename(session: SessionState, name = sessionTitle(session) ?? ''): void {
    if (!this.#can('renameSession', session)) return;
    [this.renaming, this.#name] = [session, name];
    this.host.requestUpdate();
  }

  askToDelete(session: SessionState): void {
    if (!this.#can('deleteSession', session)) return;
    this.#doomed = session;
    this.host.requestUpdate();
  }

  /** The backend's reason is in a session that may not be on show, so it moves here. */
  #report(session: SessionState, failure: 'sessionRenameFailed' | 'sessionDeleteFailed' | undefined): void {
    if (!this.#exists(session)) failure = undefined;
    const notice = failure && session.notices.get('error');
    if (notice) session.notices.delete(notice.id);
    this.failure =
      failure && `${this.host.localize(sessionStrings)[failure]} ${notice ? explain(this.host, notice).summary : ''}`;
    this.host.requestUpdate();
  }

  async #endRename(keeps: boolean): Promise<void> {
    const [session, name] = [this.renaming, this.#name.trim()];
    this.renaming = undefined;
    this.host.requestUpdate();
    if (!this.#exists(session) || !keeps || !name || name === sessionTitle(session)) return;
    const done = await this.host.agent?.renameSession(session.id, name);
    this.#report(session, done ? undefined : 'sessionRenameFailed');
    // What was typed comes back, unless the user has moved on.
    if (!done && !this.renaming && this.host.matches(':focus-within')) this.startRename(session, name);
  }

  async #delete(session: SessionState): Promise<void> {
    const done = await this.host.agent?.deleteSession(session.id);
    this.#report(session, done ? undefined : 'sessionDeleteFailed');
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (!isEnter(event) && (event.key !== 'Escape' || event.isComposing)) return;
    // Nor may this Escape close a drawer around the list.
    event.preventDefault();
    event.stopPropagation();
    void this.#endRename(event.key === 'Enter');
  };

  /** A row that moves while the list is drawn, or a window that loses focus, does not end the edit. */
  readonly #onBlur = ({ target }: Event): void =>
    queueMicrotask(() => {
      if (this.host.shadowRoot?.activeElement !== target) void this.#endRename(true);
    });

  field() {
    return html`<input
      class="field rename"
      dir="auto"
      aria-label=${this.host.localize(sessionStrings).sessionName}
      .value=${this.#name}
      ${ref(selectAll)}
      @input=${(event: Event) => (this.#name = (event.target as HTMLInputElement).value)}
      @keydown=${this.#onKey}
      @blur=${this.#onBlur}
    />`;
  }

  actions(session: SessionState, tabIndex: number) {
    const strings = this.host.localize(sessionStrings);
    const offered = (
      [
        ['renameSession', strings.sessionRename, Pencil, () => this.startRename(session)],
        ['deleteSession', strings.sessionDelete, Trash2, () => this.askToDelete(session)],
      ] as const
    ).filter(([method]) => this.#can(method, session));
    const buttons = offered.map(([, label, shape, act]) => iconButton(label, shape, act, { tabindex: tabIndex }));
    return buttons.length ? html`<span class="actions">${buttons}</span>` : nothing;
  }

  dialog() {
    const [{ host }, session] = [this, this.#doomed];
    if (!this.#exists(session)) return nothing;
    const strings = host.localize(sessionStrings);
    const onClose = (): void => {
      this.#doomed = undefined;
      host.requestUpdate();
    };
    return confirmation(host, {
      heading: strings.sessionDeleteHeading,
      warning: strings.sessionDeleteWarning(titleOf(host, session)),
      cancel: strings.sessionKeep,
      confirm: strings.sessionDelete,
      onConfirm: () => this.#delete(session),
      onClose,
    });
  }
}
