import type { consoleStrings } from '../en/console.js';

export const workspace: typeof consoleStrings = {};
