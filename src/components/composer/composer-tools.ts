import '../model-picker/define.js';
import '../thinking-level-selector/define.js';
import { html, nothing, type ReactiveController } from 'lit';
import { Eye, EyeOff, Paperclip } from 'lucide';
import { catalogOf, levelsOf, modelInForce } from '../../controllers/choices.js';
import { DraftFiles } from '../../controllers/draft-files.js';
import { choicesOf } from '../../controllers/prompt-extras.js';
import { composerStrings } from '../../i18n/en/composer.js';
import type { OutgoingMessage } from '../../model/adapter.js';
import { isBusy } from '../../model/selectors/runs.js';
import { isImported } from '../../model/selectors/transcript.js';
import { icon } from '../../theme/icon.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { optionListStyles } from '../base/option-list.styles.js';
import { attachmentStrip } from './attachment-strip.js';
import { stripStyles } from './attachment-strip.styles.js';
import { styles } from './composer-tools.styles.js';
import type { AgentComposer } from './composer.js';
import { FileIntake } from './file-intake.js';
import { Mentions } from './mentions.js';

/** All that a composer has beyond text. It loads only for a backend that offers some of it. */
export class ComposerTools implements ReactiveController {
  readonly #mentions: Mentions;
  readonly #intake: FileIntake;

  constructor(private readonly host: AgentComposer) {
    this.#mentions = new Mentions(host);
    this.#intake = new FileIntake(host, (files, folders) => this.#attach(files, folders));
    adoptStyles(host.renderRoot, [optionListStyles, stripStyles, styles]);
    host.addController(this);
  }

  get #draft(): DraftFiles | undefined {
    const { agent, sessionState } = this.host;
    return agent && sessionState && DraftFiles.of(agent.state, sessionState);
  }

  /** What goes with the text. */
  get extras(): Omit<OutgoingMessage, 'id' | 'text'> {
    const session = this.host.sessionState;
    const files = this.#draft?.list.flatMap(({ info }) => info ?? []);
    return { ...(session && choicesOf(session)), ...(!!files?.length && { files }) };
  }

  /** Whether the attachments are all ready, if there are any. */
  get filesReady(): boolean | undefined {
    const list = this.#draft?.list;
    return list?.length ? list.every(({ status }) => status === 'ready') : undefined;
  }

  /** What Send does during a run. */
  get followUpHint(): string | undefined {
    const { agent, sessionState } = this.host;
    if (!agent?.can('followUp') || !sessionState || !isBusy(agent.state, sessionState)) return undefined;
    return this.host.localize(composerStrings)[agent.can('steers') ? 'sendSteering' : 'sendQueued'];
  }

  get placeholder(): string | undefined {
    return this.followUpHint ?? this.#menusHint;
  }

  get #menusHint(): string | undefined {
    const strings = this.host.localize(composerStrings);
    const { agents, commands } = catalogOf(this.host.agent);
    if (!commands?.length) return agents?.length ? strings.hintAgents : undefined;
    return agents?.length ? strings.hintAgentsAndCommands : strings.hintCommands;
  }

  /** What stands above the text. */
  renderHeader() {
    const { host } = this;
    const draft = this.#draft;
    const dropHint = html`<div class="drop">${icon(Paperclip)}${host.localize(composerStrings).attachDrop}</div>`;
    return [
      draft ? attachmentStrip(host, draft) : nothing,
      this.#mentions.renderChip(),
      this.#mentions.renderMenu(),
      this.#intake.dragging ? dropHint : nothing,
    ];
  }

  renderToolbar() {
    const { agent, sessionState: session } = this.host;
    const catalog = session && isImported(session) ? {} : catalogOf(agent);
    const hasModels = !!catalog.models?.length;
    const hasLevels = levelsOf(catalog, modelInForce(session, catalog)).levels.length > 1;
    return html`<div class="tools ${hasModels || hasLevels ? 'full' : ''}">
      ${agent?.accept ? this.#attachButton(agent.state.settings.get().limits?.accept || agent.accept) : nothing}
      ${hasModels ? html`<agent-model-picker part="model-picker"></agent-model-picker>` : nothing}
      ${hasLevels ? html`<agent-thinking-level-selector part="level-selector"></agent-thinking-level-selector>` : nothing}
      ${hasLevels || session?.lastReasoning.get() ? this.#thinkingSwitch() : nothing}
    </div>`;
  }

  hostConnected(): void {
    this.#intake.connect();
  }

  hostUpdated(): void {
    // After the composer has put the draft in its textarea.
    queueMicrotask(() => this.#mentions.updated());
  }

  hostDisconnected(): void {
    this.#intake.disconnect();
    this.#mentions.disconnected();
  }

  #attach(files: readonly File[], folders?: readonly string[]): void {
    const { host } = this;
    this.#draft?.add(files, host.agent?.accept ?? '', folders);
    host.renderRoot.querySelector('textarea')?.focus({ preventScroll: true });
    host.requestUpdate();
    void host.updateComplete.then(() =>
      host.renderRoot.querySelector('li:last-child')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  #attachButton(accept: string) {
    const label = this.host.localize(composerStrings).attachFiles;
    const picker = () => this.host.renderRoot.querySelector('input')!;
    const take = (): void => {
      this.#attach([...picker().files!]);
      // Otherwise the same file could not be picked twice running.
      picker().value = '';
    };
    return html`<button
        type="button"
        part="attach"
        class="icon-button"
        aria-label=${label}
        title=${label}
        @click=${() => picker().click()}
      >
        ${icon(Paperclip)}
      </button>
      <input type="file" multiple hidden accept=${accept} @change=${take} />`;
  }

  #thinkingSwitch() {
    const preferences = this.host.agent?.state.preferences;
    const label = this.host.localize(composerStrings).thinkingSwitch;
    const shows = preferences?.get('showThinking') !== false;
    return html`<button
      type="button"
      part="thinking-switch"
      class="icon-button"
      role="switch"
      aria-checked=${shows}
      aria-label=${label}
      title=${label}
      @click=${() => preferences?.set('showThinking', !shows)}
    >
      ${icon(shows ? Eye : EyeOff)}<span>${label}</span>
    </button>`;
  }
}
