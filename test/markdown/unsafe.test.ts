import { aTimeout, expect } from '@open-wc/testing';
import { button, click, until } from '../support/dom.js';
import { bodyOf, drawn, frames, mount, settled } from './support.js';

describe('unsafe content', () => {
  const attempts = [
    '<img src="x" onerror="window.flag = 1">',
    '<div onclick="window.flag = 1" style="position: fixed" class="code" id="x">a</div>',
    '<details open ontoggle="window.flag = 1">\n\nb\n\n</details>',
    '<script>window.flag = 1</script>',
    'a <svg onload="window.flag = 1"></svg> <iframe srcdoc="<script>parent.flag = 1</script>"></iframe>',
    '<div><form><button formaction="javascript:window.flag = 1">a</button></form><style>*{}</style></div>',
    '[a](javascript:window.flag=1) [b](JaVa&#83;cript:window.flag=1) <javascript:window.flag=1>',
    '[a][b]\n\n[b]: data:text/html,x',
    'a <a href=" javascript:window.flag = 1">b</a>',
    '![a](javascript:window.flag=1) ![b](data:image/svg+xml,x)',
    '$\\href{javascript:window.flag=1}{a}$ $\\includegraphics{x.png}$',
  ];

  for (const text of attempts) {
    it(`is inert, whole and at every point of a stream: ${text}`, async () => {
      const body = await drawn(text);
      for (const root of [body, ...frames(text)]) {
        expect(root.querySelector('script, iframe, form, style, img, svg:not(.icon), [href], [style], [id]')).to.be
          .null;
        const names = [...root.querySelectorAll('*')].flatMap((element) => element.getAttributeNames());
        expect(names.filter((name) => name.startsWith('on'))).to.be.empty;
      }
      for (const element of body.querySelectorAll('a, div')) element.click();
      await aTimeout(10);
      expect(window.flag).to.be.undefined;
    });
  }

  it('opens links in a new tab that cannot reach the page', async () => {
    const link = (await drawn('[a](https://a.example)')).querySelector('a');
    expect([link.target, link.rel]).to.eql(['_blank', 'noopener noreferrer']);
  });

  it('loses no text to a tag that is never finished', async () => {
    expect((await drawn('<div>\n<b title="\n\nStill here')).textContent).to.include('Still here');
  });
});

describe('images', () => {
  // The test server again, under a name that makes it another origin.
  const origin = `http://localhost:${location.port}`;
  const requests = (key) => performance.getEntriesByType('resource').filter(({ name }) => name.includes(key));
  const address = (key) => `${origin}/test/markdown/dot.svg?secret=${key}`;
  const forms = (key) => `![a](${address(key)}1) ![b][r] <img alt="c" src="${address(key)}2">\n\n[r]: ${address(key)}3`;
  beforeEach(() => performance.clearResourceTimings());

  it('fetches nothing until the reader clicks, and then only that image', async () => {
    const element = await mount(forms('click'));
    await aTimeout(100);
    expect(bodyOf(element).querySelectorAll('[part=image-placeholder]')).to.have.length(3);
    expect(requests('click')).to.be.empty;
    await click(await button(element, `a Load image from localhost:${location.port}`));
    await until(() => bodyOf(element).querySelector('img').naturalWidth && requests('click').length);
    expect(requests('click').map(({ name }) => name)).to.eql([address('click1')]);
  });

  it('fetches from an origin once the host lists it, and from no look-alike', async () => {
    const element = await mount(forms('listed'), { imageOrigins: [origin.slice(0, -1), 'http://localhost', ''] });
    expect(bodyOf(element).querySelector('img')).to.be.null;
    element.setAttribute('image-origins', `https://a.example ${origin}`);
    await until(() => requests('listed').length === 3);
  });

  it('does not fetch an address that is still arriving', async () => {
    const element = await mount(`![a](${address('partial')}`, { streaming: true, imageOrigins: [origin] });
    expect(bodyOf(element).querySelector('img')).to.be.null;
    element.appendText('end) done');
    await until(() => requests('partial').length);
    expect(requests('partial').map(({ name }) => name)).to.eql([address('partialend')]);
  });

  it('shows an embedded picture at once, and says so when one does not load', async () => {
    const element = await mount('![dot](data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==)');
    await until(() => bodyOf(element).querySelector('img').naturalWidth);
    element.text = '![dot](data:image/png;base64,AAAA)';
    const body = await settled(element);
    await until(() => body.textContent.includes('Image unavailable'));
    expect(body.querySelector('img')).to.be.null;
  });
});
