import { html, LitElement, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check, X } from 'lucide';
import { echo } from '../../.storybook/scene.js';
import { AgentController, type AgentEvent } from '../../src/index.js';
import { icon } from '../../src/theme/icon.js';
import { prompt } from '../support/scenes.js';
import { toolStyles } from '../support/tool.styles.js';
import { styles } from './builder.styles.js';
import { declarationsOf, measureContrast, neutrals, readDefaults, schemes, type Choices } from './choices.js';

const AA = 4.5;
const ratioFormat = new Intl.NumberFormat('en', { minimumFractionDigits: 2 });
const schemeNames = { light: 'Light', dark: 'Dark' };

const sample: AgentEvent[] = [
  prompt('Why is the total wrong?'),
  { type: 'run.start' },
  {
    type: 'text.set',
    messageId: 'a',
    partId: 'text',
    text: 'The sum ignores **quantity**, against [the pricing rules](https://docs.example/pricing).\n\n```ts\nconst due = price * quantity; // was: price\n```',
  },
  { type: 'tool.update', messageId: 'a', partId: 'call', name: 'bash', input: { command: 'npm test' } },
  { type: 'approval.request', id: 'r', callId: 'call', title: 'Run the tests', command: 'npm test' },
];

/** Tries tokens on a live chat, checks their contrast, and writes the CSS. */
export class Builder extends LitElement {
  static override styles = [toolStyles, styles];
  static override properties = { preset: {}, choices: { state: true } };

  declare preset: string;
  declare choices: Choices;

  #defaults: Choices = {};
  readonly #controller = new AgentController(echo);

  constructor() {
    super();
    this.choices = {};
    sample.forEach(this.#controller.dispatch);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('preset')) this.#defaults = readDefaults(this.renderRoot);
  }

  #valueOf(key: string): string {
    return this.choices[key] ?? this.#defaults[key] ?? '';
  }

  #choose(key: string, unit = '') {
    return ({ target }: Event) =>
      (this.choices = { ...this.choices, [key]: (target as HTMLInputElement).value + unit });
  }

  #color(key: string, label: string) {
    return html`<input
      type="color"
      aria-label=${label}
      .value=${live(this.#valueOf(key))}
      @input=${this.#choose(key)}
    />`;
  }

  #slider(key: string, label: string, [min, max, step]: number[], unit = '') {
    const value = this.#valueOf(key);
    return html`<div class="setting">
      <span>${label}</span>
      <input
        type="range"
        aria-label=${label}
        min=${min}
        max=${max}
        step=${step}
        .value=${live(String(parseFloat(value)))}
        @input=${this.#choose(key, unit)}
      />
      <span class="value muted">${value}</span>
    </div>`;
  }

  #settings() {
    return html`
      <h2>Base tokens</h2>
      <div class="setting">
        <span>Accent</span>${this.#color('color-accent', 'Accent')}<span class="muted"
          >${this.#valueOf('color-accent')}</span
        >
      </div>
      <label class="setting">
        <span>Font</span>
        <input
          class="field"
          placeholder="Georgia, serif"
          .value=${live(this.#valueOf('font-family'))}
          @input=${this.#choose('font-family')}
        />
      </label>
      ${this.#slider('font-size', 'Font size', [12, 20, 1], 'px')} ${this.#slider('radius', 'Radius', [0, 20, 1], 'px')}
      ${this.#slider('density', 'Density', [0.7, 1.4, 0.05])}
      <h2>Neutrals</h2>
      ${Object.entries(neutrals).map(
        ([name, label]) =>
          html`<div class="setting">
            <span>${label}</span>
            ${schemes.map((scheme) => html`<label class="muted">${this.#color(`color-${name}:${scheme}`, `${label}, ${scheme}`)}${schemeNames[scheme]}</label>`)}
          </div>`,
      )}
      <button class="button" type="reset" @click=${() => (this.choices = {})}>Reset</button>
    `;
  }

  #contrast(declarations: string) {
    const rows = measureContrast(this.renderRoot, declarations);
    const failures = rows.flatMap(([, ratios]) => ratios).filter((ratio) => ratio < AA).length;
    const cell = (ratio: number) =>
      html`<td class=${ratio < AA ? 'fails' : ''}>
        ${icon(ratio < AA ? X : Check)} ${ratioFormat.format(ratio)}
        <span class="visually-hidden">${ratio < AA ? 'fails' : 'passes'}</span>
      </td>`;
    return html`
      <h2>Contrast</h2>
      <p role="status" class=${failures ? 'fails' : 'muted'}>
        ${failures ? `Below WCAG AA (${AA}:1): ${failures} of ${rows.length * schemes.length}.` : `Every pair meets WCAG AA (${AA}:1).`}
      </p>
      <table>
        <tr class="muted">
          <th scope="col">Pair</th>
          ${schemes.map((scheme) => html`<th scope="col">${schemeNames[scheme]}</th>`)}
        </tr>
        ${rows.map(
          ([label, ratios]) =>
            html`<tr>
              <th scope="row">${label}</th>
              ${ratios.map(cell)}
            </tr>`,
        )}
      </table>
    `;
  }

  override render() {
    const declarations = declarationsOf(this.choices, this.#defaults);
    const note = this.preset === 'default' ? '' : `/* Goes after the preset ${this.preset}.css. */\n`;
    const body = declarations.join('\n  ') || '/* What you change appears here. */';
    return html`<div class="layout">
      <div lang="en">${this.#settings()}${this.#contrast(declarations.join(''))}</div>
      <div>
        <h2 lang="en">Preview</h2>
        <agent-chat .style=${declarations.join('')} .controller=${this.#controller}></agent-chat>
        <h2 lang="en">CSS to paste</h2>
        <agent-markdown .text=${`~~~css\n${note}:root {\n  ${body}\n}\n~~~`}></agent-markdown>
      </div>
    </div>`;
  }
}
