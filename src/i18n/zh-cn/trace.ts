import type { traceStrings } from '../en/trace.js';

export const trace: typeof traceStrings = {};
