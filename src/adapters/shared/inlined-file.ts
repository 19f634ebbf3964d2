import type { Part } from '../../model/parts.js';
import { parseJson, text } from './read.js';

/** A text file that travelled inside a prompt, under its name as JSON, as an attachment again. */
export function toInlinedFile(id: string, quotedName: string, content: string): Part {
  // Half a surrogate pair cannot be encoded.
  const url = `data:text/plain;charset=utf-8,${encodeURIComponent(content.replace(/\p{Surrogate}/gu, '\ufffd'))}`;
  return { id, type: 'file', name: text(parseJson(quotedName)), mediaType: 'text/plain', url };
}
