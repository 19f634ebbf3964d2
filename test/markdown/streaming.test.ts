import { aTimeout, expect, fixture, html, nextFrame } from '@open-wc/testing';
import { button, click, until } from '../support/dom.js';
import { bodyOf, frames, mount, pausedAt, settled, texts } from './support.js';

const ANSWER = `# Plan

1. Read the **config**
2. Restart \`api\`

| Host | State |
|---|---|
| a | up |

Done.`;

describe('unfinished markup', () => {
  it('keeps every character of identifiers and products, and invents no emphasis', () => {
    const text = 'Set max_retry to 6*7';
    const all = frames(text);
    for (const [index, frame] of all.entries()) {
      expect(text.startsWith(frame.textContent)).to.be.true;
      expect(frame.textContent.length).to.be.at.least(index);
      expect(frame.querySelector('em, strong')).to.be.null;
    }
    expect(all.at(-1).textContent).to.equal(text);
  });

  it('holds back a bullet that has only markers', () => {
    for (const frame of frames('- one\n- **two** more')) {
      expect(frame.querySelector('hr, h2')).to.be.null;
      expect(frame.textContent).not.to.match(/[*-]/);
    }
  });

  for (const start of ['- ', 'See ']) {
    it(`shows only the label of a link whose address is unfinished, after "${start}"`, () => {
      const body = pausedAt(`${start}[Runbook](https://docs.example/ru`);
      expect(body.textContent).to.match(/^(See )?Runbook$/);
      expect(body.querySelector('[href]')).to.be.null;
      expect(pausedAt(`${start}[Runbook](https://docs.example/run)`).querySelector('a').href).to.match(/run$/);
    });
  }

  it('does not link a bare address until it has ended', () => {
    expect(pausedAt('See https://a.example.').querySelector('[href]')).to.be.null;
    expect(pausedAt('See https://a.example.com now').querySelector('a').href).to.equal('https://a.example.com/');
  });

  const wellFormed = [
    'Some **bold**, *slanted*, ***both***, _low_, ~~gone~~ and `code` text',
    'A **bold `code` and [link](https://a.example/x_(y) "Title")** here',
    '## Title\n\ntext\n\n---\n\n> quoted **words**\n\n- [x] done\n- [ ] open\n  1. nested',
    'Before\n\n| a | b |\n|:--|--:|\n| **c** | `d` |\n| e | f |\n\nAfter',
    'Run\n\n```sh\nls\n```\n\nthen',
    '点击**“保存”**按钮，**审批已通过。**请继续',
  ];
  for (const text of wellFormed) {
    it(`never shows a marker or takes text back in ${JSON.stringify(text)}`, () => {
      let before = '';
      for (const frame of frames(text)) {
        const shown = frame.textContent.trimEnd();
        expect(shown).not.to.match(/[-*_~`#|>[\]()]/);
        expect(shown.startsWith(before), `"${before}" became "${shown}"`).to.be.true;
        before = shown;
      }
    });
  }

  it('gives up on a marker that is never closed', () => {
    const text = `Pass *args ${'and more '.repeat(12)}on`;
    expect(pausedAt(text).textContent).to.equal(text);
    expect(frames('Pass *args').at(-1).textContent).to.equal('Pass *args');
  });

  it('shows prices as they arrive, and a formula only when whole', () => {
    expect(pausedAt('It is $40 or').textContent).to.equal('It is $40 or');
    expect(pausedAt('So $\\frac{a}{').textContent.trim()).to.equal('So');
  });

  it('resolves a link whose definition comes later', () => {
    expect(frames('See [docs].\n\nMore.\n\n[docs]: https://a.example/d').at(-1).querySelector('a').href).to.match(/d$/);
  });
});

describe('<agent-markdown> while streaming', () => {
  it('draws history whole in its first update, with nothing animated', async () => {
    const element = await fixture(html`<agent-markdown .text=${ANSWER}></agent-markdown>`);
    expect(bodyOf(element).textContent).to.match(/^Plan.*Done\.$/);
    expect(element.shadowRoot.getAnimations()).to.be.empty;
    expect(bodyOf(element).querySelector('[data-caret]')).to.be.null;
  });

  it('draws the text it starts with at once, and marks the end with a caret', async () => {
    const element = await fixture(html`<agent-markdown streaming .text=${ANSWER}></agent-markdown>`);
    expect(texts(bodyOf(element), '[data-caret]')).to.eql(['Done.']);
  });

  it('ends with the DOM that history gives', async () => {
    const element = await mount('', { streaming: true });
    for (const chunk of ANSWER.match(/[^]{1,7}/g)) {
      element.appendText(chunk);
      await nextFrame();
    }
    element.streaming = false;
    expect((await settled(element)).innerHTML).to.equal(bodyOf(await mount(ANSWER)).innerHTML);
    expect(element.text).to.equal(ANSWER);
  });

  it('spreads a burst over several draws, with no Lit update', async () => {
    const element = await mount('Start', { streaming: true });
    const lengths = [];
    new MutationObserver(() => lengths.push(bodyOf(element).textContent.length)).observe(bodyOf(element), {
      subtree: true,
      characterData: true,
    });
    element.text += ' word'.repeat(100);
    expect(element.isUpdatePending).to.be.false;
    // Past the deadline, the next tick shows everything, however late a busy machine runs it.
    await aTimeout(150);
    await aTimeout(60);
    expect(lengths.at(-1)).to.equal(505);
    expect(lengths[0]).to.be.below(505);
  });

  it('finishes its text in a hidden tab, where no frames run', async () => {
    const element = await mount('', { streaming: true });
    const { requestAnimationFrame } = window;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    window.requestAnimationFrame = () => 0;
    try {
      element.appendText('All of this text');
      await aTimeout(50);
      expect(bodyOf(element).textContent).to.equal('All of this text');
    } finally {
      delete document.hidden;
      window.requestAnimationFrame = requestAnimationFrame;
    }
  });

  it('holds no timer when idle or removed, and catches up when put back', async () => {
    const element = await mount('One', { streaming: true });
    const parent = element.parentNode;
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const { setTimeout } = window;
    const timersDuring = async (ms) => {
      let count = 0;
      window.setTimeout = (...args) => (count++, setTimeout(...args));
      await wait(ms);
      window.setTimeout = setTimeout;
      return count;
    };
    element.appendText(' two');
    await until(() => bodyOf(element).textContent === 'One two');
    expect(await timersDuring(100)).to.equal(0);
    element.appendText(' three four five');
    element.remove();
    const shownAtRemoval = bodyOf(element).textContent;
    expect(await timersDuring(100)).to.equal(0);
    expect(bodyOf(element).textContent).to.equal(shownAtRemoval).and.not.include('five');
    parent.append(element);
    expect((await settled(element)).textContent).to.equal('One two three four five');
  });

  it('replaces its text, mid-stream too', async () => {
    const element = await mount('First **answer**', { streaming: true });
    element.appendText(' goes on');
    element.text = 'Second';
    await element.updateComplete;
    await aTimeout(160);
    expect(bodyOf(element).textContent).to.equal('Second');
    element.text = undefined;
    expect((await settled(element)).textContent).to.equal('');
  });
});

describe('selection while streaming', () => {
  function select(node, text) {
    const start = node.data.indexOf(text);
    getSelection().setBaseAndExtent(node, start, node, start + text.length);
  }
  async function stream(element, text) {
    element.appendText(text);
    await aTimeout(170);
  }
  afterEach(() => getSelection().removeAllRanges());

  it('survives in an earlier paragraph, which keeps its nodes', async () => {
    const element = await mount('Keep this sentence.\n\nNext', { streaming: true });
    const node = bodyOf(element).querySelector('p').firstChild;
    select(node, 'this sentence');
    await stream(element, ' one.\n\n- a\n- b\n\n'.repeat(20));
    element.streaming = false;
    await settled(element);
    expect(getSelection().toString()).to.equal('this sentence');
    expect(node.isConnected).to.be.true;
  });

  it('survives inside the growing paragraph', async () => {
    const element = await mount('The first words and', { streaming: true });
    select(bodyOf(element).querySelector('p').firstChild, 'words and');
    await stream(element, ' then **bold** and `code` and more.');
    expect(getSelection().toString()).to.equal('words and');
  });

  it('survives when its line of code gets its colours', async () => {
    const element = await mount('```js\nconst answer = 42', { streaming: true });
    select(bodyOf(element).querySelector('.run .run').firstChild, 'answer = 4');
    await stream(element, ';');
    await settled(element);
    await stream(element, '\nlet');
    expect(texts(bodyOf(element), '.token')).to.eql(['const', '42']);
    expect(getSelection().toString()).to.equal('answer = 4');
  });

  it('lets a click on Copy land while tokens arrive', async () => {
    const element = await mount('Read me.\n\n```js\nlet a;\n', { streaming: true });
    select(bodyOf(element).querySelector('p').firstChild, 'Read');
    let copied;
    navigator.clipboard.writeText = async (text) => void (copied = text);
    const timer = setInterval(() => element.appendText('a++;\n'), 5);
    try {
      await click(await button(element, 'Copy code'));
      expect(await until(() => copied)).to.match(/^let a;/);
      expect(getSelection().toString()).to.equal('Read');
    } finally {
      clearInterval(timer);
      delete navigator.clipboard.writeText;
    }
  });
});
