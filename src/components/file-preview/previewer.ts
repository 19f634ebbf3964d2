import type { CSSResult } from 'lit';
import type { FileInfo } from '../../model/parts.js';
import type { FileKind } from './file-type.js';

/** A file's content, ready to draw. */
export interface Drawing {
  readonly styles?: readonly CSSResult[];
  readonly draw: (name: string) => unknown;
  readonly note?: 'previewSandboxed' | 'previewAsSource';
}

export type Obstacle = 'previewEmpty' | 'previewNotText' | 'previewBadImage';

type Previewer = { prepare(text: string, file: FileInfo): Drawing | undefined | Promise<Drawing | undefined> };

const code = () => import('./previewers/code.js');
const page = () => import('./previewers/page.js');

/** The kinds that are drawn as something other than their source. */
const renderers: Partial<Record<FileKind, () => Promise<Previewer>>> = {
  markdown: () => import('./previewers/markdown.js'),
  table: () => import('./previewers/table.js'),
  html: page,
  svg: page,
};

export const hasSource = (kind: FileKind): boolean => kind in renderers;

function decode(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Fetches the previewer for a kind, and has it read the content. */
export async function prepare(
  blob: Blob,
  file: FileInfo,
  kind: FileKind,
  asSource: boolean,
): Promise<Drawing | Obstacle> {
  if (!blob.size) return 'previewEmpty';
  if (kind === 'image') return (await (await import('./previewers/image.js')).prepare(blob)) ?? 'previewBadImage';
  const text = decode(await blob.arrayBuffer());
  if (text === undefined || text.includes('\0')) return 'previewNotText';
  const renderer = asSource ? undefined : renderers[kind];
  const rendered = await renderer?.().then(
    (module) => module.prepare(text, file),
    () => undefined,
  );
  return rendered ?? { ...(await (await code()).prepare(text, file)), note: renderer && 'previewAsSource' };
}
