import type { AgentEvent } from '../src/index.js';
import { scene, type Scene } from './support/scenes.js';

export default { title: 'Input/Composer', component: 'agent-composer' };

export const Empty = { args: {} };
export const WithDraft = { args: { value: 'Why is the total wrong?\nIt only happens with two mugs.' } };
export const Running = { args: { running: true } };

const catalog: AgentEvent = {
  type: 'catalog',
  defaultModel: 'large',
  models: [
    { id: 'large', label: 'Atlas Large', thinkingLevels: ['off', 'low', 'high'], defaultThinkingLevel: 'low' },
    { id: 'small', label: 'Atlas Small' },
  ],
  agents: [{ id: 'build' }, { id: 'plan', description: 'Plans, and changes nothing' }],
  commands: [{ id: 'review', description: 'Review the changes' }],
};

/** A synthetic backend that offers everything. */
const equipped: Scene = { adapter: { accept: '.txt,.csv', async send() {}, async followUp() {}, async stop() {} } };

/** Type `/` for commands and `@` for agents. */
export const WithACatalog = scene(equipped, { events: [catalog] });
export const AddressingAnAgent = scene(equipped, { events: [catalog, { type: 'session.update', agent: 'plan' }] });
export const Queueing = scene(equipped, { value: 'Also check the refunds.', events: [catalog, { type: 'run.start' }] });

/** Files that are uploaded, on their way, failed and refused. */
export const Attachments = scene(
  {
    ...equipped,
    provider: {
      upload: async ({ name }: File) => {
        if (name.startsWith('slow')) await new Promise(() => {});
        if (name.startsWith('broken')) throw new Error('The server answered 503.');
        return { url: `/files/${name}` };
      },
    },
    async setup({ element }) {
      const clipboardData = new DataTransfer();
      for (const name of ['orders.csv', 'slow.csv', 'broken.txt', 'refused.zip'])
        clipboardData.items.add(new File(['order,total'], name));
      const paste = () => element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
      while (element.isConnected && paste()) await new Promise((resolve) => setTimeout(resolve, 50));
    },
  },
  { events: [catalog] },
);
