import { html, nothing } from 'lit';
import { CircleCheck, CircleSlash, Pencil, TimerOff } from 'lucide';
import type { QuestionStrings } from '../../i18n/en/question.js';
import type { QuestionPart } from '../../model/parts.js';
import { SECRET_MASK } from '../../model/reducers/requests.js';
import { icon } from '../../theme/icon.js';
import { iconButton } from '../base/icon-button.js';
import type { Draft } from './draft.js';
import { asList, asText, isToggle, readFields, type Field } from './fields.js';

export type Receipt = Omit<QuestionPart, 'id' | 'type'>;

/** An answer as the user saw it: labels in place of ids, and never a secret. */
function answerText(field: Field, answer: unknown, strings: QuestionStrings) {
  const values = [answer].flat().map(asText).filter(Boolean);
  if (!values.length) return html`<span class="note">${strings.answerSkipped}</span>`;
  if (field.secret) return html`<span role="img" aria-label=${strings.answerHidden}>${SECRET_MASK}</span>`;
  const label = (value: string): string => {
    if (isToggle(field) && value === 'true') return field.kind === 'confirm' ? strings.riskAccepted : strings.answerYes;
    if (isToggle(field) && value === 'false') return strings.answerNo;
    return field.choices.find((choice) => choice.value === value)?.label ?? value;
  };
  return values.map(label).join(strings.answerSeparator);
}

function rows(fields: readonly Field[], strings: QuestionStrings, row: (field: Field, index: number) => unknown[]) {
  return html`<ol>
    ${fields.map((field, index) => {
      const [answer, action] = row(field, index);
      return html`<li>
        <div class="wording">
          <div class="note plain" dir="auto">${field.text || strings.questionNumber(index + 1)}</div>
          <div class="plain" dir="auto">${answer}</div>
        </div>
        ${action}
      </li>`;
    })}
  </ol>`;
}

/** The answers before they are sent, each with a way back to its question. */
export function review(draft: Draft, strings: QuestionStrings, locked: boolean, edit: (index: number) => void) {
  return html`<p class="heading" tabindex="-1">${strings.reviewHeading}</p>
    ${rows(draft.fields, strings, (field, index) => [
      draft.fault(index)
        ? html`<span class="missing">${strings.answerMissing}</span>`
        : answerText(field, draft.answer(index), strings),
      iconButton(strings.editAnswer(index + 1), Pencil, () => edit(index), { disabled: locked }),
    ])}`;
}

export function receiptCard({ questions, answers, outcome, title }: Receipt, strings: QuestionStrings) {
  const [shape, status] =
    outcome === 'expired'
      ? [TimerOff, strings.questionExpired]
      : outcome === 'cancelled'
        ? [CircleSlash, strings.questionCancelled]
        : [CircleCheck, strings.questionAnswered];
  const given = shape === CircleCheck ? asList(answers) : [];
  return html`<div part="box" role="group" tabindex="-1" aria-labelledby="status">
    <div part="header" id="status">
      ${icon(shape, shape === CircleCheck ? 'done' : '')}<b>${status}</b>
      <span class="truncate" dir="auto">${asText(title)}</span>
    </div>
    <div part="body">
      ${rows(readFields(questions), strings, (field, index) => [
        given.length ? answerText(field, given[index], strings) : nothing,
      ])}
    </div>
  </div>`;
}
