import { framesOf, soFar } from '../harness/frames.js';

const { received } = framesOf('stdio');
const content = (text) => [{ type: 'text', text }];

/** One model call and its tool, whose output is cumulative. */
export function eventsOf({ id: toolCallId, command, chunks }, timestamp) {
  const message = { role: 'assistant', timestamp, stopReason: 'pending' };
  const whole = content(chunks.join(''));
  if (!toolCallId) {
    return [
      { type: 'message_start', message },
      ...chunks.map((delta) => ({
        type: 'message_update',
        assistantMessageEvent: { type: 'text_delta', contentIndex: 0, delta },
      })),
      { type: 'message_end', message: { ...message, stopReason: 'stop', content: whole } },
    ];
  }
  const block = { type: 'toolCall', id: toolCallId, name: 'bash', arguments: { command } };
  const call = { toolCallId, toolName: 'bash' };
  return [
    { type: 'message_start', message },
    { type: 'message_end', message: { ...message, stopReason: 'toolUse', content: [block] } },
    { type: 'tool_execution_start', ...call, args: { command } },
    ...soFar(chunks).map((text) => ({
      type: 'tool_execution_update',
      ...call,
      partialResult: { content: content(text) },
    })),
    { type: 'tool_execution_end', ...call, result: { content: whole } },
    { type: 'message_end', message: { role: 'toolResult', ...call, content: whole } },
  ];
}

export default function encode(turns) {
  let clock = 0;
  return turns
    .flatMap(({ prompt, steps }) => [
      { type: 'agent_start' },
      { type: 'message_end', message: { role: 'user', timestamp: ++clock, content: content(prompt) } },
      ...steps.flatMap((step) => eventsOf(step, ++clock)),
      { type: 'agent_end' },
      { type: 'agent_settled' },
    ])
    .map(received);
}
