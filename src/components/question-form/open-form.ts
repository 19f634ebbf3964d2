import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { questionStrings, type QuestionStrings } from '../../i18n/en/question.js';
import type { QuestionSet } from '../../model/requests.js';
import { isEnter } from '../base/typing.js';
import { BLANK, type Draft, type Entry, type Fault } from './draft.js';
import { asText } from './fields.js';
import type { AgentQuestionForm } from './question-form.js';
import { questionPage } from './question-page.js';
import { review } from './summary.js';

/** Where focus may go on a page, best first. */
const FOCUS_ORDER = ['[aria-invalid=true]', '[type=radio]:checked', 'input, textarea', '.heading'];

/** The pages of one request: moving between them, checking them, and handing over the answers. */
export class OpenForm {
  #fault?: Fault;
  #sending = false;
  #locked = false;

  constructor(
    private readonly host: AgentQuestionForm,
    private readonly questions: QuestionSet,
    private readonly draft: Draft,
    private readonly send: (answers?: string[][]) => void,
  ) {}

  get #strings(): QuestionStrings {
    return this.host.localize(questionStrings);
  }

  async #goTo(step: number, fault?: Fault): Promise<void> {
    const { host } = this;
    if (this.#sending) return;
    this.draft.step = step;
    this.#fault = fault;
    host.requestUpdate();
    await host.updateComplete;
    FOCUS_ORDER.map((selector) => host.renderRoot.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }

  #write(entry: Entry): void {
    this.draft.write(this.draft.step, entry);
    this.#fault = undefined;
    this.host.requestUpdate();
  }

  /** Whether a question's answer will do. If not, the user is taken to it. */
  #passes(index: number): boolean {
    const input = index === this.draft.step ? this.host.renderRoot.querySelector<HTMLInputElement>('#answer') : null;
    // Half a date or number has an empty value, and must not pass for a skipped question.
    const fault = input?.validity.badInput ? (input.type as 'date' | 'number') : this.draft.fault(index);
    if (fault) void this.#goTo(index, fault);
    return !fault;
  }

  #next(): void {
    if (this.#passes(this.draft.step)) void this.#goTo(this.draft.step + 1);
  }

  #skip(): void {
    this.#write({ ...BLANK, skipped: true });
    void this.#goTo(this.draft.step + 1);
  }

  #submit(): void {
    if (this.draft.fields.every((_, index) => this.#passes(index))) this.send(this.draft.answers);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { localName, role } = event.target as Element;
    const confirms = localName === 'input' || (localName === 'textarea' && (event.ctrlKey || event.metaKey));
    if (!confirms || !isEnter(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (this.draft.fields.length > 1) this.#next();
    // A switch is always valid, and Enter on it may be meant to flip it.
    else if (role !== 'switch') this.#submit();
  }

  /** "2 / 3", after a way to each question that checks nothing, so that one can be left for later. */
  pager() {
    const { draft } = this;
    const { fields, step } = draft;
    if (fields.length < 2) return nothing;
    const dot = (_: unknown, index: number) => {
      const done = !draft.fault(index) && draft.answer(index).length > 0;
      const name = this.#strings.questionStep(index + 1, done);
      return html`<button
        type="button"
        class="dot ${done ? 'done' : ''}"
        aria-label=${name}
        title=${name}
        aria-current=${index === step ? 'step' : nothing}
        @click=${() => this.#goTo(index)}
      ></button>`;
    };
    return html`<span class="pager">
      ${fields.map(dot)}
      <span role="status" dir="ltr">${Math.min(step + 1, fields.length)} / ${fields.length}</span>
    </span>`;
  }

  #page() {
    const { draft } = this;
    const { fields, step } = draft;
    const [strings, locked, field] = [this.#strings, this.#locked, fields[step]];
    if (!fields.length) return html`<p class="note">${strings.questionUnreadable}</p>`;
    if (!field) return review(draft, strings, this.#sending, (index) => void this.#goTo(index));
    const write = (entry: Entry): void => this.#write(entry);
    return questionPage({ field, index: step, entry: draft.entry(step), fault: this.#fault, locked, strings, write });
  }

  #actions() {
    const strings = this.#strings;
    const { fields, step } = this.draft;
    const [last, field] = [fields.length - 1, fields[step]];
    const button = (name: string, act: () => unknown, look = '', sends = false) => {
      // The second half of a double click was aimed at the page before.
      const onClick = ({ detail }: MouseEvent) => this.#locked || (sends && detail > 1) || act();
      return html`<button type="button" class="button ${look}" aria-disabled=${this.#locked} @click=${onClick}>
        ${name}
      </button>`;
    };
    const submitLabel = asText(this.questions.submitLabel).trim() || strings.submit;
    // With one question there is no page to skip to, but a radio button still needs a way to be unset.
    const skippable = field?.optional && (last > 0 || (field.kind === 'single' && this.draft.entry(0).picks.length));
    return html`<div part="actions">
      ${button(strings.cancelQuestion, () => this.send(), 'quiet', true)}
      ${step > 0 ? button(strings.previousQuestion, () => this.#goTo(step - 1)) : nothing}
      ${skippable ? button(last ? strings.skipQuestion : strings.clearAnswer, () => this.#skip()) : nothing}
      ${step < last ? button(strings.nextQuestion, () => this.#next(), 'primary') : nothing}
      ${last > 0 && step === last ? button(strings.reviewAnswers, () => this.#next()) : nothing}
      ${last >= 0 && step >= last ? button(submitLabel, () => this.#submit(), 'primary', true) : nothing}
    </div>`;
  }

  render(sending: boolean, answerable: boolean) {
    this.#sending = sending;
    this.#locked = sending || !answerable;
    const [title, description] = [asText(this.questions.title), asText(this.questions.description)];
    const intro = html`<div class="intro" dir="auto">
      <p class="title">${title}</p>
      <p class="note plain">${description}</p>
    </div>`;
    return html`<div part="body" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
        ${title || description ? intro : nothing} ${keyed(this.draft.step, this.#page())}
      </div>
      ${answerable ? this.#actions() : html`<p part="actions" class="note">${this.#strings.cannotAnswer}</p>`}`;
  }
}
