export const fileStrings = {};
