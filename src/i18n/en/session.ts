export const sessionStrings = {};
