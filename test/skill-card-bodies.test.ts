import { expect } from '@open-wc/testing';
import { html } from 'lit';
import { onDemand } from '../src/controllers/on-demand.js';
import { registerPartRenderer, registerToolBody } from '../src/index.js';
import { mountChat } from './support/chat.js';
import { all, button, click, expectAccessible, find, one, shows, until } from './support/dom.js';
import { numberedLines, openCard } from './support/tool-card.js';

function openedFiles(card) {
  const opened = [];
  card.parentElement.addEventListener('agent-file-open', ({ detail }) => opened.push(detail));
  return opened;
}

describe('the body of a tool card', () => {
  it('highlights JSON, and scrolls each section on its own until it is expanded', async () => {
    const { card } = await openCard({ name: 'lookup', input: { id: 7 }, output: numberedLines(40) });
    expect((await find(card, '.token.constant')).textContent).to.equal('7');
    const pane = all(card, '.pane')[1];
    expect(pane.offsetHeight).to.equal(150);
    await click(await button(card, 'Expand OUT'));
    await until(() => pane.offsetHeight > 300);
  });

  it('copies a result without its escapes, and downloads it as it came', async () => {
    const output = '\x1b[32mok\x1b[0m\n';
    const { card } = await openCard({ name: 'bash', input: { command: 'make' }, output });
    const { createObjectURL } = URL;
    const { click: follow } = HTMLAnchorElement.prototype;
    let copied, saved, name;
    navigator.clipboard.writeText = async (text) => void (copied = text);
    URL.createObjectURL = (blob) => createObjectURL((saved = blob));
    HTMLAnchorElement.prototype.click = function () {
      name = this.download;
    };
    try {
      await click(await button(card, 'Copy OUT'));
      await click(await button(card, 'Download OUT'));
    } finally {
      delete navigator.clipboard.writeText;
      URL.createObjectURL = createObjectURL;
      HTMLAnchorElement.prototype.click = follow;
    }
    expect([copied, await saved.text(), name]).to.deep.equal(['ok\n', output, 'bash-output.txt']);
  });

  it('shows an error in the error colour, but not the reason for a denial', async () => {
    const { card, update } = await openCard({ name: 'lookup', status: 'error', error: 'No such order' });
    const colour = () => getComputedStyle(one(card, '.pane')).color;
    expect(colour()).to.equal(getComputedStyle(one(card, '.state')).color);
    update({ decision: 'deny' });
    await until(() => colour() === getComputedStyle(card).color);
  });

  it('shows a PowerShell command, both streams, the exit code and the other arguments', async () => {
    const output = { stdout: 'one', stderr: 'two', exitCode: 4 };
    const { card } = await openCard({ name: 'PowerShell', input: { Command: 'Get-Item $HOME', cwd: 'C:' }, output });
    await shows(card, 'Get-Item $HOME cwd: "C:" OUT Exit code 4');
    await shows(card, 'one two');
    await until(() => one(card, '.token.function')?.textContent === 'Get-Item');
  });

  const matches = {
    'grouped lines': 'Found 3 matches\n/p/a.js:\n  Line 2: add(1)\n  Line 9: add(2)\n\n/p/b.js:\n  Line 1: add(3)\n',
    'grep lines': '/p/a.js:2:add(1)\n/p/a.js:9:add(2)\n/p/b.js:1:add(3)',
    objects: {
      matches: [
        { file: '/p/a.js', line: 2, text: 'add(1)' },
        { file: '/p/a.js', line: 9, text: 'add(2)' },
        { file: '/p/b.js', line: 1, text: 'add(3)' },
      ],
    },
  };
  for (const [shape, output] of Object.entries(matches)) {
    it(`counts matches given as ${shape}, and tells the host of a click`, async () => {
      const { card } = await openCard({ name: 'grep', input: { pattern: 'add' }, output });
      const opened = openedFiles(card);
      await shows(card, '/p/a.js 2 matches 2 add(1) 9 add(2) /p/b.js 1 match');
      await click(await button(card, '9 add(2)'));
      await click(await button(card, '/p/b.js'));
      expect(opened).to.deep.equal([{ path: '/p/a.js', line: 9 }, { path: '/p/b.js' }]);
      await expectAccessible(card);
    });
  }

  it('lists many paths a page at a time, and makes no path of a remark', async () => {
    const output = Array.from({ length: 150 }, (_, index) => `src/f${index}.ts`);
    const { card, update } = await openCard({ name: 'glob', input: { pattern: '*.ts' }, output });
    await click(await button(card, 'Show more'));
    await button(card, 'src/f149.ts');
    update({ output: 'No files found' });
    await shows(card, 'No files found');
    expect(all(card, '.path')).to.have.length(0);
  });

  it('shows a read file, and a new one with its mark', async () => {
    const read = await openCard({ name: 'read_file', input: '{"file_path":"a.py"}', output: 'import os' });
    const opened = openedFiles(read.card);
    await click(await button(read.card, 'a.py'));
    expect(opened).to.deep.equal([{ path: 'a.py' }]);
    expect((await find(read.card, '.token.keyword')).textContent).to.equal('import');
    const { card } = await openCard({ name: 'write', created: true, input: { path: 'b.txt', content: 'hello' } });
    await shows(card, 'b.txt New file');
    await shows(card, 'hello');
    await expectAccessible(card);
  });

  it('links a fetched page and the results of a search', async () => {
    const url = 'https://docs.example/money';
    const { card, update } = await openCard({ name: 'web_fetch', input: { url }, output: 'Round once.' });
    await shows(card, 'Round once.');
    expect(one(card, 'a').href).to.equal(url);
    update({
      name: 'web_search',
      input: { query: 'cents' },
      output: { results: [{ title: 'Money', url, snippet: 'Use cents.' }] },
    });
    await shows(card, `Money ${url} Use cents.`);
    await expectAccessible(card);
  });

  it('shows an image as a thumbnail', async () => {
    const url =
      'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAMgAAABuAQMAAABY084uAAAABlBMVEX///8rf//kf/DLAAAAAXRSTlMAQObYZgAAADFJREFUeNpjYBgFAwn+////YVRmVGZUZhDKIHGHjww/kByVIVIGiTsqMyozomVGPAAA+GTxZxCWNIcAAAAASUVORK5CYII=';
    const { card } = await openCard({ name: 'plot', output: 'done', files: [{ name: 'q4.png', url }] });
    expect((await find(card, 'canvas')).ariaLabel).to.equal('q4.png');
  });

  it('keeps markup, script links and terminal links inert in every body', async () => {
    const bait = '<img src=x onerror="window.flag=1"><a href="javascript:window.flag=1">x</a>';
    const input = {
      command: bait,
      path: bait,
      pattern: bait,
      content: bait,
      oldText: 'a',
      newText: bait,
      url: 'javascript:window.flag=1',
    };
    for (const name of ['bash', 'read', 'grep', 'edit', 'write', 'webfetch', 'other']) {
      const output = `${bait} \x1b]8;;javascript:window.flag=1\x07label\x1b]8;;\x07`;
      const { card } = await openCard({ name, input, output, files: [{ name: bait }] });
      await shows(one(card, '[part=body]'), `${bait} label`);
      expect(all(card, 'img, a'), name).to.have.length(0);
    }
    expect(window.flag).to.equal(undefined);
  });

  it('takes a host body by kind, then by name, also after it has opened', async () => {
    const { card, update } = await openCard({
      name: 'forecast',
      kind: 'weather',
      input: '{"city":"Oslo"}',
      output: 'raw',
    });
    registerToolBody('weather', ({ input }) => html`<b>Sunny in ${input.city}</b>`);
    await shows(card, 'Sunny in Oslo');
    registerToolBody('forecast', ({ status }) => (status === 'completed' ? '<i>text</i>' : undefined));
    await shows(card, '<i>text</i>');
    update({ status: 'error' });
    await shows(card, 'raw');
  });

  it("draws a host's own part type", async () => {
    registerPartRenderer('order', ({ data }) => `Order ${data.id}`);
    const { chat, emit } = await mountChat();
    emit({ type: 'part.update', messageId: 'm', part: { id: 'o', type: 'data', name: 'order', data: { id: 7 } } });
    await shows(chat, 'Order 7');
  });

  it('tells a chunk that failed from one that is loading', async () => {
    const missing = onDemand(() => Promise.reject(new Error('offline')));
    expect(missing()).to.equal(undefined);
    await until(() => missing() === null);
  });
});
