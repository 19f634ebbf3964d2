import { codex } from './codex.js';
import { pi } from './pi.js';
import type { RelayPolicy } from './policy.js';

export const policies = {
  codex,
  pi,
} satisfies Record<string, RelayPolicy>;

export type RelayBackend = keyof typeof policies;
