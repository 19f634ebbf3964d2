import { css, html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide';
import { createPlayer, type Player, type RecordedFrame } from '../../src/testing/index.js';
import { icon } from '../../src/theme/icon.js';
import { color, font, radius } from '../../src/theme/tokens.js';
import { toolStyles } from '../support/tool.styles.js';
import { isSynthetic, loadFrames, recordingsOf } from './recordings.js';

/** Scripted models answer at once, so frames are spread out enough to be watched, and long waits are cut. */
const SHORTEST_GAP_MS = 90;
const LONGEST_GAP_MS = 800;

const styles = css`
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin-block: 0 12px;
  }
  .primary {
    min-inline-size: 88px;
  }
  [type='range'] {
    flex: 1 1 120px;
  }
  .count {
    min-inline-size: 5em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .origin {
    padding: 1px 8px;
    border: 1px solid;
    border-radius: ${radius.small};
    color: ${color.success};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .synthetic {
    color: ${color.warning};
  }
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  agent-chat,
  pre {
    block-size: max(420px, 100vh - 140px);
  }
  agent-chat::part(composer) {
    display: none;
  }
  pre {
    margin: 0;
    padding: 12px;
    overflow: auto;
    border-radius: ${radius.large};
    background: ${color.surface};
    font: ${font.tiny} / 1.5 ${font.mono};
  }
  @container (width > 760px) {
    .panes {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }
  }
`;

/** Plays a backend's recordings through its real translator, beside the frame that was last played. */
export class RecordingPlayer extends LitElement {
  static override styles = [toolStyles, styles];

  declare protocol: string;
  declare recording: string;

  #frames: RecordedFrame[] = [];
  #player?: Player;
  #position = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #rewinds = 0;
  #opening?: Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#opening = this.#open(this.recording);
  }

  protected override async scheduleUpdate(): Promise<void> {
    await this.#opening;
    super.scheduleUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  get #ended(): boolean {
    return this.#position === this.#frames.length;
  }

  async #open(recording: string): Promise<void> {
    this.#pause();
    this.recording = recording;
    const frames = await loadFrames(this.protocol, recording);
    if (recording !== this.recording) return;
    this.#frames = frames;
    await this.#seek(frames.length);
  }

  /** A translator only goes forwards, so a seek plays from the start. */
  async #seek(position: number): Promise<void> {
    this.#pause();
    const rewind = ++this.#rewinds;
    const player = await createPlayer(this.protocol, this.#frames);
    if (rewind !== this.#rewinds) return;
    this.#player = player;
    for (this.#position = 0; this.#position < position && player.step();) this.#position++;
    this.requestUpdate();
  }

  #step(): void {
    this.#pause();
    if (this.#player?.step()) this.#position++;
  }

  async #play(): Promise<void> {
    if (this.#ended) await this.#seek(0);
    this.#step();
    if (this.#ended) return;
    const gap = (this.#frames[this.#position]?.t ?? 0) - (this.#frames[this.#position - 1]?.t ?? 0);
    this.#timer = setTimeout(() => this.#play(), Math.min(Math.max(gap, SHORTEST_GAP_MS), LONGEST_GAP_MS));
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.requestUpdate();
  }

  #origin() {
    const synthetic = isSynthetic(this.protocol, this.recording);
    return html`<span class="origin ${synthetic ? 'synthetic' : ''}">${synthetic ? 'Synthetic' : 'Recorded'}</span>
      <span class="muted">
        ${synthetic ? 'Made up in the protocol’s shapes. No real server sent it.' : 'Written by the real software, on a scripted model.'}
      </span>`;
  }

  override render() {
    const position = this.#position;
    const frame = this.#frames[position - 1];
    const playing = this.#timer !== undefined;
    const button = (label: string, shape: typeof Play, act: () => unknown, idle: boolean) =>
      html`<button
        class="button"
        aria-label=${label}
        title=${label}
        aria-disabled=${idle}
        @click=${() => idle || act()}
      >
        ${icon(shape)}
      </button>`;
    return html`
      <div class="row" lang="en" dir="ltr">
        <select
          class="field"
          aria-label="Recording"
          @change=${(event: Event) => this.#open((event.target as HTMLSelectElement).value)}
        >
          ${recordingsOf(this.protocol).map((name) => html`<option ?selected=${name === this.recording}>${name}</option>`)}
        </select>
        ${this.#origin()}
      </div>
      <div class="row" lang="en" dir="ltr">
        <button class="button primary" @click=${() => (playing ? this.#pause() : this.#play())}>
          ${icon(playing ? Pause : Play)}${playing ? 'Pause' : 'Play'}
        </button>
        ${button('Rewind', RotateCcw, () => this.#seek(0), !position)}
        ${button('Step back', StepBack, () => this.#seek(position - 1), !position)}
        ${button('Step', StepForward, () => this.#step(), this.#ended)}
        <input
          type="range"
          aria-label="Frame"
          max=${this.#frames.length}
          .value=${String(position)}
          @input=${(event: Event) => this.#seek((event.target as HTMLInputElement).valueAsNumber)}
        />
        <span class="count muted">${position} / ${this.#frames.length}</span>
      </div>
      <div class="panes">
        ${this.#player ? keyed(this.#player, html`<agent-chat .controller=${this.#player.controller}></agent-chat>`) : nothing}
        <pre class="plain" dir="ltr" role="group" aria-label="Last frame played" tabindex="0">
${frame ? JSON.stringify(frame, null, 2) : 'No frame has been played yet.'}</pre>
      </div>
    `;
  }
}
