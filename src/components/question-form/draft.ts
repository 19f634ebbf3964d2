import type { Collection } from '../../model/collection.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import { formKey } from '../../model/reducers/requests.js';
import { asList, asText, isChoice, isToggle, type Field } from './fields.js';

/** What the user has put into one field. Picks are positions, since labels may repeat; "Other" comes after the last. */
export type Entry = { readonly picks: readonly number[]; readonly text: string; readonly skipped?: boolean };

export type Fault = 'choose' | 'fill' | 'fillOther' | 'confirm' | 'number' | 'date' | 'range';

export const BLANK: Entry = { picks: [], text: '' };

const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** A half-filled form. It lives in `memory`, which is stored, apart from secret answers, which stay in this object. */
export class Draft {
  readonly #secrets = new Map<number, Entry>();
  readonly #key: string;

  constructor(
    readonly fields: readonly Field[],
    private readonly memory: Collection<Json>,
    requestId: string,
  ) {
    this.#key = formKey(requestId);
  }

  get #saved(): JsonObject {
    return asObject(this.memory.get(this.#key));
  }

  /** The page on show. With several questions, the one after the last is the review. */
  get step(): number {
    const { step } = this.#saved;
    const last = this.fields.length > 1 ? this.fields.length : 0;
    return typeof step === 'number' && Number.isInteger(step) && step > 0 ? Math.min(step, last) : 0;
  }

  set step(step: number) {
    this.memory.set(this.#key, { ...this.#saved, step });
  }

  entry(index: number): Entry {
    if (this.fields[index]!.secret) return this.#secrets.get(index) ?? BLANK;
    const { picks, text, skipped } = asObject(this.#saved[index]);
    return { picks: asList(picks).filter((pick) => typeof pick === 'number'), text: asText(text), skipped: !!skipped };
  }

  write(index: number, entry: Entry): void {
    if (this.fields[index]!.secret) this.#secrets.set(index, entry);
    else this.memory.set(this.#key, { ...this.#saved, [index]: entry });
  }

  /** What would be sent for a question. */
  answer(index: number): string[] {
    const field = this.fields[index]!;
    const { picks, text, skipped } = this.entry(index);
    if (skipped) return [];
    if (isToggle(field)) return [String(picks.length > 0)];
    const typed = field.secret ? text : text.trim();
    const values = isChoice(field)
      ? [...field.choices.map(({ value }) => value), typed].filter((_, position) => picks.includes(position))
      : [typed];
    return [...new Set(values)].filter(Boolean);
  }

  get answers(): string[][] {
    return this.fields.map((_, index) => this.answer(index));
  }

  /** Why a question's answer cannot be sent. */
  fault(index: number): Fault | undefined {
    const field = this.fields[index]!;
    const { picks, text } = this.entry(index);
    const [answer] = this.answer(index);
    if (isChoice(field) && picks.includes(field.choices.length) && !text.trim()) return 'fillOther';
    if (field.kind === 'confirm') return field.optional || answer === 'true' ? undefined : 'confirm';
    if (answer === undefined) return field.optional ? undefined : isChoice(field) ? 'choose' : 'fill';
    if (field.kind !== 'number') return undefined;
    const number = answer.trim() ? Number(answer) : NaN;
    if (!Number.isFinite(number)) return 'number';
    return number < (field.min ?? number) || number > (field.max ?? number) ? 'range' : undefined;
  }
}
