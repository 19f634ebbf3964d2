import { expect } from '@open-wc/testing';
import { deferred, frames, mountChat } from './support/chat.js';
import { attached, imageFile, pickFiles, reload, textFile, transferOf } from './support/composer.js';
import {
  all,
  button,
  buttonNamed,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  type,
  until,
} from './support/dom.js';
import { mockServer } from './support/mock-server.js';

async function mount(properties = {}, methods = {}) {
  const mounted = await mountChat({ accept: '*/*', ...methods });
  await Object.assign(mounted.chat, properties).updateComplete;
  await button(mounted.chat, 'Attach files');
  return mounted;
}

const fire = (target, event) => !target.dispatchEvent(event);
const init = { bubbles: true, composed: true, cancelable: true };

// Firefox's constructor drops the data that it is given.
const pasteOf = (value) => Object.defineProperty(new ClipboardEvent('paste', init), 'clipboardData', { value });

describe('attachments in the composer', () => {
  beforeEach(() => sessionStorage.clear());

  it('previews and sends two images from separate picks', async () => {
    const { chat, calls } = await mount();
    await pickFiles(chat, await imageFile('one.png'));
    await attached(chat, 'one.png ready');
    await pickFiles(chat, await imageFile('two.png', 100));
    await attached(chat, 'one.png ready', 'two.png ready');
    await until(() => all(chat, '[part=attachment] canvas').length === 2);
    for (const canvas of all(chat, '[part=attachment] canvas')) {
      expect(canvas.getContext('2d').getImageData(5, 5, 1, 1).data[3]).to.equal(255);
      expect([canvas.parentElement.offsetWidth, canvas.parentElement.offsetHeight]).to.eql([64, 64]);
    }
    await expectAccessible(chat);
    await press('Enter');
    await attached(chat);
    const { files } = await until(() => calls.send[0]);
    expect(files.map(({ name, url }) => `${name} ${url.slice(0, 14)}`)).to.eql([
      'one.png data:image/png',
      'two.png data:image/png',
    ]);
    expect(files[0].url).not.to.equal(files[1].url);
  });

  it('takes pasted files and files dropped on the chat, but pastes copied cells as text', async () => {
    const { chat, input } = await mount();
    const cells = transferOf(await imageFile('cells.png'));
    cells.setData('text/html', '<table></table>');
    cells.setData('text/plain', '1\t2');
    expect(fire(input, pasteOf(cells))).to.equal(false);
    fire(input, pasteOf(transferOf(textFile('pasted.txt'))));
    const drag = { ...init, dataTransfer: transferOf(textFile('dropped.txt')) };
    const list = one(chat, 'agent-message-list');
    fire(list, new DragEvent('dragenter', drag));
    await shows(chat, 'Drop files to attach them');
    expect(fire(list, new DragEvent('drop', drag))).to.equal(true);
    await attached(chat, 'pasted.txt ready', 'dropped.txt ready');
    expect(one(chat, '.drop')).to.equal(undefined);
  });

  it('offers nothing where the backend takes no files', async () => {
    const { chat, input } = await mountChat({ followUp: async () => {} });
    await find(chat, '.tools');
    const paste = pasteOf(transferOf(textFile('a.txt')));
    expect([fire(input, paste), buttonNamed(chat, 'Attach files')]).to.eql([false, undefined]);
  });

  it('keeps text and file when the server answers 500, and sends them again', async () => {
    const server = await mockServer({ 'POST /send': { status: 500, text: 'down' } });
    const send = async (message) => {
      const reply = await fetch(`${server.url}/send`, { method: 'POST', body: JSON.stringify(message) });
      if (!reply.ok) throw new Error(`The server answered ${reply.status}.`);
    };
    const { chat, input, controller } = await mount({}, { send });
    await pickFiles(chat, textFile('notes.txt'));
    await attached(chat, 'notes.txt ready');
    await type('read this');
    await press('Enter');
    await shows(chat, 'The server answered 500.');
    await attached(chat, 'notes.txt ready');
    expect(input.value).to.equal('read this');
    await server.route({ 'POST /send': { json: {} } });
    await press('Enter');
    await until(() => !controller.state.current.get().isNew);
    await attached(chat);
    expect(await server.requests('POST /send')).to.have.length(2);
    expect(controller.transcript().messages[0].parts.map((part) => part.text ?? part.url)).to.eql([
      'read this',
      'data:text/plain;base64,aGVsbG8=',
    ]);
  });

  it('holds Enter back with the button during an upload, while typing goes on', async () => {
    const reply = deferred();
    const { chat, input, calls } = await mount({ upload: () => reply.promise });
    await pickFiles(chat, textFile('a.txt'));
    await attached(chat, 'a.txt uploading');
    await type('one');
    await press('Enter');
    await type(' two');
    expect([input.value, calls.send, buttonNamed(chat, 'Send').disabled]).to.eql(['one two', [], true]);
    reply.resolve({ url: '/files/1' });
    await attached(chat, 'a.txt ready');
    await press('Enter');
    const { files } = await until(() => calls.send[0]);
    expect(files).to.eql([{ name: 'a.txt', size: 5, mediaType: 'text/plain', url: '/files/1' }]);
  });

  it('names the cause of a failed upload and retries it', async () => {
    const replies = [() => Promise.reject(new Error('Disk full.')), async () => ({}), async () => ({ url: '/1' })];
    const { chat, input } = await mount({ upload: () => replies.shift()() });
    await pickFiles(chat, textFile('a.txt'));
    await shows(chat, 'a.txt was not uploaded: Disk full.');
    expect(buttonNamed(chat, 'Send').disabled).to.equal(true);
    await expectAccessible(chat);
    await click(await button(chat, 'Retry a.txt'));
    await shows(chat, 'must resolve to an object with a "url"');
    await click(await button(chat, 'Retry a.txt'));
    await attached(chat, 'a.txt ready');
    expect(focused()).to.equal(input);
  });

  it('aborts only the upload that is removed, and the rest at logout', async () => {
    const signals = [];
    const upload = (_, { signal }) => new Promise(() => signals.push(signal));
    const { chat, input, controller } = await mount({ upload });
    await pickFiles(chat, textFile('a.txt'), textFile('b.txt'));
    await click(await button(chat, 'Remove a.txt'));
    await attached(chat, 'b.txt uploading');
    expect(signals.map(({ aborted }) => aborted)).to.eql([true, false]);
    expect(focused()).to.equal(input);
    await controller.reset();
    await attached(chat);
    await until(() => signals[1].aborted);
  });

  it('refuses by size, count and both lists of types, and keeps the rest', async () => {
    const limits = { fileSize: 1000, fileCount: 2, accept: '.TXT,image/*' };
    const { chat } = await mount({ limits }, { accept: 'text/*' });
    const [large, image] = [textFile('large.txt', 'x'.repeat(1001)), await imageFile('a.png')];
    const full = textFile('full.txt', 'x'.repeat(1000));
    await pickFiles(chat, large, image, textFile('a.md'), full, textFile('b.txt'), textFile('c.txt'));
    await attached(chat, 'full.txt ready', 'b.txt ready');
    await shows(chat, 'large.txt was not attached: it is larger than 1 kB.');
    await shows(chat, 'a.png was not attached: its type must be text/*.');
    await shows(chat, 'a.md was not attached: its type must be .TXT, image/*.');
    await shows(chat, 'c.txt was not attached: a message takes 2 files.');
    await click(await button(chat, 'Dismiss'));
    await until(() => !one(chat, '.faults p'));
  });

  it('keeps a draft with its session, where an upload also ends', async () => {
    const reply = deferred();
    const { chat, controller } = await mount({ upload: () => reply.promise });
    await controller.openSession('first');
    await pickFiles(chat, textFile('a.txt'));
    await attached(chat, 'a.txt uploading');
    await type('for the first');
    await controller.openSession('second');
    reply.resolve({ url: '/1' });
    await attached(chat);
    expect(one(chat, 'textarea').value).to.equal('');
    await controller.openSession('first');
    await attached(chat, 'a.txt ready');
    expect(one(chat, 'textarea').value).to.equal('for the first');
  });

  it('leaves the attachments alone when other code sends', async () => {
    const { chat, controller, calls } = await mount();
    await pickFiles(chat, textFile('a.txt'));
    await attached(chat, 'a.txt ready');
    await controller.send('a quick prompt');
    await frames();
    await attached(chat, 'a.txt ready');
    expect(calls.send[0].files).to.equal(undefined);
  });

  it('keeps text and small files through a reload, and says which was too large', async () => {
    const { chat, calls } = await mount();
    const large = textFile('large.txt', 'x'.repeat(6e6));
    await pickFiles(chat, textFile('small.txt'), large);
    await attached(chat, 'small.txt ready', 'large.txt ready');
    await type('both');
    const next = await reload(chat);
    await attached(next, 'small.txt ready', 'large.txt lost');
    await shows(next, 'large.txt could not be kept through the reload.');
    expect([one(next, 'textarea').value, buttonNamed(next, 'Send').disabled]).to.eql(['both', true]);
    expect(JSON.stringify(sessionStorage).length).to.be.below(5000);
    await pickFiles(next, textFile('large.txt'));
    await attached(next, 'small.txt ready', 'large.txt ready');
    await press('Enter');
    expect((await until(() => calls.send[0])).files[0].url).to.equal('data:text/plain;base64,aGVsbG8=');
  });

  it('stores the text before a file when the page has nearly filled its storage', async () => {
    const { chat } = await mount();
    expect(() => {
      for (let index = 0; index < 1000; index++) sessionStorage.setItem(`portal-${index}`, 'x'.repeat(50_000));
    }).to.throw();
    sessionStorage.removeItem('portal-0');
    await pickFiles(chat, textFile('a.txt', 'x'.repeat(100_000)));
    await attached(chat, 'a.txt ready');
    await type('precious');
    const next = await reload(chat);
    await attached(next, 'a.txt lost');
    expect(one(next, 'textarea').value).to.equal('precious');
    sessionStorage.clear();
  });
});
