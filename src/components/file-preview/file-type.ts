import type { FileInfo } from '../../model/parts.js';

export type FileKind = 'image' | 'svg' | 'html' | 'markdown' | 'json' | 'table' | 'text' | 'binary';

/** Each kind by its extensions and by its media types. */
const kinds: readonly [FileKind, extension: RegExp, mediaType: RegExp][] = [
  ['svg', /^svg$/, /^image\/svg/],
  ['image', /^(a?png|jpe?g|gif|webp|avif|bmp|ico)$/, /^image\//],
  ['html', /^x?html?$/, /html/],
  ['markdown', /^(md|markdown)$/, /markdown/],
  ['json', /^json$/, /[/+]json\b/],
  ['table', /^(csv|tsv)$/, /csv|tab-separated/],
  [
    'binary',
    /^(pdf|zip|gz|tar|7z|rar|(doc|xls|ppt)x?|mp[34]|wav|mov|webm|woff2?|exe|wasm)$/,
    /^(audio|video|font)\/|pdf|zip|officedocument/,
  ],
];

/** These reorder the text after them, which can make a program's name seem to end in `.pdf`. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

export const baseName = (path: string): string =>
  (path.split(/[\\/]/).findLast(Boolean) ?? path).replace(REORDERING, '\ufffd');

const extensionOf = ({ name, path }: FileInfo): string =>
  [name, path].map((text) => /\.(\w{1,10})$/.exec(text ?? '')?.[1]?.toLowerCase()).find(Boolean) ?? '';

const mediaTypeOf = ({ mediaType, url }: FileInfo): string =>
  (mediaType ?? /^data:([^;,]*)/i.exec(url ?? '')?.[1] ?? '').toLowerCase();

/** The name wins, since servers call a CSV an Excel file, and TypeScript a video. Anything else is tried as text. */
export function kindOf(file: FileInfo): FileKind {
  const [extension, type] = [extensionOf(file), mediaTypeOf(file)];
  const named = kinds.find(([, pattern]) => pattern.test(extension))?.[0];
  const typed = kinds.find(([, , pattern]) => pattern.test(type))?.[0];
  return named ?? (extension && typed === 'binary' ? 'text' : (typed ?? 'text'));
}

/** The extension that a file has, or would have: `csv`, `png`. */
export function formatOf(file: FileInfo): string {
  const subtype = /\/(?:x-)?([a-z\d]{1,8})(?:[+;]|$)/.exec(mediaTypeOf(file))?.[1] ?? '';
  return extensionOf(file) || (subtype === 'plain' ? 'txt' : subtype === 'markdown' ? 'md' : subtype);
}
