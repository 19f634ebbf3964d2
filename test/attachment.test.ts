import { expect, fixture, html } from '@open-wc/testing';
import { findPreview, keepPreview } from '../src/controllers/previews.js';
import { mountChat } from './support/chat.js';
import { attached, imageFile, pickFiles, reload } from './support/composer.js';
import { button, click, find, focused, one, press, shows, until } from './support/dom.js';

const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
canvas.getContext('2d').fillRect(0, 0, 200, 300);
const bare = { name: 'shot.png', mediaType: 'image/png' };
const image = { ...bare, url: canvas.toDataURL() };
const promptWith = (id, file) => ({
  type: 'history',
  messages: [{ id, role: 'user', parts: [{ id: 'f', type: 'file', ...file }] }],
});

/** A synthetic backend whose history names an image but does not hold it. */
function forgetfulBackend() {
  let id;
  return {
    send: async (message, run) => {
      id = message.id;
      run.dispatch({ type: 'run.start' });
    },
    loadSession: async (run) => id && run.dispatch(promptWith(id, bare)),
    deleteSession: async () => undefined,
    get name() {
      return ['s1', id, 0];
    },
  };
}

const mount = (adapter, key) =>
  fixture(html`<agent-chat session="s1" .storageKey=${key} .adapter=${adapter}></agent-chat>`);

async function sendImage(key) {
  const adapter = forgetfulBackend();
  const chat = await mount(adapter, key);
  await shows(chat, 'What can I help with?');
  await chat.controller.loadSession();
  await chat.controller.send({ text: 'Look', files: [image] });
  while (!(await findPreview(chat.controller.state, adapter.name))) await new Promise(requestAnimationFrame);
  chat.controller.disconnect();
  chat.remove();
  return adapter;
}

/** The host's loader is asked only once the cache has had nothing. */
async function expectUncached(chat) {
  let asked;
  chat.loadThumbnail = async (file) => void (asked = file.name);
  await until(() => asked === 'shot.png');
  await shows(chat, 'shot.png');
  expect(!!one(chat, 'canvas')).to.equal(false);
}

describe('an attachment', () => {
  it('opens large, and gives focus back', async () => {
    const { chat, emit } = await mountChat();
    emit(promptWith('q', image));
    const box = (await find(chat, 'canvas')).parentElement;
    await click(box);
    expect((await find(chat, 'dialog[open] canvas')).offsetWidth).to.equal(400);
    await press('Escape');
    await until(() => !one(chat, 'dialog') && focused() === box);
  });

  it('tells the host that a file was opened', async () => {
    const { chat, emit } = await mountChat();
    let opened;
    chat.addEventListener('agent-file-open', ({ detail }) => (opened = detail.path));
    emit(promptWith('q', { path: '/tmp/a.pdf' }));
    await click(await button(chat, 'a.pdf'));
    expect(opened).to.equal('/tmp/a.pdf');
  });

  it("comes from the host's loader", async () => {
    const { chat, emit } = await mountChat();
    chat.loadThumbnail = () => new Promise((resolve) => canvas.toBlob(resolve));
    emit(promptWith('q', bare));
    expect((await find(chat, 'canvas')).width).to.equal(400);
  });

  for (const key of [undefined, 'ann']) {
    it(`comes from the cache of ${key ?? 'the tab'}, for nobody else, until a reset`, async () => {
      const adapter = await sendImage(key);
      const stranger = await mount(adapter, 'bob');
      await expectUncached(stranger);
      stranger.remove();
      const chat = await mount(adapter, key);
      expect((await find(chat, 'canvas')).width).to.equal(400);
      await chat.controller.reset();
      await chat.controller.openSession('s1');
      await expectUncached(chat);
    });
  }

  it('shows an image that the host has stored without fetching it, also after a reload', async () => {
    const { chat, controller } = await mountChat({ accept: '*/*' });
    chat.upload = async () => ({ url: '/files/1' });
    await pickFiles(chat, await imageFile('shot.png', 320));
    await attached(chat, 'shot.png ready');
    await press('Enter');
    expect((await find(await find(chat, 'agent-attachment'), 'canvas')).width).to.equal(320);
    const name = [controller.sessionId, controller.transcript().messages[0].id, 0];
    while (!(await findPreview(controller.state, name))) await new Promise(requestAnimationFrame);
    expect((await find(await reload(chat), 'canvas')).width).to.equal(320);
  });

  it('keeps the number before the unit on a right-to-left page', async () => {
    const { chat, emit } = await mountChat();
    chat.dir = 'rtl';
    emit(promptWith('q', { name: 'a.pdf', size: 2000 }));
    expect(getComputedStyle(await find(chat, '.size')).direction).to.equal('ltr');
  });

  it('leaves the cache with its session', async () => {
    const chat = await mount(await sendImage());
    await find(chat, 'canvas');
    const cached = () => Object.keys(sessionStorage).some((key) => key.includes('previews:["s1"'));
    expect(cached()).to.equal(true);
    await chat.controller.deleteSession('s1');
    await until(() => !cached());
  });

  it('makes room in the cache by dropping the oldest', async () => {
    const { controller } = await mount(forgetfulBackend());
    const names = [0, 1, 2].map((index) => ['big', index]);
    for (const name of names) {
      await keepPreview(controller.state, name, 'x'.repeat(600_000));
      // Age is counted in whole milliseconds.
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const found = await Promise.all(names.map((name) => findPreview(controller.state, name)));
    expect(found.map(Boolean)).to.eql([false, true, true]);
    await controller.reset();
  });
});
