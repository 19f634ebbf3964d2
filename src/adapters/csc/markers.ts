import type { JsonObject } from '../../model/json.js';
import type { Marker } from '../../model/parts.js';
import { list, object, objects, text, texts } from '../shared/read.js';

const lines = (...items: unknown[]): string | undefined => texts(items.flat()).filter(Boolean).join('\n') || undefined;

export const toHookMarker = ({ hookLabel, hookErrors, preventedContinuation }: JsonObject): Marker => ({
  kind: 'hook',
  title: text(hookLabel),
  detail: lines(hookErrors),
  failed: list(hookErrors).length > 0 || preventedContinuation === true,
});

/** What csc has added to the model's context. */
export function toAttachmentMarker(data: JsonObject): Marker {
  const attachment = object(data.attachment);
  const type = text(data.attachmentType) ?? text(attachment.type) ?? '';
  const name = text(attachment.displayPath ?? attachment.path ?? attachment.filename);
  if (type.includes('hook')) {
    const detail = lines(attachment.content, attachment.stderr, object(attachment.blockingError).blockingError);
    return { kind: 'hook', title: text(attachment.hookName), detail, failed: type.includes('error') };
  }
  if (type.includes('memor')) {
    return { kind: 'memory', title: name, detail: lines(objects(attachment.memories).map(({ path }) => path)) };
  }
  if (type !== 'diagnostics') return { kind: 'attachment', title: name ?? type };
  const found = objects(attachment.files).flatMap(({ uri, diagnostics }) =>
    objects(diagnostics).map(({ message }) => texts([uri, message]).join(': ')),
  );
  return { kind: type, detail: lines(found) };
}
