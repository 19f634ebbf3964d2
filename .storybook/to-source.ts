const WIDTH = 90;
const DAY = 86_400_000;

export const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** A function's source, indented from the margin with spaces. */
export function functionSource(code: object): string {
  const source = code.toString();
  const margin = /\n([\t ]*)[^\n]*$/.exec(source)?.[1] ?? '';
  return source.replaceAll(`\n${margin}`, '\n').replaceAll('\t', '  ').replaceAll('/* @__PURE__ */ ', '');
}

function list(open: string, items: string[], close: string): string {
  const pad = open === '{' && items.length ? ' ' : '';
  const line = `${open}${pad}${items.join(', ')}${pad}${close}`;
  return line.length <= WIDTH && !line.includes('\n') ? line : `${open}\n${indent(items.join(',\n'))},\n${close}`;
}

/** Escapes what would end the script element, and what would be invisible or reorder the code on screen. */
const quote = (text: string): string =>
  JSON.stringify(text)
    .replace(/<(?=\/script|!--)/gi, '\\u003c')
    .replace(/\p{Bidi_Control}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

function entry([key, value]: [string, unknown]): string {
  const isMethod = typeof value === 'function' && new RegExp(`^(async )?${key}\\(`).test(value.toString());
  if (isMethod) return functionSource(value);
  return `${/^[a-z_$][\w$]*$/i.test(key) ? key : quote(key)}: ${toSource(value)}`;
}

/** A value as JavaScript. A time near the present stays near it, so that a countdown still runs when it is pasted. */
export function toSource(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return functionSource(value);
  if (typeof value === 'number' && Math.abs(value - Date.now()) < DAY) {
    const offset = Math.round((value - Date.now()) / 100) * 100;
    return `Date.now() ${offset > 0 ? '+' : '-'} ${Math.abs(offset)}`;
  }
  if (Array.isArray(value)) return list('[', value.map(toSource), ']');
  if (typeof value !== 'object' || !value) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return list('{', entries.map(entry), '}');
}
