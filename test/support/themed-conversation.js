const tool = (id, name, fields) => ({ id, type: 'tool', name, status: 'completed', ...fields });

/** A synthetic conversation with one of everything that a theme colours. */
export const themedConversation = [
  {
    type: 'history',
    messages: [
      { id: 'prompt', role: 'user', parts: [{ id: 'text', type: 'text', text: 'Why is the total wrong?' }] },
      {
        id: 'answer',
        role: 'assistant',
        outcome: 'completed',
        usage: { input: 1200, output: 300 },
        parts: [
          { id: 'thought', type: 'reasoning', text: 'The sum ignores the tax.' },
          tool('test', 'bash', {
            input: { command: 'npm test' },
            exitCode: 1,
            output: '\x1b[32mok\x1b[0m cart\nError: total\n',
          }),
          tool('edit', 'edit', { input: { path: 'cart.ts', oldText: 'return net;', newText: 'return net + tax;' } }),
          {
            id: 'text',
            type: 'text',
            text: 'The `total` left out the [tax](https://docs.example/tax).\n\n```ts\n// In cents.\nconst total = sum("net", 1);\n```\n\n| Item | Tax |\n|-|-|\n| Mug | 20% |\n\nIt is right now.',
          },
        ],
      },
    ],
  },
];
