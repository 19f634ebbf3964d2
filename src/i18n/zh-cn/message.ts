import type { messageStrings } from '../en/message.js';

export const message: typeof messageStrings = {};
