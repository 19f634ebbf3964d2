import { expect } from '@open-wc/testing';
import { registerFenceRenderer } from '../../src/components/markdown/markdown.js';
import { grammars } from '../../src/markdown/generated/prism.js';
import { highlight, highlighterFor } from '../../src/markdown/highlight.js';
import { resourcesLoaded } from '../../src/markdown/resources.js';
import { button, buttonNamed, click, until } from '../support/dom.js';
import { bareView, bodyOf, drawn, mount, pausedAt, settled, texts } from './support.js';

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

describe('code blocks', () => {
  it('labels and highlights by name or alias, and leaves an unknown language plain', async () => {
    const body = await drawn([fence('py', 'def f(): pass'), fence('C++', 'int a;'), fence('nope', 'def')].join('\n'));
    expect(texts(body, '.keyword')).to.eql(['def', 'pass', 'int']);
    const labels = [...body.querySelectorAll('[part=code-header]')].map(
      // Firefox leaves attr() as it is written.
      (bar) => getComputedStyle(bar, '::before').content.replace('attr(data-language)', `"${bar.dataset.language}"`),
    );
    expect(labels).to.eql(['"py"', '"C++"', '"nope"']);
    expect(window.Prism).to.be.undefined;
  });

  it('loads every grammar, and none changes the text', async function () {
    this.timeout(90_000);
    const code = '<a b="c"> /* d */ {{ e }} <?php f(1); ?>\n# g\nh = \'i\'\n';
    expect(grammars.length).to.be.above(290);
    for (const [names] of grammars) {
      const name = names.split(' ').at(-1);
      highlighterFor(name);
      const nodes = await highlight(code, name);
      await resourcesLoaded();
      expect(highlighterFor(name), name).to.be.a('function');
      expect(nodes.map((node) => node.textContent).join(''), name).to.equal(code);
    }
  });

  it('colours a line once it is complete, and an open comment as a comment', async () => {
    await drawn(fence('js', 'a'));
    expect(texts(pausedAt('```js\nlet a;\nconst b'), '.token')).to.eql(['let']);
    expect(texts(pausedAt('```python\n"""\nif a\nb'), '.keyword')).to.be.empty;
  });

  it('keeps a long string in one colour', async () => {
    const body = await drawn(
      fence('python', `a = 1\n"""\n${'if in doubt\n'.repeat(70)}"""\n${'b = 2\n'.repeat(30)}pass`),
    );
    expect(texts(body, '.keyword')).to.eql(['pass']);
  });

  it('colours a long script and style sheet in HTML to their ends, however the text was cut', async () => {
    const style = `<style>\n${'a { top: 0; }\n'.repeat(30)}</style>`;
    const script = `<script>\n${'let a;\n'.repeat(450)}/*\n${'if\n'.repeat(30)}*/\n${'\n'.repeat(48)}'${'x'.repeat(1000)}';\n${'\n'.repeat(24)}var b;\n</script>`;
    const code = `${style}\n${script}\n${'let it be\n'.repeat(30)}<hr>`;
    const body = await drawn(fence('html', code));
    expect(body.querySelector('code').textContent).to.equal(code);
    expect(texts(body, '.keyword')).to.eql([...Array(450).fill('let'), 'var']);
    expect(texts(body, '.tag').filter((text) => text === 'top')).to.have.length(30);
    expect(texts(body, '.tag').at(-1)).to.equal('<hr>');

    const streamed = bareView();
    for (const chunk of fence('html', code).match(/[^]{1,37}/g)) streamed.view.append(chunk, true);
    streamed.view.append('', false);
    expect(streamed.body.querySelector('code').innerHTML).to.equal(body.querySelector('code').innerHTML);
  });

  it('copies the code exactly, tabs and all, also from a list item', async () => {
    const code = 'all:\n\tcc  a.c &amp; <b>\n\n\tls ';
    let copied;
    navigator.clipboard.writeText = async (text) => void (copied = text);
    for (const text of [fence('make', code), `- Run:\n${fence('make', code).replace(/^/gm, '  ')}`]) {
      copied = undefined;
      await click(await button(await mount(text), 'Copy code'));
      expect(await until(() => copied)).to.equal(code);
    }
    delete navigator.clipboard.writeText;
  });

  it('wraps on request, and folds only when long', async () => {
    const short = await mount(fence('', 'word '.repeat(100)));
    const pre = bodyOf(short).querySelector('pre');
    expect(buttonNamed(short, 'Fold code')).to.be.undefined;
    expect(pre.scrollWidth).to.be.above(pre.clientWidth);
    await click(await button(short, 'Wrap lines'));
    expect(pre.scrollWidth).to.equal(pre.clientWidth);

    const long = await mount(`\`\`\`\n${'line\n'.repeat(40)}`, { streaming: true });
    await click(await button(long, 'Fold code'));
    long.appendText('more\n```');
    long.streaming = false;
    await settled(long);
    expect(long.offsetHeight).to.be.below(200);
    await click(await button(long, 'Expand code'));
    expect(long.offsetHeight).to.be.above(700);
  });

  it('names its buttons in the language of the page', async () => {
    const element = await mount(fence('', 'a'));
    element.lang = 'zh-CN';
    await button(element, '复制代码');
    expect(buttonNamed(element, 'Copy code')).to.be.undefined;
  });

  it('lets nothing wide make the element wider', async () => {
    const wide = 'w'.repeat(300);
    const table = (rows) => `|${'a|'.repeat(20)}\n|${'-|'.repeat(20)}\n${`|${wide}|\n`.repeat(rows)}`;
    const parts = [
      wide,
      `\`${wide}\``,
      fence('js', wide),
      table(1),
      table(40),
      `$${wide}$`,
      `$$${wide}$$`,
      `<pre>${wide}</pre>`,
    ];
    const element = await mount(parts.join('\n\n'));
    element.parentNode.style.cssText = 'display: grid; width: 320px; overflow: auto';
    expect(element.parentNode.scrollWidth).to.equal(320);
  });
});

describe('fence renderers', () => {
  let unregister;
  afterEach(() => unregister());

  it('draws a fence once it is closed, once, in place of its source', async () => {
    const sources = [];
    unregister = registerFenceRenderer('Chart', async (source) => (sources.push(source), new Text('drawn')));
    const element = await mount('```chart\na\n', { streaming: true });
    expect(sources).to.be.empty;
    element.appendText('b\n```\n\nThen more text.');
    await until(() => bodyOf(element).innerText.includes('more text.'));
    element.streaming = false;
    expect((await settled(element)).innerText).to.match(/^\s*drawn\s+Then/);
    expect(sources).to.eql(['a\nb']);
  });

  it('applies to text that is already on show', async () => {
    const element = await mount(fence('late', 'a'));
    unregister = registerFenceRenderer('late', () => new Text('drawn'));
    expect(texts(await settled(element), '[part=figure]')).to.eql(['drawn']);
  });

  it('falls back to the source of a broken diagram, and touches nothing outside', async () => {
    unregister = registerFenceRenderer('chart', () => Promise.reject(new Error('Parse error')));
    const element = await mount('', { streaming: true });
    document.documentElement.classList.add('dark');
    const outside = () => [document.documentElement.outerHTML, getComputedStyle(document.body).color];
    const before = outside();
    element.appendText(fence('chart', 'a --> '));
    element.streaming = false;
    expect((await settled(element)).innerText.trim()).to.equal('a -->');
    expect(outside()).to.eql(before);
    document.documentElement.classList.remove('dark');
  });
});
