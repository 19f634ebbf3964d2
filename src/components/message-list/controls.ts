import { css, html, nothing } from 'lit';
import { ArrowDown, Search } from 'lucide';
import { chatStrings } from '../../i18n/en/chat.js';
import { searchStrings } from '../../i18n/en/search.js';
import type { MessageState } from '../../model/state.js';
import { icon } from '../../theme/icon.js';
import { color, font, space } from '../../theme/tokens.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { AgentElement } from '../base/agent-element.js';
import type { AgentMessageList } from './message-list.js';

// The controls of a conversation that is longer than its view.

const styles = css`
  .pill {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-block-size: ${space(7.5)};
    padding-inline: ${space(3)};
    border: 1px solid ${color.border};
    border-radius: ${space(4)};
    background: ${color.background};
    font-size: ${font.small};
    white-space: nowrap;
  }
  .pill:hover {
    background: ${color.surface};
  }
  [part='jump'],
  .find {
    position: absolute;
    z-index: 1;
    box-shadow: 0 2px 8px ${color.shadow};
  }
  [part='jump'] {
    bottom: ${space(3)};
    left: 50%;
    translate: -50%;
    animation: fade-in 0.15s;
  }
  [part='jump'] b {
    color: ${color.accentText};
    font-weight: 600;
  }
  .older {
    margin: ${space(2)} auto;
  }
  .find {
    inset-block-start: ${space(2)};
    inset-inline-end: ${space(4)};
    padding-inline: ${space(1.75)};
  }
  @media print {
    .pill {
      display: none;
    }
    /* The room for rows that are not mounted would print as blank pages. */
    .rows,
    .rows > * {
      margin-block: 0 !important;
      padding-block-end: 0 !important;
    }
  }
`;

export function olderButton(host: AgentElement, loading: boolean, load: () => void): unknown {
  const strings = host.localize(searchStrings);
  adoptStyles(host.renderRoot, [styles]);
  return html`<button type="button" class="pill older" aria-disabled=${loading} @click=${load}>
    ${loading ? host.localize(chatStrings).loading : strings.loadOlder}
  </button>`;
}

/** It counts the messages after `lastSeen`. */
export function jumpButton(host: AgentMessageList, lastSeen: MessageState | undefined): unknown {
  const strings = host.localize(searchStrings);
  const ids = host.sessionState?.messages.ids ?? [];
  const seen = ids.lastIndexOf(lastSeen?.info.get().id ?? '');
  const count = seen < 0 ? 0 : ids.length - 1 - seen;
  const jump = (): void => {
    host.jumpToLatest();
    host.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true });
  };
  adoptStyles(host.renderRoot, [styles]);
  return html`<button type="button" class="pill" part="jump" @click=${jump}>
    ${icon(ArrowDown)}${strings.jumpToLatest} ${count ? html`<b>${strings.newMessages(count)}</b>` : nothing}
  </button>`;
}

export function searchButton(host: AgentElement, open: () => unknown): unknown {
  const label = host.localize(searchStrings).searchLabel;
  adoptStyles(host.renderRoot, [styles]);
  return html`<button type="button" class="icon-button pill find" aria-label=${label} title=${label} @click=${open}>
    ${icon(Search)}
  </button>`;
}
