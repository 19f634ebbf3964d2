import { html } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { Check, Copy, X } from 'lucide';
import { commonStrings } from '../../i18n/en/common.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from './agent-element.js';
import { copyText } from './clipboard.js';

const FEEDBACK_MS = 1500;
const icons = { copy: Copy, copied: Check, copyFailed: X };

class CopyButton extends AsyncDirective {
  #state: keyof typeof icons = 'copy';
  #timer?: ReturnType<typeof setTimeout>;

  render(host: AgentElement, text: () => string, label?: string, caption = '') {
    const strings = host.localize(commonStrings);
    const feedback = this.#state === 'copy' ? '' : strings[this.#state];
    const name = label ?? strings.copy;
    const show = (state: keyof typeof icons): void => {
      this.#state = state;
      this.setValue(this.render(host, text, label, caption));
    };
    const copy = async (): Promise<void> => {
      show((await copyText(text())) ? 'copied' : 'copyFailed');
      clearTimeout(this.#timer);
      this.#timer = setTimeout(show, FEEDBACK_MS, 'copy');
    };
    return html`<button
        type="button"
        class="icon-button"
        part="copy"
        aria-label=${`${name} ${caption}`.trim()}
        title=${name}
        @click=${copy}
      >
        ${icon(icons[this.#state])}${this.#state === 'copyFailed' ? feedback : caption}</button
      ><span class="visually-hidden" aria-live="polite">${feedback}</span>`;
  }
}

/** A button that copies `text()` and shows whether it worked. */
export const copyButton = directive(CopyButton);
