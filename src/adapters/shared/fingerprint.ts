/** Tells apart texts that have nothing else to go by. */
export function fingerprint(source: string): string {
  let hash = 0;
  for (let index = 0; index < source.length; index++) hash = (Math.imul(hash, 31) + source.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}
