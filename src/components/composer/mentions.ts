import { html, nothing } from 'lit';
import { AtSign, X } from 'lucide';
import { catalogOf, choose, inForce } from '../../controllers/choices.js';
import { composerStrings } from '../../i18n/en/composer.js';
import { isImported } from '../../model/selectors/transcript.js';
import { icon } from '../../theme/icon.js';
import { equal } from '../../model/json.js';
import { Popup } from '../base/option-list-popup.js';
import { filterOptions, OptionList, type Option } from '../base/option-list.js';
import { ChooseEvent } from '../model-picker/choose-event.js';
import type { AgentComposer } from './composer.js';

/** The word before the caret, if it starts with a sign. */
interface Trigger {
  readonly sign: '@' | '/';
  readonly start: number;
  readonly query: string;
}

const LONGEST_QUERY = 100;
/** Set while the user's own pick is in force, so that the first agent gets a chip too. */
const PICKED = 'agent-picked';

/** A command starts the message. An `@` may follow Chinese with no space, but not a letter, as in an address. */
function triggerAt({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): Trigger | undefined {
  if (selectionStart !== selectionEnd) return undefined;
  const before = value.slice(Math.max(0, selectionStart - LONGEST_QUERY), selectionStart);
  if (selectionStart < LONGEST_QUERY && /^\/\S*$/.test(before)) return { sign: '/', start: 0, query: before.slice(1) };
  const query = /(?:^|[^\w./@])[@＠]([^\s@＠]*)$/.exec(before)?.[1];
  return query === undefined ? undefined : { sign: '@', start: selectionStart - query.length - 1, query };
}

/** The `@` and `/` menus, and the chip of the agent that is addressed. */
export class Mentions {
  readonly #popup = new Popup();
  readonly #list: OptionList;
  #trigger?: Trigger;
  /** Where the word starts whose menu was closed with Escape. */
  #dismissed?: number;

  constructor(private readonly host: AgentComposer) {
    this.#list = new OptionList(host, ({ id }) => this.#pick(id));
    // Not in the capture phase: an update before the composer has read the input would undo the keystroke.
    for (const type of ['input', 'keyup', 'click', 'focusin', 'focusout'])
      host.renderRoot.addEventListener(type, () => this.#follow());
    host.renderRoot.addEventListener('keydown', (event) => this.#onKeyDown(event as KeyboardEvent), true);
  }

  get #input(): HTMLTextAreaElement {
    return this.host.renderRoot.querySelector('textarea')!;
  }

  get #options(): readonly Option[] {
    if (!this.#trigger || this.#trigger.start === this.#dismissed) return [];
    const { sign, query } = this.#trigger;
    const { agents = [], commands = [] } = catalogOf(this.host.agent);
    const options =
      sign === '@'
        ? agents.map(({ id, label = id, description }) => ({ id, label, description }))
        : commands.map(({ id, label, description = label }) => ({ id, label: `/${id}`, description }));
    return filterOptions(options, query);
  }

  renderChip() {
    const { host } = this;
    const session = host.sessionState;
    const { agents = [] } = catalogOf(host.agent);
    const id = inForce(session, 'agent');
    const agent = agents.find((offer) => offer.id === id);
    if (!agent || !session || isImported(session)) return nothing;
    if (agent === agents[0] && !session.memory.get(PICKED)) return nothing;
    const name = agent.label ?? agent.id;
    // A backend keeps a session's agent until it is told another.
    const remove = () => this.#address(session.isNew ? undefined : agents[0]!.id, false);
    return html`<div class="chip" part="chip" title=${agent.description ?? name}>
      ${icon(AtSign)}<bdi class="truncate">${name}</bdi>
      <button type="button" aria-label=${host.localize(composerStrings).agentChipRemove(name)} @click=${remove}>
        ${icon(X)}
      </button>
    </div>`;
  }

  renderMenu() {
    const options = this.#options;
    if (!options.length) return nothing;
    const strings = this.host.localize(composerStrings);
    const label = this.#trigger?.sign === '@' ? strings.agentMenu : strings.commandMenu;
    return html`<div class="popup" part="menu" popover="manual">${this.#list.render(options, { label })}</div>`;
  }

  updated(): void {
    const { renderRoot } = this.host;
    this.#popup.place(renderRoot.querySelector<HTMLElement>('.popup'), renderRoot.querySelector('[part=box]'), true);
    this.#list.updated(this.#input);
    // The draft also changes with no event: when it is sent, or with the session.
    this.#follow();
  }

  disconnected(): void {
    this.#trigger = undefined;
    this.#popup.place();
  }

  #follow(): void {
    const input = this.#input;
    const trigger = input.matches(':focus') ? triggerAt(input) : undefined;
    if (equal(trigger, this.#trigger)) return;
    if (trigger?.start !== this.#dismissed) this.#dismissed = undefined;
    this.#trigger = trigger;
    this.#list.reset();
    this.host.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.target !== this.#input || !this.#options.length) return;
    const { active } = this.#list;
    if (event.key === 'Escape' && !event.isComposing) {
      this.#dismissed = this.#trigger?.start;
      this.host.requestUpdate();
    } else if (event.key === 'Tab' && active && !event.shiftKey && !event.isComposing) {
      this.#pick(active.id);
    } else if (!this.#list.handleKey(event)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #pick(id: string): void {
    const input = this.#input;
    const { sign, start } = this.#trigger!;
    if (sign === '@' && !this.#address(id, true)) return;
    // The rest of a command that the caret stands in is replaced too.
    const end = sign === '@' ? input.selectionStart : /^\S* ?/.exec(input.value)![0].length;
    input.setRangeText(sign === '@' ? '' : `/${id} `, start, end, 'end');
    this.host.value = input.value;
    this.#follow();
  }

  #address(agent: string | undefined, picked: boolean): boolean {
    const session = this.host.sessionState;
    if (!session || !this.host.dispatchEvent(new ChooseEvent({ agent }))) return false;
    choose(session, { agent });
    session.memory.set(PICKED, picked);
    this.#input.focus({ preventScroll: true });
    return true;
  }
}
