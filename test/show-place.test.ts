import { expect, fixture, html } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { PaneLink } from '../src/components/base/pane-link.js';
import { selectedIn, showPlace } from '../src/components/base/show-place.js';
import { mountChat } from './support/chat.js';
import { button, click, find, focused, one, press, until } from './support/dom.js';

describe('showPlace', () => {
  it('selects the place, and asks only the panes of the same controller', async () => {
    const [mine, other] = [await mountChat(), await mountChat()];
    const asked = [];
    for (const [name, { chat }] of Object.entries({ mine, other })) new PaneLink(chat, () => !!asked.push(name));
    await showPlace(mine.chat, { kind: 'task', id: 't' });
    expect(asked).to.eql(['mine']);
    expect(selectedIn(mine.chat.sessionState, 'task')).to.equal('t');
    expect(!!one(mine.chat, 'dialog')).to.equal(false);
  });

  it('does nothing if the page prevents it', async () => {
    const { chat } = await mountChat();
    chat.addEventListener('agent-show', (event) => event.preventDefault());
    await showPlace(chat, { kind: 'trace', id: 'm' });
    expect([selectedIn(chat.sessionState, 'trace'), !!one(chat, 'dialog')]).to.eql([undefined, false]);
  });
});

describe('the drawer of a page that has no such pane', () => {
  const ways = {
    Escape: () => press('Escape'),
    'its button': async (dialog) => click(await button(dialog, 'Close')),
    'the backdrop': () => sendMouse({ type: 'click', position: [4, 300] }),
  };
  for (const [name, close] of Object.entries(ways)) {
    it(`closes by ${name} alone inside a page’s own modal, and gives focus back`, async () => {
      const { chat, input } = await mountChat();
      const outer = await fixture(html`<dialog></dialog>`);
      const heard = [];
      outer.append(chat);
      outer.showModal();
      outer.addEventListener('keydown', ({ key }) => heard.push(key));
      await click(input);
      await showPlace(one(chat, 'agent-composer'), { kind: 'trace', id: 'm' });
      const dialog = await find(chat, 'dialog:modal');
      expect(dialog.querySelector('agent-trace').agent === chat.controller).to.equal(true);
      await close(dialog);
      await until(() => !one(chat, 'dialog'));
      expect([focused() === input, outer.open, heard]).to.eql([true, true, []]);
    });
  }

  it('stays open when a drag that began inside ends on the backdrop', async () => {
    const { chat } = await mountChat();
    await showPlace(chat, { kind: 'task', id: 't' });
    const dialog = await find(chat, 'dialog:modal');
    await sendMouse({ type: 'move', position: [Math.round(dialog.getBoundingClientRect().x) + 20, 20] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [4, 20] });
    await sendMouse({ type: 'up' });
    expect(dialog.open).to.equal(true);
  });
});
