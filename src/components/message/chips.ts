import { css, html } from 'lit';
import { messageStrings } from '../../i18n/en/message.js';
import type { Settings } from '../../model/settings.js';
import { color, font, radius, space } from '../../theme/tokens.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { AgentElement } from '../base/agent-element.js';
import { SendEvent } from '../base/events.js';
import { handOnFocus } from './hand-on-focus.js';

const styles = css`
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: ${space(2)};
    margin: ${space(2)};
  }
  .quickPrompts {
    justify-content: center;
    max-inline-size: 44em;
    margin: 0;
  }
  [part='chip'] {
    max-inline-size: 100%;
    padding: ${space(1.25)} ${space(3)};
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    font-size: ${font.small};
    overflow-wrap: anywhere;
  }
  @media print {
    [part='chip'] {
      display: none;
    }
  }
  [part='chip']:enabled:hover {
    border-color: ${color.borderStrong};
    background: ${color.surface};
  }
`;

/** Prompts that a click sends. */
export function drawChips(
  host: AgentElement,
  kind: 'quickPrompts' | 'followUpQuestions',
  prompts: NonNullable<Settings['prompts']>,
): unknown {
  adoptStyles(host.renderRoot, [styles]);
  const chips = prompts.map((prompt) => {
    const { label, text } = typeof prompt === 'string' ? { label: prompt, text: prompt } : prompt;
    const send = (): void => {
      if (host.dispatchEvent(new SendEvent({ text }))) handOnFocus(host);
    };
    return html`<button type="button" part="chip" dir="auto" ?disabled=${!host.agent?.canSend} @click=${send}>
      ${label}
    </button>`;
  });
  return html`<div class="chips ${kind}" role="group" aria-label=${host.localize(messageStrings)[kind]}>${chips}</div>`;
}
