/** Makes a recording's frames for one transport. */
export const framesOf = (via) => ({
  sent: (data) => ({ dir: 'out', via, data }),
  received: (data) => ({ dir: 'in', via, data }),
});

/** The text so far after each chunk, as a cumulative protocol sends it. */
export function soFar(chunks) {
  const whole = chunks.join('');
  let length = 0;
  return chunks.map((chunk) => whole.slice(0, (length += chunk.length)));
}
