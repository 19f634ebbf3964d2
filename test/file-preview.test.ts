import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { parseTable } from '../src/components/file-preview/previewers/parse-table.js';
import { all, button, click, expectAccessible, find, one, press, shows, textOf, until } from './support/dom.js';
import { DOT, mountPanes } from './support/files.js';
import { mockServer } from './support/mock-server.js';

async function preview(file, lang = 'en') {
  const element = await fixture(html`<agent-file-preview lang=${lang} .file=${file}></agent-file-preview>`);
  element.style.height = '400px';
  return element;
}

async function framed(element) {
  const frame = await find(element, 'iframe');
  await until(() => frame.contentDocument?.body?.firstElementChild);
  return frame;
}

describe('agent-file-preview', () => {
  it('draws an image, code and Markdown, whose source is a click away', async () => {
    expect((await find(await preview({ name: 'dot.png', url: DOT }), 'canvas')).ariaLabel).to.equal('dot.png');
    const code = await preview({ path: 'src/a.ts', mediaType: 'video/mp2t', content: 'const a = 1;' });
    expect(textOf(await find(code, '.token.keyword'))).to.equal('const');
    await button(code, 'Copy path');
    const markdown = await preview({ name: 'a.md', content: '# Title' });
    await find(markdown, 'h1');
    await click(await button(markdown, 'Show the source'));
    await shows(markdown, '# Title');
    await expectAccessible(markdown);
  });

  for (const [name, line, content] of [
    ['a.md', 'A line\n\n', 'h1'],
    ['a.csv', '1,2\n', '[role=table]'],
  ]) {
    it(`keeps the reader’s place and focus when ${name} changes`, async () => {
      const element = await preview({ name, content: `# First\n${line.repeat(200)}` });
      await find(element, content);
      const scroller = all(element, '.scroller').at(-1);
      await until(() => scroller.scrollHeight > 2000);
      scroller.scrollTop = 900;
      const control = name === 'a.csv' ? scroller : await button(element, 'Show the source');
      control.focus();
      element.file = { name, content: `# Second\n${line.repeat(200)}` };
      await shows(element, 'Second');
      expect(control.matches(':focus')).to.equal(true);
      expect(scroller.scrollTop).to.equal(900);
    });
  }

  it('shows the new content of a page, and none of the file before', async () => {
    const element = await preview({ name: 'a.html', content: '<p>First</p>' });
    const frame = await framed(element);
    element.file = { name: 'a.html', content: '<p>Second</p>' };
    await until(() => frame.contentDocument.body.textContent === 'Second');
    element.file = { name: 'b.html', content: '<p>Other</p>' };
    await element.updateComplete;
    expect(frame.isConnected).to.equal(false);
  });

  it('takes no style from a comment or a script', async () => {
    const content = '<!-- <style>p{display:none}</style> --><script>print("<style>")</script><p>Report</p>';
    const { contentDocument } = await framed(await preview({ name: 'a.html', content }));
    expect(contentDocument.querySelector('p').checkVisibility()).to.equal(true);
  });

  it('does not let a name reverse its own ending', async () => {
    await shows(await preview({ name: 'bill\u202efdp.exe' }), 'bill\ufffdfdp.exe');
  });

  it('windows a long text', async () => {
    const element = await preview({ name: 'a.txt', content: 'a line\n'.repeat(50_000) });
    await find(element, 'input[aria-label="Search the file"]');
    expect(all(element, '.line').length).to.be.within(10, 200);
  });

  it('indents JSON, unless that would alter a number', async () => {
    const printed = async (content) => (await find(await preview({ name: 'a.json', content }), 'pre')).textContent;
    expect(await printed('{"a":1}')).to.equal('{\n  "a": 1\n}');
    expect(await printed('{"id":12345678901234567891}')).to.equal('{"id":12345678901234567891}');
  });

  for (const [file, text, lang] of [
    [{ name: 'a.csv', content: new Blob([new Uint8Array([0xc3, 0xfb, 0xb3, 0xc6])]) }, 'not UTF-8'],
    [{ name: 'a.png', content: 'nonsense' }, 'could not be read'],
    [{ name: 'a.pdf', content: '%PDF' }, 'no preview for this type'],
    [{ name: 'a.txt' }, 'did not send'],
    [{ name: 'a.txt', url: 'javascript:void 0' }, 'did not send'],
    [{ name: 'a.txt', content: '' }, '此文件为空', 'zh-CN'],
    [{ name: 'a.txt', content: 'x'.repeat(1_048_577) }, '1,048,577 B, and previews stop at 1,048,576 B'],
  ]) {
    it(`says "${text}"`, async () => shows(await preview(file, lang), text));
  }

  it('fetches nothing past the limit until the download is asked for, and retries a failure', async () => {
    const read = [];
    async function readArtifact(id) {
      if (read.push(id) === 2) throw new Error('Down');
      return new Blob([`text of ${id}`]);
    }
    const { page, emit } = await mountPanes(
      html`<agent-files></agent-files><agent-file-preview></agent-file-preview>`,
      [
        { type: 'artifact.update', id: 'big', name: 'big.log', size: 5e6 },
        { type: 'artifact.update', id: 'small', name: 'small.log', size: 13 },
      ],
      { readArtifact },
    );
    await click(await find(page, '[title="big.log"]'));
    await shows(page, 'This file is 5 MB');
    expect(read).to.eql([]);
    const saved = new Promise((resolve) => {
      const { click } = HTMLAnchorElement.prototype;
      HTMLAnchorElement.prototype.click = function () {
        HTMLAnchorElement.prototype.click = click;
        resolve(this);
      };
    });
    await click(await button(page, 'Download'));
    expect((await saved).download).to.equal('big.log');
    expect(await (await fetch((await saved).href)).text()).to.equal('text of big');

    await click(one(page, '[title="small.log"]'));
    await click(await button(page, 'Try again'));
    await shows(page, 'text of small');
    emit({ type: 'artifact.update', id: 'small', updatedAt: 1 });
    await until(() => read.length === 4);
  });

  it('fetches an address only when asked', async () => {
    const mock = await mockServer({ '*': { text: 'from afar' } });
    await find(await preview({ name: 'a.png', url: `${mock.url}/a.png` }), '[part=image-placeholder]');
    const element = await preview({ name: 'a.txt', url: `${mock.url}/a.txt` });
    const load = await button(element, `Load from ${new URL(mock.url).host}`);
    expect(await mock.requests()).to.eql([]);
    await click(load);
    await shows(element, 'from afar');
  });

  it('draws HTML and SVG with their styles, and with no script or network', async () => {
    const mock = await mockServer({ '*': { text: '' } });
    const { url } = mock;
    const page = await framed(
      await preview({
        name: 'a.html',
        content: `<!doctype html><meta http-equiv="refresh" content="0;url=${url}/refresh"><base href="${url}">
          <link rel="prefetch" href="${url}/prefetch"><link rel="stylesheet" href="${url}/sheet">
          <style>@import "${url}/import"; h1 { color: rgb(1, 2, 3); background: url(${url}/css) }
            p { background: u\\72l(${url}/escaped) }</style>
          <h1 style="margin: 7px; cursor: url('${url}/cursor'), auto">Hi</h1><p>Text</p>
          <script>top.previewRan = true</script><img src="${url}/img" srcset="${url}/set" onerror="top.previewRan = true">
          <a href="${url}/link">Link</a><a href="#top">Top</a><form action="${url}/form"><button>Go</button></form>
          <iframe src="${url}/frame"></iframe><object data="${url}/object"></object><img src="${DOT}" alt="Dot">`,
      }),
    );
    const inner = page.contentDocument;
    expect(getComputedStyle(inner.querySelector('h1'))).to.include({ color: 'rgb(1, 2, 3)', margin: '7px' });
    expect(inner.querySelector('canvas').ariaLabel).to.equal('Dot');
    expect(page.sandbox.value).to.equal('allow-same-origin');
    for (const control of inner.querySelectorAll('a, button')) control.click();

    const picture = await framed(
      await preview({
        name: 'a.svg',
        content: `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.previewRan = true">
          <style><![CDATA[ rect { fill: rgb(4, 5, 6) } ]]></style><rect id="r" width="4" height="4"/><use href="#r" x="5"/>
          <image href="${url}/image"/><use href="${url}/use#r"/><path filter="url(${url}/filter#f)"/></svg>`,
      }),
    );
    expect(getComputedStyle(picture.contentDocument.querySelector('rect')).fill).to.equal('rgb(4, 5, 6)');
    expect(picture.contentDocument.querySelector('use').getBBox().width).to.equal(4);
    await aTimeout(300);
    expect(page.contentDocument).to.equal(inner);
    expect(window.previewRan).to.equal(undefined);
    await fetch(`${url}/control`);
    expect((await mock.requests()).map(({ call }) => call)).to.eql(['GET /control']);
  });

  it('windows a long table, and reaches its end by keyboard', async () => {
    const rows = Array.from({ length: 20_000 }, (_, index) => `${index},"item\n${index}"\n`);
    const element = await preview({ name: 'a.csv', content: `id,name\n${rows.join('')}` });
    await shows(element, '20,000 rows · 2 columns');
    expect(all(element, '[role=row]').length).to.be.below(50);
    await expectAccessible(element);
    one(element, '[role=table]').focus();
    await press('End');
    await shows(element, '20000 19999 item 19999');
  });

  it('pages through the columns of a wide table', async () => {
    const element = await preview({ name: 'a.tsv', content: Array.from({ length: 25 }, (_, n) => `c${n}`).join('\t') });
    await click(await button(element, 'Next columns'));
    await shows(element, 'c20 c21 c22 c23 c24');
  });
});

describe('delimited text', () => {
  const header = ['name', 'price'];
  for (const [form, text, row, caption = []] of [
    ['commas', 'name,price\n"a, ""b""",1.5\n', ['a, "b"', '1.5']],
    ['semicolons and decimal commas', 'name;price\r\na;1,5\r\n', ['a', '1,5']],
    ['tabs and bare returns', 'name\tprice\ra, b\t007', ['a, b', '007']],
    ['spaces after commas', 'name, price\n"a, b", "1, 2"', ['a, b', '1, 2']],
    ['a declared separator', 'sep=|\nname|price\na|1', ['a', '1']],
    ['a title and empty rows', 'Sales, 2026;\n;\n\nname;price\n;\na;1\n;\n', ['a', '1'], ['Sales, 2026']],
  ]) {
    it(`is read with ${form}`, async () => {
      expect(await parseTable(text)).to.eql({ caption, header, rows: [row], columns: 2, badRow: undefined });
    });
  }

  it('keeps a header whose first cell is blank, and cells past the header', async () => {
    expect((await parseTable(',value\n0,a\n1,b')).header).to.eql(['', 'value']);
    expect(await parseTable('a,b\n1,2\n3,4,5,6,7\n8,9')).to.deep.include({ header: ['a', 'b'], columns: 5 });
  });

  it('names the row with a stray quotation mark', async () => {
    expect((await parseTable('a,b\n1,2\n3,"4\n5,6')).badRow).to.equal(2);
  });
});
