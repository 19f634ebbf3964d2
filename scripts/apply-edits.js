/** Replaces ranges of `code` that do not overlap. Each edit has `start`, `end` and `text`. */
export const applyEdits = (code, edits) =>
  edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((out, { start, end, text }) => out.slice(0, start) + text + out.slice(end), code);
