import type { OutgoingMessage } from '../../model/adapter.js';
import { textOfDataUrl } from '../../model/data-url.js';
import type { JsonObject } from '../../model/json.js';
import type { Part } from '../../model/parts.js';
import { toInlinedFile } from '../shared/inlined-file.js';

const INLINED = /(?:^|\n\n)<file name=(".*")>\n([^]*?)\n<\/file>(?=\n\n<file name="|$)/g;

function decodeText(url: string, name: string): string {
  const text = textOfDataUrl(url);
  if (text === undefined) throw new Error(`pi takes images and UTF-8 text, and "${name}" is neither.`);
  return text;
}

/** A prompt's fields. pi takes only images as files, so a text file goes into the message, as with its own `@file`. */
export function toPrompt({ text, files = [] }: OutgoingMessage): JsonObject {
  const images: JsonObject[] = [];
  let message = text;
  for (const { name = 'file', url = '', mediaType } of files) {
    const [header, declared] = /^data:([^;,]*)[^,]*;base64,/.exec(url) ?? [];
    if (!header) throw new Error(`pi needs the content of "${name}", not its address.`);
    const [data, mimeType = ''] = [url.slice(header.length), mediaType ?? declared];
    if (/^image\/(?!svg)/.test(mimeType)) images.push({ type: 'image', data, mimeType });
    else message += `\n\n<file name=${JSON.stringify(name)}>\n${decodeText(url, name)}\n</file>`;
  }
  return { message, images: images.length ? images : undefined };
}

/** A prompt's text as it was written: what was typed, then the files that `toPrompt` put into it. */
export function toPromptParts(message: string, id = '0'): Part[] {
  if (!message.endsWith('\n</file>')) return [{ id, type: 'text', text: message }];
  const files: Part[] = [];
  const text = message.replace(INLINED, (_, name: string, content: string) => {
    files.push(toInlinedFile(`${id}:${files.length}`, name, content));
    return '';
  });
  return text ? [{ id, type: 'text', text }, ...files] : files;
}
