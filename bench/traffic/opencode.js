import { framesOf, soFar } from '../harness/frames.js';

const { received } = framesOf('sse');
const event = (type, properties) => received({ type, properties: { sessionID: 'session', ...properties } });

/** Each step is a model call, with a message of its own. A command's output is cumulative. */
function eventsOf({ id: callID, command, chunks }, messageID) {
  const id = `${messageID}-part`;
  const message = (time) => event('message.updated', { info: { id: messageID, role: 'assistant', time } });
  const part = (fields) => event('message.part.updated', { part: { id, messageID, ...fields } });
  const tool = (state) => part({ type: 'tool', tool: 'bash', callID, state: { input: { command }, ...state } });
  const content = callID
    ? [
        ...soFar(chunks).map((output) => tool({ status: 'running', metadata: { output } })),
        tool({ status: 'completed', output: chunks.join(''), metadata: { exit: 0 } }),
      ]
    : [
        part({ type: 'text', text: '', time: { start: 1 } }),
        ...chunks.map((delta) => event('message.part.delta', { messageID, partID: id, field: 'text', delta })),
        part({ type: 'text', text: chunks.join(''), time: { start: 1, end: 2 } }),
      ];
  return [message({ created: 1 }), ...content, message({ created: 1, completed: 2 })];
}

export default (turns) =>
  turns.flatMap(({ prompt, steps }, turn) => [
    event('message.updated', { info: { id: `user-${turn}`, role: 'user' } }),
    event('message.part.updated', {
      part: { id: `text-${turn}`, messageID: `user-${turn}`, type: 'text', text: prompt },
    }),
    event('session.status', { status: { type: 'busy' } }),
    ...steps.flatMap((step, index) => eventsOf(step, `message-${turn}-${index}`)),
    event('session.status', { status: { type: 'idle' } }),
  ]);
