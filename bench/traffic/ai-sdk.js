import { framesOf, soFar } from '../harness/frames.js';

const { sent } = framesOf('http');
const { received } = framesOf('sse');

function chunksOf({ id: toolCallId, command, chunks }) {
  if (!toolCallId) {
    const deltas = chunks.map((delta) => ({ type: 'text-delta', id: '0', delta }));
    return [{ type: 'text-start', id: '0' }, ...deltas, { type: 'text-end', id: '0' }];
  }
  return [
    { type: 'tool-input-available', toolCallId, toolName: 'bash', input: { command } },
    ...soFar(chunks).map((output) => ({ type: 'tool-output-available', toolCallId, output, preliminary: true })),
    { type: 'tool-output-available', toolCallId, output: chunks.join('') },
  ];
}

/** Each request repeats the conversation, and each preliminary result the output so far. */
export default function encode(turns) {
  const messages = [];
  return turns.flatMap(({ prompt, steps }, turn) => {
    const messageId = `assistant-${turn}`;
    messages.push({ id: `user-${turn}`, role: 'user', parts: [{ type: 'text', text: prompt }] });
    const request = sent({ id: 'chat', messages: [...messages], trigger: 'submit-message' });
    const parts = steps.flatMap(({ id, chunks }) => (id ? [] : { type: 'text', text: chunks.join('') }));
    messages.push({ id: messageId, role: 'assistant', parts });
    const body = steps.flatMap((step) => [{ type: 'start-step' }, ...chunksOf(step), { type: 'finish-step' }]);
    return [request, ...[{ type: 'start', messageId }, ...body, { type: 'finish' }, '[DONE]'].map(received)];
  });
}
