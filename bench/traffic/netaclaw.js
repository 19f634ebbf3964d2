import { framesOf } from '../harness/frames.js';

const { sent, received } = framesOf('socket.io');
const event = (type, data = {}) => received({ type, sessionId: 'session', data });

function eventsOf({ id, command, chunks }) {
  if (!id) return chunks.map((text) => event('token', { text }));
  return [
    event('skill_start', { name: 'bash', input: { command } }),
    ...chunks.map((detail) => event('skill_progress', { name: 'bash', detail })),
    event('skill_end', { name: 'bash', status: 'done', result: chunks.join('') }),
  ];
}

export default (turns) =>
  turns.flatMap(({ prompt, steps }) => [
    sent({ type: 'chat', sessionId: 'session', content: prompt }),
    ...steps.flatMap(eventsOf),
    event('done'),
  ]);
