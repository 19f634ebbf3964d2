import { framesOf } from '../harness/frames.js';

const { received } = framesOf('stdio');

function turnOf({ prompt, steps }, number) {
  const turnId = `turn-${number}`;
  const note = (method, params) => received({ method, params: { threadId: 'thread', turnId, ...params } });

  function notesOf({ id, command, chunks }, index) {
    const itemId = id ?? `${turnId}-${index}`;
    const whole = chunks.join('');
    const [item, method, result] = id
      ? [
          { id, type: 'commandExecution', command, status: 'inProgress' },
          'item/commandExecution/outputDelta',
          { status: 'completed', aggregatedOutput: whole, exitCode: 0 },
        ]
      : [{ id: itemId, type: 'agentMessage', text: '' }, 'item/agentMessage/delta', { text: whole }];
    return [
      note('item/started', { item }),
      ...chunks.map((delta) => note(method, { itemId, delta })),
      note('item/completed', { item: { ...item, ...result } }),
    ];
  }

  return [
    note('turn/started', { turn: { id: turnId, status: 'inProgress' } }),
    note('item/completed', {
      item: { id: `user-${number}`, type: 'userMessage', content: [{ type: 'text', text: prompt }] },
    }),
    ...steps.flatMap(notesOf),
    note('turn/completed', { turn: { id: turnId, status: 'completed' } }),
  ];
}

export default (turns) => turns.flatMap(turnOf);
