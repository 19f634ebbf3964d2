import type { fileStrings } from '../en/file.js';

export const file: typeof fileStrings = {};
