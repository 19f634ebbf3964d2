const MACHINE_FIELDS = /^(id|callId|type|kind|url|inputText)$/;

/** The words in a record, or in a list of records a line each: what shows when the code that draws it does not load. */
export function plainText(content: unknown): string {
  if (typeof content === 'string') return content;
  if (typeof content !== 'object' || !content) return '';
  const words = Object.entries(content).map(([field, value]) => (MACHINE_FIELDS.test(field) ? '' : plainText(value)));
  return words.filter(Boolean).join(Array.isArray(content) ? '\n' : ' · ');
}
