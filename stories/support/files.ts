import type { AgentEvent } from '../../src/index.js';
import { prompt } from './scenes.js';

const call = (messageId: string, partId: string, name: string, input: Record<string, string>): AgentEvent => ({
  type: 'tool.update',
  messageId,
  partId,
  name,
  input,
  status: 'completed',
  created: name === 'write',
});

export const refunds = `order;customer;amount\n${Array.from(
  { length: 60 },
  (_, index) => `${1000 + index};${index % 3 ? 'Maria Okafor' : '张伟'};${(index * 13) % 400},50`,
).join('\n')}`;

/** Two synthetic turns that write and edit files. */
export const work: AgentEvent[] = [
  prompt('Summarise last quarter’s refunds'),
  call('first', 'report', 'write', { path: 'reports/refunds.md', content: '# Refunds\n\nUp **4%** on Q3.\n' }),
  call('first', 'data', 'write', { path: 'reports/refunds.csv', content: refunds }),
  {
    type: 'message.update',
    messageId: 'next',
    role: 'user',
    parts: [{ id: 'text', type: 'text', text: 'Fix the total' }],
  },
  call('second', 'fix', 'edit', { path: 'src/total.ts', oldString: 'return a - b;', newString: 'return a + b;' }),
  call('second', 'test', 'write', { path: 'test/total.test.ts', content: 'assert.equal(total(2, 3), 5);\n' }),
];
