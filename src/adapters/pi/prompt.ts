import type { OutgoingMessage } from '../../model/adapter.js';
import { textOfDataUrl } from '../../model/data-url.js';
import type { JsonObject } from '../../model/json.js';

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
