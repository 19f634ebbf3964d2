import { expect, fixture, html } from '@open-wc/testing';
import { mountChat } from './support/chat.js';
import { all, expectAccessible, find, one, press, shows, textOf, until } from './support/dom.js';

const plan = (...statuses) => statuses.map((status, index) => ({ id: `${index}`, content: `Task ${index}`, status }));

describe('agent-todo-card', () => {
  it('shows each state in words and looks, with the count done', async () => {
    const card = await fixture(
      html`<agent-todo-card .todos=${plan('completed', 'in_progress', 'pending', 'cancelled')}></agent-todo-card>`,
    );
    await shows(card, '1/4');
    expect(all(card, 'li').map(textOf)).to.eql([
      'Task 0 Done',
      'Task 1 In progress',
      'Task 2 To do',
      'Task 3 Cancelled',
    ]);
    expect(getComputedStyle(one(card, '.content')).textDecorationLine).to.equal('line-through');
    expect(one(card, 'progress').position).to.equal(0.25);
    await expectAccessible(card);
  });

  it('folds by keyboard to its current task', async () => {
    const card = await fixture(html`<agent-todo-card .todos=${plan('completed', 'in_progress')}></agent-todo-card>`);
    (await find(card, 'button')).focus();
    await press('Space');
    await until(() => !one(card, 'li'));
    expect(textOf(card)).to.include('Task 1').and.not.include('Task 0');
  });

  it('animates tasks in and out, and hides when there are none', async () => {
    const card = await fixture(html`<agent-todo-card .todos=${plan('pending', 'pending')}></agent-todo-card>`);
    await find(card, 'li');
    card.todos = plan('pending', 'pending', 'pending').slice(1);
    await card.updateComplete;
    expect(all(card, 'li').map((item) => item.getAnimations().length)).to.eql([1, 0, 1]);
    await until(() => all(card, 'li').length === 2);
    card.todos = [];
    await until(() => !card.checkVisibility());
  });

  it('stays in its place in the conversation while it is updated', async () => {
    const { chat, emit } = await mountChat();
    const say = (messageId, text) => ({ type: 'text.set', messageId, partId: 'text', text });
    emit(
      { type: 'run.start' },
      say('a', 'Before'),
      { type: 'todos.update', todos: plan('pending') },
      say('b', 'After '),
    );
    const item = await find(chat, 'li');
    emit({ type: 'todos.update', todos: plan('completed') });
    await shows(chat, '1/1');
    expect(all(chat, 'li')).to.eql([item]);
    await shows(chat, 'After');
    expect(textOf(chat)).to.match(/Before.*Task 0.*After/);
  });
});
