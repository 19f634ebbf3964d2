import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Files } from 'lucide';
import { fileStrings } from '../../i18n/en/file.js';
import { formatExact } from '../../i18n/format.js';
import { artifactsOf, type SessionArtifact } from '../../model/selectors/artifacts.js';
import { runMessages } from '../../model/selectors/runs.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { SessionState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { color, space, token } from '../../theme/tokens.js';
import { countStyles, gutter } from '../pane/looks.js';
import { olderButton, placeholder, loading } from '../pane/pane.js';
import { paneStyles } from '../pane/pane.styles.js';
import { cards, Pages } from './cards.js';
import type { AgentFiles } from './files.js';
import { byTurn, type Turn } from './turns.js';

const INLINE_CARDS = 6;
const PROMPT_LENGTH = 200;

export const styles = [
  controlStyles,
  paneStyles,
  countStyles,
  css`
    :host([inline]) {
      block-size: auto;
    }
    :host([inline]) .more {
      margin: ${space(2)} 0 0;
    }
    .scroller {
      display: flex;
      flex-direction: column;
    }
    [part='group'] {
      padding: ${space(3)} ${gutter} ${space(1)};
    }
    [part='group']:last-child {
      padding-block-end: ${space(3)};
    }
    [part='heading'] {
      margin-block-end: ${space(1.5)};
      font-weight: 400;
    }
    [part='heading'] b {
      flex: none;
      color: ${color.text};
      font-weight: 500;
    }
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(${token('files-card-width', '260px')}, 100%), 1fr));
      gap: ${space(2)};
      margin: 0;
      padding: 0;
      list-style: none;
    }
  `,
];

/** The cards of a pane, or of one run. */
export class FileList {
  readonly #pages: Pages;

  constructor(private readonly host: AgentFiles) {
    this.#pages = new Pages(host, host.inline ? INLINE_CARDS : undefined);
  }

  #run(session: SessionState) {
    const run = new Set(runMessages(session, this.host.message ?? session.messages.last));
    const files = artifactsOf(session).filter(({ messages }) => messages?.some((message) => run.has(message)));
    this.host.setState('empty', !files.length);
    return files.length ? [cards(this.#pages.take(files)), this.#pages.button(files.length)] : nothing;
  }

  #group(session: SessionState, { number, prompt }: Turn, files: SessionArtifact[]) {
    const strings = this.host.localize(fileStrings);
    const text = prompt && messageText(prompt).slice(0, PROMPT_LENGTH);
    // With earlier messages yet to load, a turn's number is not known.
    const numbered = session.cursor.get() === undefined || !text ? strings.filesTurn(number) : undefined;
    const title = prompt ? numbered : strings.filesOtherTurn;
    return html`<div part="group" role="group" aria-labelledby="turn-${number}">
      <div part="heading" id="turn-${number}">
        ${title ? html`<b>${title}</b>` : nothing} <span class="truncate" dir="auto">${text}</span>
      </div>
      ${cards(files)}
    </div>`;
  }

  #groups(session: SessionState, files: readonly SessionArtifact[]) {
    const groups = new Map<Turn, SessionArtifact[]>();
    for (const [turn, file] of this.#pages.take(byTurn(session, files)))
      groups.set(turn, [...(groups.get(turn) ?? []), file]);
    return repeat(
      groups,
      ([{ prompt }]) => prompt,
      ([turn, own]) => this.#group(session, turn, own),
    );
  }

  render() {
    const { host } = this;
    const session = host.sessionState;
    if (host.inline) return this.#run(session!);
    host.setState('empty', false);
    const strings = host.localize(fileStrings);
    const files = artifactsOf(session);
    const none = session?.loading.get()
      ? loading(strings.filesLoading)
      : placeholder(Files, strings.filesNoneHint, strings.filesNone);
    const header = html`<div part="header" class="toolbar">
      <b>${strings.filesName}</b> <span class="count">${formatExact(files.length, host.locale)}</span>
    </div>`;
    return html`${files.length ? header : nothing}
      <div class="scroller" role="group" aria-label=${strings.filesName} tabindex="-1" data-keeps-focus>
        ${files.length ? this.#groups(session!, files) : none}${this.#pages.button(files.length)}${olderButton(host)}
      </div>`;
  }
}
