import { html, nothing } from 'lit';
import { ChevronDown, type IconNode } from 'lucide';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';
import { Popup } from '../base/option-list-popup.js';
import { filterOptions, OptionList, type Option } from '../base/option-list.js';
import { optionListStyles } from '../base/option-list.styles.js';
import { shieldTyping } from '../base/typing.js';
import { View } from '../base/view.js';
import { styles } from './picker.styles.js';

/** A longer list gets a search field. */
const SHORT_LIST = 8;

export interface Picker {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value?: string;
  readonly disabled?: boolean;
  readonly icon?: IconNode;
  readonly search?: { readonly label: string; readonly empty: string };
}

/** A button that opens a list to pick one value from. With no options it is hidden. */
export abstract class PickerView<Host extends AgentElement> extends View<Host> {
  static override styles = [optionListStyles, styles];

  readonly #popup = new Popup();
  readonly #list = new OptionList(this.host, ({ id }) => {
    this.#close();
    this.pick(id);
  });
  #open = false;
  #query = '';

  constructor(host: Host) {
    super(host);
    shieldTyping(host.renderRoot);
  }

  protected abstract describe(): Picker;

  protected abstract pick(id: string): void;

  render() {
    const picker = this.describe();
    const { label, options, value, disabled } = picker;
    this.host.setState('empty', !options.length);
    this.#open &&= !disabled && options.length > 0;
    if (!options.length) return nothing;
    const shown = options.find(({ id }) => id === value)?.label ?? value ?? label;
    // Not `disabled`, which would drop the focus when a run starts.
    return html`<button
        type="button"
        part="button"
        role="combobox"
        title=${label}
        aria-label=${label}
        aria-controls=${this.#list.id}
        aria-expanded=${this.#open}
        aria-disabled=${!!disabled}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => (this.#open ? this.#close() : this.#show())}
        @keydown=${this.#onKeyDown}
        @blur=${this.#onBlur}
      >
        ${picker.icon ? icon(picker.icon) : nothing}<bdi class="truncate">${shown}</bdi>${icon(ChevronDown)}
      </button>
      ${this.#open ? this.#menu(picker) : nothing}`;
  }

  override updated(): void {
    const [button, search] = [this.query('button'), this.query('input')];
    this.#popup.place(this.query('.popup'), button);
    if (!button || !this.#open) return button?.removeAttribute('aria-activedescendant');
    this.#list.updated(search ?? button);
    search?.focus({ preventScroll: true });
  }

  override disconnected(): void {
    this.#open = false;
    this.#popup.place();
  }

  #menu({ label, options, value, search }: Picker) {
    const field =
      search &&
      options.length > SHORT_LIST &&
      html`<input
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded="true"
        aria-controls=${this.#list.id}
        aria-label=${search.label}
        placeholder=${search.label}
        @input=${this.#onInput}
        @keydown=${this.#onKeyDown}
        @blur=${this.#onBlur}
      />`;
    const matches = filterOptions(options, this.#query);
    return html`<div class="popup" part="menu" popover="manual">
      ${field || nothing}
      ${this.#list.render(matches, { label, empty: search?.empty, chosen: this.#query ? undefined : value })}
    </div>`;
  }

  #show(): void {
    this.query('button')?.focus();
    this.#open = true;
    this.#query = '';
    this.#list.reset();
    this.host.requestUpdate();
  }

  #close(): void {
    this.query('button')?.focus();
    this.#open = false;
    this.host.requestUpdate();
  }

  readonly #onInput = ({ target }: Event): void => {
    this.#query = (target as HTMLInputElement).value;
    this.#list.reset();
    this.host.requestUpdate();
  };

  readonly #onBlur = ({ relatedTarget }: FocusEvent): void => {
    if (!this.#open || this.host.renderRoot.contains(relatedTarget as Node | null)) return;
    this.#open = false;
    this.host.requestUpdate();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (!this.#open) {
      if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
      event.preventDefault();
      this.#show();
    } else if (key === 'Tab') {
      this.#close();
    } else if (key === 'Escape') {
      event.stopPropagation();
      if (event.isComposing) return;
      event.preventDefault();
      this.#close();
    } else {
      this.#list.handleKey(event);
    }
  };
}
