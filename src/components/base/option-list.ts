import { html, nothing, type ReactiveControllerHost } from 'lit';
import { Check, type IconNode } from 'lucide';
import { icon } from '../../theme/icon.js';
import { isEnter } from './typing.js';

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  /** A short note at the end of the row, such as a shortcut or a time. */
  readonly hint?: string;
  /** A heading. Options that share one must stand together. */
  readonly group?: string;
  readonly icon?: IconNode;
}

interface ListLabels {
  /** The list's accessible name. */
  readonly label: string;
  /** Shown when there are no options. */
  readonly empty?: string;
  /** The id of the option that is in force. It has a tick, and is active at first. */
  readonly chosen?: string;
}

/** Rows are drawn this many at a time, as the reader comes near the end. */
const PAGE = 60;
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
let lists = 0;

/** The options that hold every word of `query`. Within a group, those whose name starts with it come first. */
export function filterOptions<Item extends Option>(options: readonly Item[], query: string): readonly Item[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return options;
  const words = wanted.split(/\s+/);
  const groups = new Map<string | undefined, Item[][]>();
  for (const option of options) {
    const name = option.label.toLowerCase().replace(/^[@/]/, '');
    const text = `${name} ${option.description ?? ''} ${option.group ?? ''}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) continue;
    if (!groups.has(option.group)) groups.set(option.group, [[], [], [], []]);
    const rank = name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(wanted) ? 2 : 3;
    groups.get(option.group)![rank]!.push(option);
  }
  return [...groups.values()].flat(2);
}

/**
 * A listbox that is driven from a field, which keeps the focus. Draw it with `render`, hand it the field's `keydown`,
 * call `updated` after each update and `reset` when the query changes. Its styles are `optionListStyles`.
 */
export class OptionList<Item extends Option = Option> {
  readonly id = `options-${lists++}`;
  #options: readonly Item[] = [];
  #activeId?: string;
  #active = 0;
  #drawn = PAGE;
  #reveals = true;

  constructor(
    private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>,
    private readonly onPick: (option: Item) => void,
  ) {}

  get active(): Item | undefined {
    return this.#options[this.#active];
  }

  /** Goes back to the chosen option, or else the first. */
  reset(): void {
    this.#activeId = undefined;
    this.#drawn = PAGE;
    this.#reveals = true;
  }

  /** Acts on the arrows, the page keys and Enter, and says whether it did. An input method's keys are left alone. */
  handleKey(event: KeyboardEvent): boolean {
    const { active } = this;
    const step = STEPS[event.key];
    if (!active || event.isComposing || event.shiftKey || !(step || isEnter(event))) return false;
    event.preventDefault();
    if (step) this.#move(step);
    else this.onPick(active);
    return true;
  }

  render(options: readonly Item[], { label, empty, chosen }: ListLabels) {
    const wanted = this.#activeId ?? chosen;
    this.#options = options;
    this.#active = Math.max(
      0,
      options.findIndex(({ id }) => id === wanted),
    );
    this.#drawn = Math.max(this.#drawn, this.#active + PAGE / 2);
    const groups: { name?: string; rows: unknown[] }[] = [];
    options.slice(0, this.#drawn).forEach((option, index) => {
      if (!index || groups.at(-1)!.name !== option.group) groups.push({ name: option.group, rows: [] });
      groups.at(-1)!.rows.push(this.#row(option, index, chosen));
    });
    return html`<div
        id=${this.id}
        class="options"
        part="options"
        role="listbox"
        tabindex="-1"
        aria-label=${label}
        ?hidden=${!options.length}
        @mousedown=${(event: Event) => event.preventDefault()}
        @scroll=${this.#onScroll}
      >
        ${groups.map(({ name, rows }) =>
          name
            ? html`<div role="group" aria-label=${name}>
                <div class="option-group truncate" aria-hidden="true">${name}</div>
                ${rows}
              </div>`
            : rows,
        )}
      </div>
      <div class="no-options" role="status">${options.length ? nothing : empty}</div>`;
  }

  /** Ties `field` to the list, or unties it if the list is not drawn, and brings the active option into view. */
  updated(field: HTMLElement): void {
    const root = field.getRootNode() as ShadowRoot;
    const row = root.getElementById(`${this.id}-${this.#active}`);
    const ties = { 'aria-controls': root.getElementById(this.id)?.id, 'aria-activedescendant': row?.id };
    for (const [name, id] of Object.entries(ties)) {
      if (id) field.setAttribute(name, id);
      else field.removeAttribute(name);
    }
    if (this.#reveals) row?.scrollIntoView({ block: 'nearest' });
    this.#reveals &&= !row;
  }

  #row(option: Item, index: number, chosen?: string) {
    // eslint-disable-next-line lit-a11y/click-events-have-key-events -- The field has the focus, and so the keys.
    return html`<div
      id="${this.id}-${index}"
      class="option"
      part="option"
      role="option"
      aria-selected=${index === this.#active}
      aria-current=${option.id === chosen ? 'true' : nothing}
      @pointermove=${() => index === this.#active || this.#activate(index)}
      @click=${() => this.onPick(option)}
    >
      ${option.icon ? icon(option.icon) : nothing}
      <bdi class="option-label truncate">${option.label}</bdi>
      <span class="option-description truncate">${option.description}</span>
      ${option.hint ? html`<span class="option-hint">${option.hint}</span>` : nothing}
      ${option.id === chosen ? icon(Check, 'tick') : nothing}
    </div>`;
  }

  #move(step: number): void {
    const { length } = this.#options;
    const next = this.#active + step;
    // Going round to the end of a long list would draw all of it.
    const wraps = Math.abs(step) === 1 && length <= this.#drawn;
    this.#reveals = true;
    this.#activate(wraps ? (next + length) % length : Math.max(0, Math.min(length - 1, next)));
  }

  #activate(index: number): void {
    this.#activeId = this.#options[(this.#active = index)]?.id;
    this.host.requestUpdate();
  }

  readonly #onScroll = ({ target }: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = target as Element;
    if (this.#drawn >= this.#options.length || scrollHeight - scrollTop > 2 * clientHeight) return;
    this.#drawn += PAGE;
    this.host.requestUpdate();
  };
}
