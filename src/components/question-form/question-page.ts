import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Folder, Lock, TriangleAlert } from 'lucide';
import type { QuestionStrings } from '../../i18n/en/question.js';
import { icon } from '../../theme/icon.js';
import type { Entry, Fault } from './draft.js';
import { isChoice, isToggle, type Field } from './fields.js';

export interface Page {
  readonly field: Field;
  readonly index: number;
  readonly entry: Entry;
  readonly fault?: Fault;
  readonly locked: boolean;
  readonly strings: QuestionStrings;
  readonly write: (entry: Entry) => void;
}

const NOTES = 'description hint error';

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function faultText({ fault, field, strings }: Page): string | undefined {
  const texts: Record<Fault, string> = {
    choose: strings.answerChoose,
    fill: strings.answerFill,
    fillOther: strings.answerFillOther,
    confirm: strings.answerConfirm,
    number: strings.answerNumber,
    date: strings.answerDate,
    range: strings.answerRange(field.min, field.max),
  };
  return fault && texts[fault];
}

function withPick({ field, entry }: Page, position: number, picked: boolean): Entry {
  const others = field.kind === 'multiple' ? entry.picks.filter((pick) => pick !== position) : [];
  return { text: entry.text, picks: picked ? [...others, position] : others };
}

/** A click on "Other" goes on to its text field. Arrow keys do not, since they must be able to pass the line. */
function enterOtherLine(event: MouseEvent): void {
  const line = event.detail ? (event.currentTarget as Element).closest('.other') : undefined;
  // After the label has ticked its box and focused that.
  if (line) setTimeout(() => line.querySelector(':checked') && line.querySelector<HTMLElement>('.field')?.focus());
}

function tick(page: Page, position: number, label: unknown, description = '') {
  const { field, entry, fault, write } = page;
  /* eslint-disable lit-a11y/click-events-have-key-events -- The input inside takes the keys. */
  return html`<label part="option" @click=${enterOtherLine}>
    <input
      type=${field.kind === 'single' ? 'radio' : 'checkbox'}
      role=${field.kind === 'switch' ? 'switch' : nothing}
      name="answer"
      aria-labelledby="label-${position}"
      aria-describedby="about-${position} error"
      aria-invalid=${fault === 'choose' || fault === 'confirm'}
      .checked=${live(entry.picks.includes(position))}
      @change=${(event: Event) => write(withPick(page, position, inputOf(event).checked))}
    />
    <span class="wording">
      <span id="label-${position}">${label}</span>
      <span id="about-${position}" class="note" dir="auto">${description}</span>
    </span>
  </label>`;
  /* eslint-enable lit-a11y/click-events-have-key-events */
}

function otherLine(page: Page) {
  const { field, entry, fault, strings, write } = page;
  const position = field.choices.length;
  const onInput = (event: Event): void => {
    const text = inputOf(event).value;
    write({ ...withPick(page, position, !!text || field.kind === 'single'), text });
  };
  return html`<div class="other">
    ${tick(page, position, strings.otherOption)}
    <input
      class="field"
      type=${field.secret ? 'password' : 'text'}
      dir="auto"
      autocomplete="off"
      aria-label=${strings.ownAnswer}
      aria-describedby="error"
      aria-invalid=${fault === 'fillOther'}
      placeholder=${field.placeholder || strings.ownAnswer}
      .value=${live(entry.text)}
      @input=${onInput}
    />
  </div>`;
}

function choices(page: Page) {
  const { field, strings } = page;
  const badge = html` <span class="badge">${strings.recommendedOption}</span>`;
  return [
    field.choices.map(({ label, description, recommended }, position) =>
      tick(page, position, html`<bdi>${label}</bdi>${recommended ? badge : nothing}`, description),
    ),
    field.allowCustom ? otherLine(page) : nothing,
  ];
}

function textField({ field, entry, fault, write }: Page) {
  const { kind, secret } = field;
  const onInput = (event: Event): void => write({ picks: [], text: inputOf(event).value });
  if (kind === 'textarea') {
    return html`<textarea
      id="answer"
      class="field"
      rows="3"
      dir="auto"
      aria-describedby=${NOTES}
      aria-required=${!field.optional}
      aria-invalid=${!!fault}
      placeholder=${field.placeholder}
      .value=${live(entry.text)}
      @input=${onInput}
    ></textarea>`;
  }
  const type = secret ? 'password' : kind === 'date' || kind === 'number' ? kind : 'text';
  const ifNumber = (value: unknown): unknown => (type === 'number' ? (value ?? nothing) : nothing);
  return html`<div class="line ${kind}">
    ${secret ? icon(Lock) : kind === 'directory' ? icon(Folder) : nothing}
    <input
      id="answer"
      class="field"
      type=${type}
      dir=${kind === 'text' ? 'auto' : 'ltr'}
      min=${ifNumber(field.min)}
      max=${ifNumber(field.max)}
      step=${ifNumber('any')}
      autocomplete="off"
      autocapitalize=${kind === 'directory' ? 'off' : nothing}
      spellcheck=${kind === 'text' && !secret}
      aria-describedby=${NOTES}
      aria-required=${!field.optional}
      aria-invalid=${!!fault}
      placeholder=${field.placeholder}
      .value=${live(entry.text)}
      @input=${onInput}
    />
  </div>`;
}

/** One question with its inputs, and what is wrong with the answer. */
export function questionPage(page: Page) {
  const { field, strings } = page;
  const risky = field.kind === 'confirm';
  const typed = !isChoice(field) && !isToggle(field);
  const text = field.text || strings.questionNumber(page.index + 1);
  const hints = [
    field.kind === 'multiple' && strings.chooseSeveral,
    field.optional && strings.optionalQuestion,
    field.secret && strings.secretAnswer,
  ];
  return html`<fieldset class=${risky ? 'risk' : ''} aria-describedby="description hint" ?disabled=${page.locked}>
    <legend dir="auto">
      ${risky ? icon(TriangleAlert) : nothing}
      ${field.header ? html`<span class="topic">${field.header}</span>` : nothing}
      ${typed ? html`<label for="answer" class="plain">${text}</label>` : html`<span class="plain">${text}</span>`}
    </legend>
    <p id="description" class="note plain" dir="auto">${field.description}</p>
    <p id="hint" class="note">${hints.filter(Boolean).join(' · ')}</p>
    <div class="inputs">
      ${typed ? textField(page) : isChoice(field) ? choices(page) : tick(page, 0, risky ? strings.acceptRisk : strings.answerYes)}
    </div>
    <p id="error" role="alert">${faultText(page)}</p>
  </fieldset>`;
}
