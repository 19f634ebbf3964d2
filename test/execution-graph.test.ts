import { expect, fixture, html } from '@open-wc/testing';
import { refactoring, underway } from '../stories/support/runs.js';
import { conversation } from '../stories/support/scenes.js';
import { frames, mountChat } from './support/chat.js';
import {
  all,
  button,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  until,
} from './support/dom.js';

async function mountGraph(...events) {
  const mounted = await mountChat();
  Object.assign(mounted.chat, { graph: true }).style.height = '560px';
  mounted.emit(...events);
  const graph = await find(mounted.chat, 'agent-execution-graph');
  return { ...mounted, graph };
}

const open = async (graph) => {
  (await find(graph, '[part=header]')).focus();
  await press('Enter');
  await find(graph, 'ol');
};
const cards = (root) => all(root, 'agent-skill-card, agent-subagent-card, agent-tool-group');
const said = (id, role, text) => ({ id, role, parts: [{ id: 't', type: 'text', text }] });
const reads = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `c${index}`,
    type: 'tool',
    name: 'read',
    status: 'completed',
    output: `text ${index}.`,
  }));
const runOf = (parts, ...later) => ({
  type: 'history',
  messages: [said('ask', 'user', 'Read them'), { id: 'work', role: 'assistant', parts }, ...later],
});

describe('agent-execution-graph', () => {
  it('hides for a run with no steps', async () => {
    const { graph } = await mountGraph(conversation(2));
    await graph.view;
    expect(graph.checkVisibility()).to.equal(false);
  });

  it('covers nothing folded, and takes the cards from the messages when open', async () => {
    const { chat, graph } = await mountGraph(...refactoring());
    await shows(graph, 'Steps 3 tools · 1 subagent 1 failed');
    await until(() => cards(chat).length === 4);
    expect(cards(graph)).to.have.length(0);
    await open(graph);
    await shows(graph, 'src/invoice.ts');
    await until(() => cards(chat).length === cards(graph).length);
    await shows(chat, 'I will look at the tax code first.');
    await expectAccessible(graph);
    await press('Enter');
    await until(() => cards(chat).length === 4 && !cards(graph).length);
  });

  it('alone shows the last run, and asks for its prompt and its reply', async () => {
    const { controller, emit } = await mountChat();
    emit(...refactoring());
    const provider = await fixture(
      html`<agent-provider .controller=${controller}><agent-execution-graph></agent-execution-graph></agent-provider>`,
    );
    const places = [];
    provider.addEventListener('agent-show', ({ detail }) => places.push(detail.id));
    await open(provider);
    await click(await button(provider, 'Go to the prompt'));
    await click(await button(provider, 'Go to the reply'));
    expect(places).to.eql(['ask', 'reply']);
  });

  it('counts progress, and redraws for no token', async () => {
    const { chat, graph, emit } = await mountGraph(...underway());
    const call = { type: 'tool.update', messageId: 'again', partId: 'retry' };
    const word = (delta) => ({ type: 'text.delta', messageId: 'again', partId: 'text', delta });
    emit(word('One '));
    await shows(graph, '4/5 finished');
    await open(graph);
    await shows(graph, 'src/invoice.ts');
    await frames(4);
    let updates = 0;
    graph.addController({ hostUpdated: () => updates++ });
    emit({ ...call, outputDelta: 'line' }, word('more word'));
    await shows(chat, 'One more word');
    expect(updates).to.equal(0);
    emit({ ...call, status: 'error' });
    await shows(graph, '2 failed');
    expect(textOf(graph)).not.to.include('finished');
  });

  it('draws 1,000 calls a page at a time, and leaves the rest in their message', async () => {
    const { chat, graph } = await mountGraph(runOf(reads(1000)));
    await open(graph);
    await shows(chat, 'Explored 980 files');
    await click(await button(graph, 'Show more steps (980 left)'));
    await shows(chat, 'Explored 960 files');
    expect(cards(graph)).to.have.length(40);
  });

  it('keeps focus when the last page shows', async () => {
    const { graph } = await mountGraph(runOf(reads(21)));
    await open(graph);
    (await button(graph, 'Show more steps (1 left)')).focus();
    await press('Enter');
    await until(() => cards(graph).length === 21);
    expect(focused()).to.equal(one(graph, 'ol'));
  });

  for (const filler of [0, 300]) {
    it(`lets a #tool: link find a covered call, ${filler} messages later`, async () => {
      const between = Array.from({ length: filler }, (_, index) => said(`m${index}`, 'assistant', 'Filler'));
      const { chat, controller, emit } = await mountChat();
      Object.assign(chat, { graph: true }).style.height = '560px';
      const [ask, work, ...later] = runOf(reads(3), said('end', 'assistant', 'See [it](#tool:c1).')).messages;
      emit({ type: 'history', messages: [ask, ...between, work, ...later] });
      controller.state.current.get().memory.set('graph:ask', 20);
      await click(await find(chat, 'a[href="#tool:c1"]'));
      await shows(chat, 'text 1.');
      await until(() => focused().getRootNode().host?.partId === 'c1');
      expect(cards(chat).filter(({ partId }) => partId === 'c1')).to.have.length(1);
    });
  }
});
