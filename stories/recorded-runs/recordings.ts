import type { RecordedFrame } from '../../src/testing/index.js';

const files = import.meta.glob<string>('../../test/recordings/*/*.jsonl', { query: '?raw', import: 'default' });
const notes = import.meta.glob<string>('../../test/recordings/*/README.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const folderOf = (protocol: string) => `../../test/recordings/${protocol}/`;

export const recordingsOf = (protocol: string): string[] =>
  Object.keys(files)
    .filter((path) => path.startsWith(folderOf(protocol)))
    .map((path) => path.slice(folderOf(protocol).length, -'.jsonl'.length));

/** A made-up recording says so in its name, or in its folder's README. */
export const isSynthetic = (protocol: string, name: string): boolean =>
  /synthetic/i.test(name + (notes[`${folderOf(protocol)}README.md`] ?? ''));

export async function loadFrames(protocol: string, name: string): Promise<RecordedFrame[]> {
  const text = await files[`${folderOf(protocol)}${name}.jsonl`]!();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
