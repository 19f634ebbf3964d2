import { expect } from '@open-wc/testing';
import { mountChat } from './support/chat.js';
import { all, click, expectAccessible, find, one, press, shows, until } from './support/dom.js';
import { toolUpdate } from './support/tool-card.js';

const read = (id) =>
  toolUpdate(id, { name: 'read', status: 'completed', input: { path: `${id}.txt` }, output: `text of ${id}` });

describe('a run of quiet calls', () => {
  it('folds into one row, which leaves out a failure', async () => {
    const { chat, emit } = await mountChat();
    emit(read('a'), read('b'), toolUpdate('c', { name: 'grep', status: 'completed' }), {
      ...read('d'),
      status: 'error',
    });
    const group = await find(chat, 'agent-tool-group');
    await shows(group, 'Explored 2 files · 1 search');
    expect(all(chat, 'agent-skill-card')).to.have.length(1);
    one(group, 'button').focus();
    await press('Enter');
    await shows(group, 'b.txt');
    expect(all(group, 'agent-skill-card')).to.have.length(3);
    await expectAccessible(group);
  });

  it('opens at a #tool: link, even when its row is unmounted', async () => {
    const { chat, emit } = await mountChat();
    chat.style.height = '500px';
    const call = (id) => ({ id, type: 'tool', name: 'read', status: 'completed', output: `text of ${id}` });
    const said = (text, index) => ({
      id: `m${index}`,
      role: index % 2 ? 'assistant' : 'user',
      parts: [{ id: 't', type: 'text', text }],
    });
    const later = [...Array(299).fill('Filler'), 'See [the file](#tool:b).'].map(said);
    emit({
      type: 'history',
      messages: [{ id: 'first', role: 'assistant', parts: ['a', 'b', 'c'].map(call) }, ...later],
    });
    const link = await find(chat, 'a[href="#tool:b"]');
    await until(() => !one(chat, 'agent-tool-group'));
    await click(link);
    await shows(chat, 'text of b');
    const card = all(chat, 'agent-skill-card')[1];
    const box = chat.getBoundingClientRect();
    await until(() => card.getBoundingClientRect().top >= box.top && card.getBoundingClientRect().top < box.bottom);
  });
});
