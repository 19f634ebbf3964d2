/** The bytes of a `data:` address. Not by `fetch`, which a strict CSP refuses one. */
export function bytesOf(url: string): Uint8Array<ArrayBuffer> {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  if (!/;base64$/i.test(url.slice(0, comma)))
    return new TextEncoder().encode(decodeURIComponent(data.replace(/%(?![\da-f]{2})/gi, '%25')));
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The text of a `data:` address, if it is one and holds UTF-8 text. */
export function textOfDataUrl(url: string): string | undefined {
  try {
    const text = url.startsWith('data:') ? new TextDecoder('utf-8', { fatal: true }).decode(bytesOf(url)) : undefined;
    return text?.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
