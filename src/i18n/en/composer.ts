export const composerStrings = {};
