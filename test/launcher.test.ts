import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { recordingAdapter } from './support/chat.js';
import { unload } from './support/console.js';
import { button, click, expectAccessible, find, focused, one, press, textOf, type, until } from './support/dom.js';

let launchers = 0;

/** A launcher in an ancestor that would clip it, and hold it if it were only fixed. */
async function mountLauncher(id = `launcher-${launchers++}`) {
  const links = [];
  const { adapter, calls } = recordingAdapter({ connect: async (link) => void links.push(link) });
  const box = await fixture(
    html`<div .style=${'transform:scale(.5);overflow:hidden;width:10px;height:10px'}>
      <agent-launcher id=${id} .adapter=${adapter}></agent-launcher>
    </div>`,
  );
  const launcher = box.firstElementChild;
  const toggle = await find(launcher, '[part=button]');
  return {
    launcher,
    toggle,
    links,
    calls,
    panel: one(launcher, 'dialog'),
    emit: (...events) => events.forEach(launcher.controller.dispatch),
    badge: (text) => until(() => textOf(one(launcher, '[part=badge]') ?? new Text()) === text, `no badge "${text}"`),
    async open() {
      await click(toggle);
      await until(() => focused().localName === 'textarea');
    },
  };
}

const answer = (messageId) => [
  { type: 'text.set', messageId, partId: 't', text: 'Done.' },
  { type: 'run.end', status: 'completed' },
];

describe('agent-launcher', () => {
  beforeEach(() => setViewport({ width: 1000, height: 800 }));

  it('connects when first opened, and stays connected when Escape closes it', async () => {
    const { launcher, toggle, panel, links, open } = await mountLauncher();
    const toggles = [];
    launcher.addEventListener('agent-toggle', ({ detail }) => toggles.push(detail.open));
    await aTimeout(50);
    expect([links.length, !!one(launcher, 'agent-chat')]).to.eql([0, false]);
    await open();
    await until(() => links.length);
    await expectAccessible(launcher);
    const { right, width } = panel.getBoundingClientRect();
    expect([right, width, panel.matches(':modal')]).to.eql([980, 420, false]);
    await press('Escape');
    await until(() => !panel.checkVisibility());
    expect(focused() === toggle).to.equal(true);
    await open();
    expect(links.map(({ signal }) => signal.aborted)).to.eql([false]);
    expect(toggles).to.eql([true, false, true]);
  });

  it('obeys `open` and a prevented event, and sends in the same breath', async () => {
    const { launcher, toggle, panel, calls } = await mountLauncher();
    launcher.addEventListener('agent-toggle', (event) => event.preventDefault());
    await click(toggle);
    expect(launcher.open).to.equal(false);
    launcher.open = true;
    await launcher.controller.send('Hello');
    expect(calls.send).to.have.length(1);
    await until(() => panel.checkVisibility());
  });

  it('fills a phone, as a modal, and keeps the draft and focus when the window changes', async () => {
    const { launcher, toggle, panel, open } = await mountLauncher();
    await open();
    await type('half');
    await setViewport({ width: 360, height: 640 });
    await until(() => panel.matches(':modal') && focused().value === 'half');
    expect([panel.offsetWidth, panel.offsetHeight]).to.eql([360, 640]);
    await click(await button(panel, 'Close chat'));
    await until(() => !launcher.open && focused() === toggle);
  });

  it('does not block a phone’s page that hides it', async () => {
    const { launcher, panel } = await mountLauncher();
    await setViewport({ width: 360, height: 640 });
    Object.assign(launcher, { hidden: true, open: true });
    await find(launcher, 'agent-chat');
    expect(panel.matches(':modal')).to.equal(false);
  });

  it('counts the answers that end while it is closed, and puts a request first', async () => {
    const { emit, badge, open } = await mountLauncher();
    await open();
    emit({ type: 'run.start' }, ...answer('read'), { type: 'run.start' }, answer('one')[0]);
    await press('Escape');
    await badge('');
    emit(...answer('one'));
    await badge('1');
    emit({ type: 'run.start' }, { type: 'approval.request', id: 'r', title: 'Deploy' });
    await badge('!');
    emit({ type: 'approval.resolved', id: 'r' }, ...answer('two'));
    await badge('2');
    await open();
    await press('Escape');
    await badge('');
  });

  it('is as it was after a reload: closed with its badge, or open without taking focus', async () => {
    const first = await mountLauncher('reloaded');
    await first.open();
    await press('Escape');
    first.emit({ type: 'run.start' }, answer('m')[0], { type: 'approval.request', id: 'r', title: 'Deploy' });
    first.emit({ type: 'run.end', status: 'suspended' });
    await unload(first.launcher);

    const second = await mountLauncher('reloaded');
    await second.badge('!');
    expect(!!one(second.launcher, 'agent-chat')).to.equal(false);
    await click(second.toggle);
    await until(() => focused().localName === 'agent-approval-panel');
    await unload(second.launcher);

    const third = await mountLauncher('reloaded');
    await button(third.launcher, 'Allow');
    expect(focused().localName).to.equal('body');
  });
});
