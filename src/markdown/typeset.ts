import temml from 'temml';

const drawn = new WeakMap<Element, string>();

/** Draws TeX into `holder` as MathML, or its `source` if it is not valid. */
export function typeset(holder: HTMLElement, tex: string, displayMode: boolean, source: string): void {
  if (drawn.get(holder) === source) return;
  drawn.set(holder, source);
  try {
    // Without `trust`, commands that link, fetch or set attributes are errors.
    temml.render(tex, holder, { displayMode, throwOnError: true, maxSize: [20, 200], wrap: 'none' });
  } catch {
    holder.textContent = source;
  }
}
