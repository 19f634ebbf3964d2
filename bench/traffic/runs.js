// Synthetic conversations and runs, as the controller's own events.

const TOOLS = ['bash', 'edit', 'read', 'bash', 'grep', 'deploy'];

export const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const textMessage = (id, role, text) => ({ id, role, parts: [{ id: 'text', type: 'text', text }] });

/** A call that has ended. No three in a row are look-ups, so each has a card of its own. */
export const toolCall = (corpus, index) => ({
  id: `call-${index}`,
  type: 'tool',
  name: TOOLS[index % TOOLS.length],
  title: `Step ${index}.`,
  status: 'completed',
  input: { description: corpus.paragraph(1) },
  output: corpus.list(2),
});

/** Prompts and answers by turns. Each answer has a call, and ends with its number. */
export const conversation = (corpus, length) =>
  repeat(length, (index) => {
    if (index % 2 === 0) return textMessage(`m${index}`, 'user', corpus.paragraph(1));
    const text = `${corpus.paragraph(3)}\n\n${corpus.list(2)}\n\nAnswer ${index}.`;
    const { parts, ...answer } = textMessage(`m${index}`, 'assistant', text);
    return { ...answer, parts: [toolCall(corpus, index), ...parts] };
  });

/** The events of a call, from its start to its result. */
export function callEvents(messageId, { id: partId, name, title, input, output }) {
  const update = { type: 'tool.update', messageId, partId };
  return [
    { ...update, name, title, input, status: 'running' },
    { ...update, output, status: 'completed' },
  ];
}

export const runStart = (history = []) => [
  { type: 'history', messages: [...history, textMessage('prompt', 'user', 'Go on')] },
  { type: 'run.start' },
];
