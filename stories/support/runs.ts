import type { AgentEvent, Part, TranscriptMessage } from '../../src/index.js';
import type { Kit } from './scenes.js';

// Synthetic runs.

const START = Date.UTC(2026, 4, 12, 9, 30);

const text = (words: string): Part => ({ id: 'text', type: 'text', text: words });

/** A run with parallel calls, a failure and two levels of subagents. `at` turns its seconds into times. */
export function refactoring(at = (seconds: number): number | undefined => START + seconds * 1000): AgentEvent[] {
  const times = (from: number, to: number) => ({ startedAt: at(from), endedAt: at(to) });
  const tool = (id: string, name: string, input: Record<string, string>, output: string, from: number, to: number) =>
    ({ id, type: 'tool', name, status: 'completed', input, output, ...times(from, to) }) as const;
  const subagent = (id: string, title: string, from: number, to: number) =>
    ({
      id,
      type: 'subagent',
      status: 'completed',
      title,
      prompt: `${title}, and report.`,
      ...times(from, to),
    }) as const;
  const answer = (id: string, from: number, to: number, ...parts: Part[]): TranscriptMessage => ({
    id,
    role: 'assistant',
    model: 'demo-large',
    createdAt: at(from),
    completedAt: at(to),
    usage: { input: 4200 + Math.round(from * 310), output: 180, cost: 0.012 },
    parts,
  });
  return [
    {
      type: 'history',
      messages: [
        { id: 'ask', role: 'user', createdAt: at(0), parts: [text('Round the cart’s tax once, at the end.')] },
        answer(
          'look',
          0.2,
          3,
          text('I will look at the tax code first.'),
          tool('find', 'grep', { pattern: 'Math.round' }, 'src/tax.ts:4: Math.round(net * RATE)', 2.1, 2.9),
          tool('read', 'read', { path: 'src/tax.ts' }, 'export const RATE = 0.2;', 2.1, 2.4),
        ),
        answer('ask-around', 3, 14, subagent('callers', 'Check the callers', 4.6, 14)),
        answer('test', 14, 20, {
          ...tool('run', 'bash', { command: 'npm test' }, '1 failing: totals', 16, 20),
          exitCode: 1,
        }),
        {
          ...answer('reply', 20, 23.5, text('Tax is now rounded once. One old test expects the former total.')),
          outcome: 'completed',
        },
      ],
    },
    {
      type: 'history',
      sessionId: 'callers',
      messages: [
        answer('search', 4.8, 7, tool('uses', 'grep', { pattern: 'taxOf' }, 'src/cart.ts:9: taxOf(line)', 6.2, 7)),
        answer('delegate', 7, 12.5, subagent('invoices', 'Read the invoice code', 8, 12.5)),
        answer('report', 12.5, 14, text('Only the cart calls it.')),
      ],
    },
    {
      type: 'history',
      sessionId: 'invoices',
      messages: [
        answer('open', 8.1, 10, tool('invoice', 'read', { path: 'src/invoice.ts' }, 'export {};', 9.5, 10)),
        answer('tell', 10, 12.4, text('Invoices do not round.')),
      ],
    },
  ];
}

/** The same run, with a call that has yet to end. */
export const underway = (): AgentEvent[] => [
  ...refactoring((seconds) => Date.now() + (seconds - 24) * 1000).map((event, index) =>
    index || event.type !== 'history' ? event : { ...event, messages: event.messages.slice(0, -1) },
  ),
  { type: 'run.start' },
  {
    type: 'tool.update',
    messageId: 'again',
    partId: 'retry',
    name: 'bash',
    status: 'running',
    input: { command: 'npm test' },
  },
];

/** Turns of a prompt and two calls each. Every ninth turn has a failure. */
export const longTask = (turns: number): AgentEvent => ({
  type: 'history',
  messages: Array.from({ length: turns }, (_, index): TranscriptMessage[] => [
    { id: `ask${index}`, role: 'user', parts: [text(`Migrate table ${index + 1}.`)] },
    {
      id: `answer${index}`,
      role: 'assistant',
      parts: [
        { id: `edit${index}`, type: 'tool', name: 'plan', status: 'completed', input: { path: `db/${index + 1}.sql` } },
        {
          id: `run${index}`,
          type: 'tool',
          name: 'bash',
          status: index % 9 === 4 ? 'error' : 'completed',
          input: { command: `migrate ${index + 1}` },
        },
        text(`Table ${index + 1} is done.`),
      ],
    },
  ]).flat(),
});

/** Makes the session 200 times as long. */
export function repeatTurns({ controller }: Kit): void {
  const { messages } = controller.transcript();
  const copies = Array.from({ length: 200 }, (_, copy) =>
    messages.map((message) => ({
      ...message,
      id: `${message.id}-${copy}`,
      parts: message.parts.map((part) => ({ ...part, id: `${part.id}-${copy}` })),
    })),
  );
  controller.dispatch({ type: 'history', messages: copies.flat() });
}
