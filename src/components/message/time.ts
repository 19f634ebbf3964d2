import { html, nothing } from 'lit';

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
const styles = {
  today: CLOCK,
  thisYear: { month: 'short', day: 'numeric', ...CLOCK },
  earlier: { dateStyle: 'medium' },
  full: { dateStyle: 'full', timeStyle: 'medium' },
} as const;

/** Making a format costs far more than using one, and a whole list may wake at once. */
const formats = new Map<string, Intl.DateTimeFormat>();

function format(date: Date, lang: string, style: keyof typeof styles): string {
  const key = `${lang} ${style}`;
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(lang, styles[style]));
  return formats.get(key)!.format(date);
}

/** When a message was written: with its day if that is not today, and in full on hover. */
export function drawTime(at: number | undefined, lang: string): unknown {
  const [date, now] = [new Date(at ?? NaN), new Date()];
  if (Number.isNaN(date.getTime())) return nothing;
  const isToday = date.toDateString() === now.toDateString();
  const style = isToday ? 'today' : date.getFullYear() === now.getFullYear() ? 'thisYear' : 'earlier';
  return html`<time part="time" datetime=${date.toISOString()} title=${format(date, lang, 'full')}
    >${format(date, lang, style)}</time
  >`;
}
