import { codex } from './codex.js';
import type { RelayPolicy } from './policy.js';

export const policies = {
  codex,
} satisfies Record<string, RelayPolicy>;

export type RelayBackend = keyof typeof policies;
