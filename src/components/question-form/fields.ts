import { isObject, type JsonObject } from '../../model/json.js';

const INPUT_KINDS = ['confirm', 'switch', 'text', 'date', 'directory', 'number'] as const;
const RECOMMENDED = /[(（](?:recommended|推荐)[)）]$/i;

export interface Choice {
  /** What is sent. */
  readonly value: string;
  readonly label: string;
  readonly description: string;
  readonly recommended: boolean;
}

/** A question with its defaults filled in. Models write questions, so nothing in one is taken on trust. */
export interface Field {
  readonly kind: (typeof INPUT_KINDS)[number] | 'single' | 'multiple' | 'textarea';
  readonly text: string;
  readonly header: string;
  readonly description: string;
  readonly placeholder: string;
  readonly choices: readonly Choice[];
  readonly allowCustom: boolean;
  readonly optional: boolean;
  readonly secret: boolean;
  readonly min?: number;
  readonly max?: number;
}

export const asText = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';

export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

const asBound = (value: unknown): number | undefined => (Number.isFinite(value) ? (value as number) : undefined);

export const isChoice = ({ kind }: Field): boolean => kind === 'single' || kind === 'multiple';
export const isToggle = ({ kind }: Field): boolean => kind === 'confirm' || kind === 'switch';

function readChoice(raw: unknown): Choice {
  const option: JsonObject = isObject(raw) ? raw : { label: asText(raw) };
  const value = asText(option.id) || asText(option.label);
  const label = asText(option.label).trim() || value;
  return {
    value,
    label: label.replace(RECOMMENDED, '').trim() || label,
    description: asText(option.description),
    recommended: option.recommended === true || RECOMMENDED.test(label),
  };
}

function readKind({ type, secret }: JsonObject, hasChoices: boolean): Field['kind'] {
  const kind = INPUT_KINDS.find((name) => name === type);
  if (!kind && hasChoices) return type === 'multiple' ? type : 'single';
  // Neither a textarea nor a date picker can be masked.
  if (secret && (!kind || kind === 'date')) return 'text';
  return kind ?? 'textarea';
}

function readField(raw: unknown): Field {
  const question: JsonObject = isObject(raw) ? raw : { text: asText(raw) };
  const choices = asList(question.options)
    .map(readChoice)
    .filter(({ value }) => value.trim());
  const [text, header] = [asText(question.text).trim(), asText(question.header).trim()];
  const [min, max] = [asBound(question.min), asBound(question.max)];
  return {
    kind: readKind(question, choices.length > 0),
    text: text || header,
    header: text && header,
    description: asText(question.description),
    placeholder: asText(question.placeholder),
    choices,
    allowCustom: !!question.allowCustom,
    optional: !!question.optional,
    secret: !!question.secret,
    // Bounds that no number meets would leave no way to answer.
    ...((min ?? -Infinity) <= (max ?? Infinity) && { min, max }),
  };
}

/** One field for each question, in order, since answers go by position. */
export const readFields = (questions: unknown): Field[] => asList(questions).map(readField);
