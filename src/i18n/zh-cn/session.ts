import type { sessionStrings } from '../en/session.js';

export const session: typeof sessionStrings = {};
