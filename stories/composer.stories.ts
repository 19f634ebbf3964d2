import { html } from 'lit';
import { DraftFiles } from '../src/controllers/draft-files.js';
import { AgentController, type AgentEvent } from '../src/index.js';
import { fromProperties } from './support/scenes.js';

export default { title: 'Elements/Composer', component: 'agent-composer', render: fromProperties };

export const Empty = { args: {} };
export const WithDraft = { args: { value: 'Why is the total wrong?\nIt only happens with two mugs.' } };
export const Running = { args: { running: true } };

/** A composer on a synthetic backend that offers everything. A file's name decides how its upload goes. */
function equipped(fileNames: string[], ...events: AgentEvent[]) {
  const take = async () => undefined;
  const controller = new AgentController({ accept: '.txt,.csv', send: take, followUp: take, stop: take });
  const { state } = controller;
  state.settings.set({
    async upload({ name }) {
      if (name.startsWith('slow')) await new Promise(() => undefined);
      if (name.startsWith('broken')) throw new Error('The server answered 503.');
      return { url: `/files/${name}` };
    },
  });
  controller.dispatch({
    type: 'catalog',
    defaultModel: 'large',
    models: [
      { id: 'large', label: 'Atlas Large', thinkingLevels: ['off', 'low', 'high'], defaultThinkingLevel: 'low' },
      { id: 'small', label: 'Atlas Small' },
    ],
    agents: [{ id: 'build' }, { id: 'plan', description: 'Plans, and changes nothing' }],
    commands: [{ id: 'review', description: 'Review the changes' }],
  });
  events.forEach(controller.dispatch);
  const files = fileNames.map((name) => new File(['order,total'], name));
  DraftFiles.of(state, state.current.get()).add(files, controller.accept!);
  return html`<agent-provider .controller=${controller}><agent-composer></agent-composer></agent-provider>`;
}

export const WithACatalog = { render: () => equipped([]) };
export const AddressingAnAgent = { render: () => equipped([], { type: 'session.update', agent: 'plan' }) };
export const Attachments = { render: () => equipped(['orders.csv', 'slow.csv', 'broken.txt', 'refused.zip']) };
export const Queueing = { render: () => equipped(['orders.csv'], { type: 'run.start' }) };
