/** Levels of quotes and lists, or of emphasis and links. Deeper content shows as plain text. */
export const MAX_DEPTH = 24;

/** Characters of one code block that are highlighted. */
export const MAX_HIGHLIGHT_LENGTH = 100_000;

/** Columns of a table. A wider one shows as its source. */
export const MAX_COLUMNS = 100;

/** Characters of one formula. */
export const MAX_MATH_LENGTH = 5000;
