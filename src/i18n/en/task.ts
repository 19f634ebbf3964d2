export const taskStrings = {};
