import { html, nothing } from 'lit';
import { Search } from 'lucide';
import { consoleStrings } from '../../i18n/en/console.js';
import { toProblem } from '../../model/problem.js';
import { untracked } from '../../model/reactive.js';
import { icon } from '../../theme/icon.js';
import { BubblingEvent } from '../base/events.js';
import { modal } from '../base/modal.js';
import { filterOptions, OptionList } from '../base/option-list.js';
import { listCommands, listSessions, SWITCH_SESSION, type Command, type Workspace } from './commands.js';
import type { AgentConsole } from './console.js';

export class CommandEvent extends BubblingEvent<{ readonly id: string }> {
  constructor(id: string) {
    super('agent-command', { id });
  }
}

/** A command is also found by its keywords and its id, which is English in any language. */
function search(commands: readonly Command[], query: string): Command[] {
  const described = commands.map((command) => ({
    ...command,
    command,
    group: undefined,
    description: `${command.id} ${command.keywords ?? ''}`,
  }));
  return filterOptions(described, query).map(({ command }) => ({ ...command, group: undefined }));
}

export class Palette {
  #page?: 'commands' | 'sessions';
  #query = '';
  /** Listed once for each opening, so that typing does not sort thousands of them again. */
  #sessions?: readonly Command[];
  #picked?: Command;
  readonly #list: OptionList<Command>;

  constructor(
    private readonly host: AgentConsole,
    private readonly workspace: Workspace,
  ) {
    this.#list = new OptionList(host, (command) => this.#pick(command));
  }

  get #field(): HTMLInputElement | null {
    return this.host.renderRoot.querySelector('.palette input');
  }

  readonly toggle = (): void => {
    if (this.#page) return this.#close();
    this.#turnTo('commands');
    const { agent } = this.host;
    // Where the sessions are folded away, nothing has listed them yet.
    if (agent.can('listSessions') && !this.host.renderRoot.querySelector('agent-session-list'))
      void agent.listSessions().then(() => this.#relist());
  };

  /** Forgets the dialog, which closes when its console leaves the page. */
  drop(): void {
    this.#page = this.#sessions = this.#picked = undefined;
  }

  render() {
    if (!this.#page) return nothing;
    const { host } = this;
    const strings = host.localize(consoleStrings);
    const label = this.#page === 'commands' ? strings.paletteTitle : strings.consoleSessions;
    const placeholder = this.#page === 'commands' ? strings.palettePlaceholder : strings.paletteSessionsPlaceholder;
    return modal(
      host,
      { label: strings.paletteTitle, placement: 'top', bare: true, onClose: () => void this.#onClosed() },
      html`<div class="palette">
        <div class="query">
          ${icon(Search)}
          <input
            role="combobox"
            aria-expanded="true"
            aria-controls=${this.#list.id}
            aria-autocomplete="list"
            autocomplete="off"
            spellcheck="false"
            aria-label=${placeholder}
            placeholder=${placeholder}
            .value=${this.#query}
            @input=${() => this.#turnTo(this.#page, this.#field!.value)}
            @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}
          />
        </div>
        ${this.#list.render(this.#options(), { label, empty: strings.paletteEmpty })}
      </div>`,
    );
  }

  updated(): void {
    if (this.#field) this.#list.updated(this.#field);
  }

  #options(): readonly Command[] {
    const { host, workspace } = this;
    const commands = this.#page === 'commands' ? listCommands(host, workspace) : [];
    if (commands.length && !this.#query.trim()) return commands;
    this.#sessions ??= untracked(() => listSessions(host, workspace));
    return [...search(commands, this.#query), ...filterOptions(this.#sessions, this.#query)];
  }

  #turnTo(page: 'commands' | 'sessions' | undefined, query = ''): void {
    [this.#page, this.#query] = [page, query];
    this.#list.reset();
    this.host.requestUpdate();
  }

  #relist(): void {
    this.#sessions = undefined;
    this.host.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Backspace' && !this.#query && !event.repeat) this.#turnTo('commands');
    else this.#list.handleKey(event);
  }

  #pick(command: Command): void {
    const allowed = this.host.dispatchEvent(new CommandEvent(command.id));
    if (allowed && command.id === SWITCH_SESSION && !command.run) return this.#turnTo('sessions');
    this.#picked = allowed ? command : undefined;
    this.#close();
  }

  #close(): void {
    this.#field?.closest('dialog')?.close();
  }

  /** A command runs once focus is back, so that it may move it. */
  async #onClosed(): Promise<void> {
    const picked = this.#picked;
    this.drop();
    this.host.requestUpdate();
    try {
      await picked?.run?.();
    } catch (error) {
      this.host.agent.dispatch({ type: 'notice', level: 'error', ...toProblem(error) });
      this.workspace.show('conversation');
    }
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-command': CommandEvent;
  }
}
