import { html, nothing } from 'lit';
import { consoleStrings } from '../../i18n/en/console.js';
import { modalStrings } from '../../i18n/en/modal.js';
import { tasksOf } from '../../model/selectors/tasks.js';
import type { SessionState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { seatOf } from '../base/composer-seat.js';
import { HostSlots } from '../base/host-slots.js';
import { live } from '../base/live.js';
import { modalStyles } from '../base/modal.js';
import { optionListStyles } from '../base/option-list.styles.js';
import { PaneLink, type Place } from '../base/pane-link.js';
import { select, selectedIn } from '../base/show-place.js';
import { shieldTyping } from '../base/typing.js';
import { View } from '../base/view.js';
import { confirmStyles } from '../pane/confirm.js';
import { countStyles } from '../pane/looks.js';
import type { AgentTaskPanel } from '../task-panel/task-panel.js';
import type TaskPanelView from '../task-panel/task-panel.view.js';
import { alignDialogs, column, type ColumnContent } from './columns.js';
import type { Workspace } from './commands.js';
import { confirmClear } from './confirm-clear.js';
import type { AgentConsole } from './console.js';
import { styles } from './console.styles.js';
import { dialogStyles } from './dialogs.styles.js';
import { header } from './header.js';
import { headerStyles } from './header.styles.js';
import { Layout, type Tab } from './layout.js';
import { Palette } from './palette.js';
import { pane, tabList, waitingBar } from './tabs.js';

const TAB_OF = { message: 'conversation', tool: 'conversation', trace: 'trace', task: 'tasks' } as const;

export default class ConsoleView extends View<AgentConsole> implements Workspace {
  static override styles = [
    controlStyles,
    modalStyles,
    optionListStyles,
    confirmStyles,
    countStyles,
    styles,
    headerStyles,
    dialogStyles,
  ];

  readonly #layout = new Layout(this.host);
  readonly #slots = new HostSlots(this.host);
  readonly #palette = new Palette(this.host, this);
  #clearing?: SessionState;
  /** Once there has been a task, the toast stays, so that it can tell of one in a session that was left. */
  #hadTask = false;
  #hadFocus = false;
  /** Where focus goes back to when the preview closes. */
  #opener?: HTMLElement;

  constructor(host: AgentConsole) {
    super(host);
    new PaneLink(host, (place) => this.#showPlace(place));
    shieldTyping(host.renderRoot);
    host.addEventListener('keydown', (event) => {
      const { key, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented, repeat } = event;
      if (!(ctrlKey || metaKey) || shiftKey || altKey || defaultPrevented || key.toLowerCase() !== 'k') return;
      event.preventDefault();
      event.stopPropagation();
      if (!repeat) this.#palette.toggle();
    });
  }

  /** Turns to a tab, and takes focus there. */
  show(tab: Tab): void {
    this.#layout.tab = tab;
    void this.host.updateComplete.then(() => {
      if (tab !== 'conversation') return this.query('#pane')?.focus();
      (seatOf(this.host.agent)?.taker ?? this.query('agent-chat'))?.focus();
    });
  }

  openSession(id?: string): void {
    void this.host.agent.openSession(id);
    this.#closeDrawers();
    this.show('conversation');
  }

  confirmClear(): void {
    this.#clearing = this.host.sessionState;
    this.host.requestUpdate();
  }

  #closeDrawers(): void {
    for (const drawer of this.host.renderRoot.querySelectorAll<HTMLDialogElement>('.modal:is(.start, .end)'))
      drawer.close();
  }

  #showPlace({ kind }: Place): boolean {
    if (kind === 'artifact') {
      let focused = this.host.shadowRoot!.activeElement;
      while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
      this.#opener = (focused as HTMLElement | null) ?? undefined;
    } else {
      this.#closeDrawers();
      this.#layout.tab = TAB_OF[kind];
      if (kind === 'task') void this.#focusTask();
    }
    return true;
  }

  /** The panel may not have been there to hear the link. */
  async #focusTask(): Promise<void> {
    await this.host.updateComplete;
    const view = await this.query<AgentTaskPanel>('agent-task-panel')?.view;
    (view as TaskPanelView | undefined)?.focusSelected();
  }

  #onSessionOpen(event: HTMLElementEventMap['agent-session-open']): void {
    // Waits until listeners further up have had their say.
    queueMicrotask(() => {
      this.#closeDrawers();
      if (!event.defaultPrevented && !event.detail.id) this.show('conversation');
    });
  }

  #sidebar(): ColumnContent | undefined {
    if (!this.#layout.isOpen('sidebar')) return undefined;
    return {
      label: this.host.localize(consoleStrings).consoleSessions,
      body: html`<agent-session-list @agent-session-open=${this.#onSessionOpen}></agent-session-list>`,
      close: () => this.#layout.setOpen('sidebar', false),
    };
  }

  #detail(): ColumnContent | undefined {
    const { host } = this;
    const session = host.sessionState;
    if (selectedIn(session, 'artifact') !== undefined) {
      return {
        label: host.localize(modalStrings).artifactPane,
        body: html`<agent-file-preview></agent-file-preview>`,
        close: () => {
          select(session, 'artifact', undefined);
          if (this.#layout.folds('detail')) this.#layout.setOpen('detail', false);
          this.#opener?.focus();
          this.#opener = undefined;
        },
      };
    }
    if (!this.#slots.has('detail') || !this.#layout.isOpen('detail')) return undefined;
    return {
      label: host.localize(consoleStrings).consoleDetails,
      body: html`<div class="own" tabindex="0"><slot name="detail"></slot></div>`,
      close: () => this.#layout.setOpen('detail', false),
    };
  }

  #panels(tab: Tab) {
    return html`<div class="panels">
      <div
        part="panel"
        id="conversation"
        role="tabpanel"
        aria-labelledby="tab-conversation"
        ?inert=${tab !== 'conversation'}
      >
        <agent-chat part="chat">${this.#slots.forChat()}</agent-chat>
        ${live(() => (this.host.sessionState?.messages.ids.length ? html`<agent-minimap></agent-minimap>` : nothing))}
      </div>
      ${
        tab === 'conversation'
          ? nothing
          : html`<div part="panel" id="pane" role="tabpanel" aria-labelledby="tab-${tab}" tabindex="-1">
              ${pane(tab)}
            </div>`
      }
      ${live(() => this.#toast())}
    </div>`;
  }

  #toast() {
    this.#hadTask ||= tasksOf(this.host.agent.state.current.get()).length > 0;
    return this.#hadTask ? html`<agent-task-toast></agent-task-toast>` : nothing;
  }

  #confirmation() {
    const onClose = (): void => {
      this.#clearing = undefined;
      this.host.requestUpdate();
    };
    return this.#clearing ? confirmClear(this.host, this.#clearing, onClose, () => this.show('conversation')) : nothing;
  }

  render() {
    const { host } = this;
    const layout = this.#layout;
    const { settings } = host.agent.state;
    if (settings.get().graph === undefined) settings.set({ ...settings.get(), graph: true });
    if (layout.isHidden) this.#dropDialogs();
    this.#hadFocus = !!host.shadowRoot!.activeElement;
    const [sidebar, detail] = [this.#sidebar(), this.#detail()];
    const sizes = layout.sizes({ sidebar: !!sidebar, detail: !!detail && !layout.folds('detail') });
    const togglesDetail = this.#slots.has('detail') && selectedIn(host.sessionState, 'artifact') === undefined;
    // A click on any blank spot keeps focus inside, and so the palette's shortcut working.
    return html`<div class="frame" tabindex="-1">
      ${column(host, layout, 'sidebar', sizes.sidebar, sidebar)}
      <div class="main">
        ${header(host, layout, togglesDetail, this.#palette.toggle)} ${tabList(host, layout)}
        ${waitingBar(host, layout, () => this.show('conversation'))} ${this.#panels(layout.tab)}
      </div>
      ${column(host, layout, 'detail', sizes.detail, detail)} ${this.#palette.render()} ${this.#confirmation()}
    </div>`;
  }

  override updated(): void {
    const focused = this.host.shadowRoot!.activeElement;
    // What had focus has been folded away or left on another tab.
    if (this.#hadFocus && (!focused || focused.closest('[inert]'))) this.query(`#tab-${this.#layout.tab}`)?.focus();
    this.#palette.updated();
    alignDialogs(this.host);
  }

  override disconnected(): void {
    this.#dropDialogs();
  }

  #dropDialogs(): void {
    this.#palette.drop();
    this.#clearing = undefined;
  }
}
