export const traceStrings = {};
