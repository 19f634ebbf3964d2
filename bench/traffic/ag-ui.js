import { framesOf } from '../harness/frames.js';

const { sent } = framesOf('http');
const { received } = framesOf('sse');

function eventsOf({ id: toolCallId, command, chunks }, messageId) {
  if (!toolCallId) {
    return [
      { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
      ...chunks.map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })),
      { type: 'TEXT_MESSAGE_END', messageId },
    ];
  }
  return [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'bash' },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify({ command }) },
    { type: 'TOOL_CALL_END', toolCallId },
    { type: 'TOOL_CALL_RESULT', messageId, toolCallId, content: chunks.join('') },
  ];
}

/** Each request repeats the conversation. A tool's output comes whole. */
export default function encode(turns) {
  const messages = [];
  return turns.flatMap(({ prompt, steps }, turn) => {
    const run = { threadId: 'thread', runId: `run-${turn}` };
    messages.push({ id: `user-${turn}`, role: 'user', content: prompt });
    const request = sent({ ...run, messages: [...messages] });
    const events = steps.flatMap((step, index) => {
      const id = `message-${turn}-${index}`;
      if (!step.id) messages.push({ id, role: 'assistant', content: step.chunks.join('') });
      return eventsOf(step, id);
    });
    return [request, ...[{ type: 'RUN_STARTED', ...run }, ...events, { type: 'RUN_FINISHED', ...run }].map(received)];
  });
}
