/** Reads an attribute that holds a list. */
export const spaceSeparated = (value: string | null): string[] | undefined => value?.split(/[\s,]+/).filter(Boolean);
