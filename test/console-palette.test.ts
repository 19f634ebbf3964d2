import { expect, fixture, html } from '@open-wc/testing';
import { prefersStill } from '../src/components/base/rolling.js';
import { exchange, mountConsole, unload } from './support/console.js';
import { all, button, click, expectAccessible, focused, press, shows, type, until } from './support/dom.js';

describe('the command palette', () => {
  it('opens by its shortcut only while focus is inside, and by its button', async () => {
    const { element, input, own, search } = await mountConsole();
    (await fixture(html`<button>Outside</button>`)).focus();
    await press('Control+k');
    expect(!!own('dialog')).to.equal(false);
    input.focus();
    await search('nothing like it');
    await shows(own('dialog'), 'Nothing matches.');
    await press('Escape');
    await until(() => !own('dialog'));
    expect(focused() === input).to.equal(true);
    await click(await button(element, 'Commands'));
    await until(() => focused().role === 'combobox');
    await expectAccessible(own('dialog'));
  });

  it('offers only what the backend can do', async () => {
    const called = [];
    const methods = { loadSession: async () => {}, compact: async () => void called.push('compact') };
    const page = await mountConsole({ methods });
    await page.controller.openSession('kept');
    page.emit(exchange());
    await page.search();
    expect(page.options()).to.include.members(['Compact the context', 'Export as JSON', 'Import a session…']);
    expect(page.options()).not.to.include('Clear this session…');
    await type('compact');
    await press('Enter');
    await until(() => called.length);
  });

  it('starts, finds and switches sessions, and turns tabs', async () => {
    const page = await mountConsole();
    await page.controller.openSession('sheep');
    page.emit(exchange());
    await page.run('trace');
    await page.onTab('trace');
    await page.run('new');
    await page.onTab('conversation');
    await until(() => focused().localName === 'textarea');
    expect(page.controller.transcript().messages).to.eql([]);
    await page.search('switch');
    await press('Enter');
    await until(() => page.options().join() === 'Count the sheep');
    await press('Enter');
    await until(() => page.controller.sessionId === 'sheep');
  });

  it('clears only after a confirmation that a second Enter does not give', async () => {
    const page = await mountConsole();
    page.emit(exchange());
    await page.run('clear');
    await until(() => page.own('dialog:modal .confirm'));
    await press('Enter');
    await until(() => !page.own('dialog'));
    expect(page.controller.transcript().messages).to.have.length(2);
    await page.run('clear');
    await click(await button(page.element, 'Clear'));
    await until(() => !page.controller.transcript().messages.length);
    await until(() => focused().localName === 'textarea');
  });

  it('runs the host’s commands unless they are prevented, and shows their failures', async () => {
    const page = await mountConsole();
    const ran = [];
    page.element.commands = [
      { id: 'ticket', label: 'File a ticket', keywords: 'jira', run: (controller) => ran.push(controller) },
      { id: 'refresh', label: 'Reload everything', run: () => Promise.reject(new Error('No route')) },
    ];
    page.element.addEventListener('agent-command', (event) => event.preventDefault(), { once: true });
    await page.run('jira');
    expect(ran).to.have.length(0);
    await page.run('jira');
    expect(ran.map((controller) => controller === page.controller)).to.eql([true]);
    await page.run('refresh');
    await shows(page.element, 'No route');
  });

  it('stills every animation under the controller, also after a reload', async () => {
    const moving = (root) => all(root, '*').flatMap((element) => element.getAnimations()).length;
    const start = async ({ element, emit }) => {
      emit({ type: 'run.start' }, { type: 'reasoning.delta', messageId: 'm', partId: 'r', delta: 'Hmm' });
      await shows(element, 'Hmm');
    };
    const before = await mountConsole({ id: 'still' });
    await start(before);
    await until(() => moving(before.element));
    await before.run('reduce');
    await until(() => prefersStill() && !moving(before.element));
    await unload(before.element);
    expect(prefersStill()).to.equal(false);

    const after = await mountConsole({ id: 'still' });
    await until(prefersStill);
    after.emit({ type: 'connection', status: 'connecting' });
    await shows(after.element, 'Connecting');
    expect(moving(after.element)).to.equal(0);
    await after.run('reduce');
    await until(() => !prefersStill() && moving(after.element));
  });
});
