import { framesOf, soFar } from '../harness/frames.js';

const { sent, received } = framesOf('ws');
const sessionKey = 'agent:main:main';
const content = (text) => [{ type: 'text', text }];

/** Text comes twice, as its segment so far and as the run's so far. Tool output is cumulative too. */
function runOf({ prompt, steps }, turn) {
  const runId = `run-${turn}`;
  const event = (name, fields) => received({ type: 'event', event: name, payload: { runId, sessionKey, ...fields } });
  const agent = (stream, data) => event('agent', { stream, data });
  const chat = (state, text) => event('chat', { state, message: { role: 'assistant', content: content(text) } });
  const runTexts = soFar(steps.flatMap(({ id, chunks }) => (id ? [] : chunks)));
  let said = 0;

  function eventsOf({ id: toolCallId, command, chunks }, index) {
    if (!toolCallId) {
      return soFar(chunks).flatMap((text, place) => [
        agent('assistant', { itemId: `item-${index}`, text, delta: chunks[place] }),
        chat('delta', runTexts[said++]),
      ]);
    }
    const tool = (phase, fields) => agent('tool', { phase, name: 'exec', toolCallId, ...fields });
    return [
      tool('start', { args: { command } }),
      ...soFar(chunks).map((text) => tool('update', { partialResult: { content: content(text) } })),
      tool('result', { isError: false, result: { content: content(chunks.join('')), details: { exitCode: 0 } } }),
    ];
  }

  return [
    sent({
      type: 'req',
      id: runId,
      method: 'chat.send',
      params: { sessionKey, message: prompt, idempotencyKey: runId },
    }),
    received({ type: 'res', id: runId, ok: true, payload: { runId, status: 'started' } }),
    agent('lifecycle', { phase: 'start' }),
    ...steps.flatMap(eventsOf),
    chat('final', runTexts.at(-1)),
  ];
}

export default (turns) => turns.flatMap(runOf);
