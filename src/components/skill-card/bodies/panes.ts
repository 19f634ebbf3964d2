import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { isObject, type Json } from '../../../model/json.js';
import { isUnderway } from '../../../model/parts.js';
import { countLines } from '../../log-view/count-lines.js';
import '../../log-view/define.js';
import { withoutEscapes } from '../../log-view/terminal-text.js';
import type { BodyContext } from '../body.js';
import { keyOf, outputText, type Argument } from '../read-call.js';
import { section, type Section } from './section.js';

/** Past either of these, text is shown as a log: windowed and searchable, but neither wrapped nor highlighted. */
const WHOLE_LENGTH = 10_000;
const WHOLE_LINES = 200;

const printed = new WeakMap<object, string>();

export function toJson(value: Json): string {
  if (typeof value !== 'object' || !value) return String(value);
  if (!printed.has(value)) printed.set(value, JSON.stringify(value, null, 2));
  return printed.get(value)!;
}

const highlighted = (text: string, language: string) =>
  import('../../../markdown/highlight.js').then(({ highlight }) => highlight(text, language)).catch(() => text);

export const logPane = (
  { call, choices }: BodyContext,
  side: string,
  text: string,
  follow = call.status === 'running',
) => html`<agent-log-view .text=${text} .follow=${follow} .choices=${choices.within(side)}></agent-log-view>`;

/** Text of any length. The language `prose` sets it in the text font. */
export function textPane(context: BodyContext, side: Section['side'], text: string, language?: string) {
  // eslint-disable-next-line no-control-regex
  if (text.length > WHOLE_LENGTH || countLines(text) > WHOLE_LINES || /\x1b|\r(?!\n)/.test(text)) {
    return logPane(context, side, text);
  }
  const isProse = language === 'prose';
  const isGrowing = side === 'input' ? context.call.status === 'pending' : isUnderway(context.call.status);
  const content =
    language && !isProse && !isGrowing ? guard([text, language], () => until(highlighted(text, language), text)) : text;
  // prettier-ignore
  return html`<div class="pane text plain ${isProse ? 'prose' : ''}" dir=${isProse ? 'auto' : 'ltr'} tabindex="0">${content}</div>`;
}

export const languageOf = (path: string | undefined): string | undefined => path?.match(/\.(\w+)$/)?.[1];

/** The arguments that a body does not show in its own way, so that none is hidden. */
export function otherArguments({ input }: BodyContext, shown: readonly Argument[], keys: readonly string[] = []) {
  if (!isObject(input)) return nothing;
  const taken = [...keys, ...shown.map((name) => keyOf(input, name))];
  const rest = Object.entries(input).filter(([key, value]) => value !== undefined && !taken.includes(key));
  const text = rest.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join('\n');
  return text ? html`<div class="pane text plain muted" dir="ltr" tabindex="0" .textContent=${text}></div>` : nothing;
}

/** The input as it is. */
export function inputSection(context: BodyContext) {
  const { input } = context;
  if (input == null || input === '') return nothing;
  const text = toJson(input);
  const language = typeof input === 'string' ? undefined : 'json';
  return section(context, {
    side: 'input',
    text,
    extension: language,
    content: textPane(context, 'input', text, language),
  });
}

interface Result extends Partial<Section> {
  readonly language?: string;
}

/** The result and the error, either or both. By default the result shows as text or as JSON. */
export function outputSection(context: BodyContext, { language, ...own }: Result = {}) {
  const { call, state, strings } = context;
  const plain = own.text ?? outputText(call.output);
  const text = plain ?? (call.output == null ? '' : toJson(call.output));
  const isJson =
    plain === undefined || (!language && !own.content && /^\s*(\{\s*"|\[\s*[{"])/.test(plain.slice(0, 80)));
  const { error } = call;
  const isEmpty = !text && !error;
  if (isEmpty && isUnderway(call.status)) return nothing;
  const result =
    text && text !== error ? (own.content ?? textPane(context, 'output', text, isJson ? 'json' : language)) : nothing;
  // The reason for a denial or a stop is no failure. Some backends give a failure's message as the result.
  const tone = state === 'denied' || state === 'interrupted' ? '' : 'problem';
  const failure = state === 'error' && !error && !own.content ? tone : '';
  return section(context, {
    toCopy: withoutEscapes,
    extension: plain === undefined && text ? 'json' : undefined,
    ...own,
    side: 'output',
    about: [own.about, isEmpty ? html`<span>${strings.toolNoOutput}</span>` : nothing],
    text: error && error !== text ? (text ? `${text}\n${error}` : error) : text,
    content: isEmpty
      ? undefined
      : html`<div class=${failure}>${result}</div>
          ${error ? html`<div class=${tone}>${textPane(context, 'output', error)}</div>` : nothing}`,
  });
}
