export const consoleStrings = {};
