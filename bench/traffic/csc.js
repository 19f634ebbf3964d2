import { framesOf, soFar } from '../harness/frames.js';

const { sent } = framesOf('http');
const { received } = framesOf('sse');
const event = (name, fields) => ({ ...received({ sessionID: 'session', ...fields }), event: name });

/** A command's output is cumulative, and its result is announced as a user's message. */
function eventsOf({ id: callID, command, chunks }, messageID) {
  const partID = `${messageID}-part`;
  const part = (fields) => event('message.part.updated', { part: { id: partID, messageID, ...fields } });
  if (!callID) {
    const deltas = chunks.map((delta) => event('message.part.delta', { messageID, partID, field: 'text', delta }));
    return [
      part({ type: 'text', text: '' }),
      ...deltas,
      part({ type: 'text', text: chunks.join(''), time: { start: 1, end: 2 } }),
    ];
  }
  const tool = (state) => part({ type: 'tool', tool: 'bash', callID, state });
  return [
    tool({ status: 'running', input: { command } }),
    ...soFar(chunks).map((fullOutput) => event('tool.progress', { toolUseID: callID, data: { fullOutput } })),
    tool({ status: 'completed', input: {}, output: chunks.join('') }),
    event('message.updated', { info: { id: `${messageID}-result`, role: 'user' } }),
  ];
}

export default (turns) =>
  turns.flatMap(({ prompt, steps }, turn) => [
    { ...sent({ content: prompt }), method: 'POST', path: '/session/session/prompt_async' },
    event('session.status', { status: { type: 'busy' } }),
    ...steps.flatMap((step, index) => {
      const id = `message-${turn}-${index}`;
      return [event('message.updated', { info: { id, role: 'assistant' } }), ...eventsOf(step, id)];
    }),
    event('session.status', { status: { type: 'idle' } }),
    event('session.result', { subtype: 'success', usage: { input_tokens: 100, output_tokens: 10 } }),
  ]);
