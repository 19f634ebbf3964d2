export const messageStrings = {};
