import type { Limits } from '../model/settings.js';

const DEFAULT_FILE_SIZE = 20_000_000;
const DEFAULT_FILE_COUNT = 20;

export type Refusal = { readonly name: string } & (
  | { readonly reason: 'size' | 'count'; readonly limit: number }
  | { readonly reason: 'type'; readonly accept: string }
  | { readonly reason: 'folder' }
);

function isAccepted({ name, type }: File, accept: string): boolean {
  return accept
    .toLowerCase()
    .split(',')
    .map((pattern) => pattern.trim())
    .some((pattern) => {
      if (pattern.startsWith('.')) return name.toLowerCase().endsWith(pattern);
      if (pattern.endsWith('/*')) return pattern === '*/*' || type.startsWith(pattern.slice(0, -1));
      return !!type && pattern === type;
    });
}

/** Why a file may not join `count` others, if it may not. It must suit both the backend's `accept` and the host's. */
export function refusalOf(file: File, count: number, backendAccept: string, limits: Limits = {}): Refusal | undefined {
  const { name, size } = file;
  const { fileSize = DEFAULT_FILE_SIZE, fileCount = DEFAULT_FILE_COUNT } = limits;
  const accept = [limits.accept, backendAccept].find((types) => types && !isAccepted(file, types));
  if (accept) return { name, reason: 'type', accept };
  if (size > fileSize) return { name, reason: 'size', limit: fileSize };
  return count >= fileCount ? { name, reason: 'count', limit: fileCount } : undefined;
}
