import { html } from 'lit';

/** Wraps the parts of `text` that fall in `ranges`. The text starts at `offset` in the line that the ranges refer to. */
export function marked(text: string, offset: number, ranges: readonly (readonly [number, number])[]): unknown[] {
  const pieces: unknown[] = [];
  let done = 0;
  for (const [start, end] of ranges) {
    const [from, to] = [Math.max(done, start - offset), Math.min(text.length, end - offset)];
    if (from >= to) continue;
    pieces.push(text.slice(done, from), html`<mark>${text.slice(from, to)}</mark>`);
    done = to;
  }
  return [...pieces, text.slice(done)];
}
