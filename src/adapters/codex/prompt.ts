import type { OutgoingMessage } from '../../model/adapter.js';
import { textOfDataUrl } from '../../model/data-url.js';
import type { JsonObject } from '../../model/json.js';
import type { FileInfo, Part } from '../../model/parts.js';
import { toInlinedFile } from '../shared/inlined-file.js';
import { objects, text } from '../shared/read.js';

/** Codex has no input for a file's content, so a text file goes in the prompt, in this wrapping. */
const ATTACHMENT = /^<attachment name=(".*")>\n([^]*)\n<\/attachment>$/;

const textInput = (content: string): JsonObject => ({ type: 'text', text: content, text_elements: [] });

function fileInput({ url = '', name = 'file' }: FileInfo): JsonObject {
  if (/^data:image\/(?!svg)/.test(url)) return { type: 'image', url };
  const content = textOfDataUrl(url);
  if (content === undefined) {
    throw new Error(`${name}: Codex takes only images and UTF-8 text, as data: addresses.`);
  }
  return textInput(`<attachment name=${JSON.stringify(name)}>\n${content}\n</attachment>`);
}

export const toInput = ({ text: typed, files = [] }: Pick<OutgoingMessage, 'text' | 'files'>): JsonObject[] => [
  ...(typed ? [textInput(typed)] : []),
  ...files.map(fileInput),
];

function toPromptPart(input: JsonObject, index: number): Part {
  const id = `input:${index}`;
  const content = text(input.text);
  if (content === undefined) {
    const [url, path] = [text(input.url), text(input.path)];
    const name = text(input.name) ?? path?.split(/[\\/]/).at(-1);
    return { id, type: 'file', name, url, path, mediaType: url?.match(/^data:([^;,]+)/)?.[1] };
  }
  const [, name, body = ''] = ATTACHMENT.exec(content) ?? [];
  return name ? toInlinedFile(id, name, body) : { id, type: 'text', text: content };
}

/** The parts of a `userMessage` item. */
export const toPromptParts = ({ content }: JsonObject): Part[] => objects(content).map(toPromptPart);
