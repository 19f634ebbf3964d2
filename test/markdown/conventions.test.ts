import { expect, oneEvent } from '@open-wc/testing';
import { click, expectAccessible } from '../support/dom.js';
import { bodyOf, drawn, mount, texts } from './support.js';

describe('chat conventions', () => {
  it('makes bold beside CJK punctuation', async () => {
    const body = await drawn('**审批已通过。**请继续部署\n\n点击**“保存”**按钮\n\n**注意：**API 已变，~~旧的。~~新的');
    expect(texts(body, 'strong')).to.eql(['审批已通过。', '“保存”', '注意：']);
    expect(body.textContent).not.to.match(/[*~]/);
  });

  it('ends a bare address at full-width punctuation', async () => {
    const body = await drawn('详见https://a.example/x，备用https://b.example/y。完毕');
    expect([...body.querySelectorAll('a')].map(({ href }) => href)).to.eql([
      'https://a.example/x',
      'https://b.example/y',
    ]);
  });

  it('strikes through only between double tildes', async () => {
    const body = await drawn('耗时3~5天，预算8~9万，~~作废~~');
    expect(texts(body, 'del')).to.eql(['作废']);
    expect(body.textContent).to.equal('耗时3~5天，预算8~9万，作废');
  });

  it('keeps unknown and unpaired tags as text', async () => {
    for (const text of ['Put <tenant> in Map<K,V>', 'A List<B> in a <div> or <table>', '<answer>']) {
      expect((await drawn(text)).textContent).to.equal(text);
    }
    expect(texts(await drawn('<answer>\n**Yes**\n</answer>'), 'strong')).to.eql(['Yes']);
  });

  it('keeps single line breaks', async () => {
    expect((await drawn('one\ntwo')).innerText).to.equal('one\ntwo');
  });

  it('draws allowed HTML, also around markdown blocks', async () => {
    const body = await drawn(
      '<details>\n<summary>More</summary>\n\n- **a**\n\n</details>\n\n<kbd>K</kbd> &copy; &notes;',
    );
    expect(texts(body, 'details li strong')).to.eql(['a']);
    expect(texts(body, ':scope > p')).to.eql(['K © &notes;']);
  });

  it('gives each block its own direction', async () => {
    const body = await drawn('Hello\n\nمرحبا\n\n- שלום\n- hi\n\n> مرحبا');
    const directions = [...body.querySelectorAll('p')].map((node) => getComputedStyle(node).direction);
    expect(directions).to.eql(['ltr', 'rtl', 'rtl', 'ltr', 'rtl']);
  });

  it('numbers a long list straight through', async () => {
    const body = await drawn('3. item\n'.repeat(60));
    const last = [...body.querySelectorAll('ol')].at(-1);
    expect(last.start + last.children.length - 1).to.equal(62);
  });

  it('turns a click on a tool link into an event, and does not navigate', async () => {
    const element = await mount('See [the result](#tool:call_7).');
    const revealed = oneEvent(document, 'agent-tool-reveal');
    await click(bodyOf(element).querySelector('a'));
    expect((await revealed).detail.callId).to.equal('call_7');
    expect(location.hash).to.equal('');
  });

  for (const theme of ['light', 'dark']) {
    it(`is accessible in the ${theme} theme`, async function () {
      this.timeout(60_000);
      const code = '```js\n// note\nconst a = f("s", 1, { b: 2 });\n```\n```diff\n+ a\n- b\n```';
      const table = `| a | b |\n|---|---|\n${'| c | d |\n'.repeat(40)}`;
      const text = `# A\n\n[b](https://a.example) $x$ ![c](https://a.example/c.png)\n\n- [x] d\n\n> e\n\n${code}\n\n${table}`;
      const element = await mount(text, { theme });
      element.style.background = theme === 'dark' ? '#14161a' : '#fff';
      await expectAccessible(element);
    });
  }
});

describe('math', () => {
  it('leaves prices and shell variables as text', async () => {
    const body = await drawn('Basic is **$12**, Pro is $40, the cap is $2K, then $a^2$');
    expect(body.textContent).to.match(/^Basic is \$12, Pro is \$40, the cap is \$2K, then a2$/);
    expect(texts(body, 'strong')).to.eql(['$12']);
    expect(texts(body, 'msup')).to.eql(['a2']);
    for (const text of ['$HOME/$USER and ${a}${b}', '$5-$10', '价格$5，折后3$。', 'from $5 to 10$']) {
      expect((await drawn(text)).textContent).to.equal(text);
    }
  });

  const formulas = 'So \\(k+1\\) holds:\n\\[\na\n=\nb\n\\]\n\n$$\nx * y * z\n$$';

  it('draws all four kinds of delimiter', async () => {
    const body = await drawn(`${formulas}\n\n*a $p*q$ b*`);
    expect([...body.querySelectorAll('math')].map((math) => math.getAttribute('display'))).to.eql([
      null,
      'block',
      'block',
      null,
    ]);
    expect(body.querySelector('h1')).to.be.null;
    expect(body.querySelector('em math')).to.exist;
  });

  it('shows the source with its backslashes when math is off or the formula is broken', async () => {
    const body = await drawn(formulas, { noMath: true });
    expect(body.textContent).to.include('\\(k+1\\)').and.include('\\[\na\n=\nb\n\\]');
    expect((await drawn('$\\frac{a$')).textContent).to.equal('$\\frac{a$');
  });

  it('shows a formula once, with no style sheet or font from outside', async () => {
    performance.clearResourceTimings();
    const body = await drawn('$$\\sqrt{z}$$');
    expect(body.textContent.match(/z/g)).to.have.length(1);
    expect(body.querySelector('msqrt').getBoundingClientRect().height).to.be.above(10);
    await document.fonts.ready;
    expect(performance.getEntriesByType('resource').filter(({ name }) => /\.(css|woff2?|ttf)/.test(name))).to.be.empty;
  });
});
