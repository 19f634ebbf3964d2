import { expect } from '@open-wc/testing';
import { frames, mountChat } from './support/chat.js';
import { all, button, click, expectAccessible, find, one, press, shows, type, until } from './support/dom.js';
import { numberedLines, openCard, toolUpdate } from './support/tool-card.js';

const shell = (output, status = 'running') => ({ name: 'bash', status, input: { command: 'make' }, output });
const lines = (root) => all(root, '.line').map((line) => line.textContent);

/** Waits until a line is drawn inside the scroller's box. */
const inView = (root, text) =>
  until(() => {
    const box = one(root, '.scroller')?.getBoundingClientRect();
    const line = all(root, '.line')
      .find((line) => line.textContent === text)
      ?.getBoundingClientRect();
    return line && line.top >= box.top - 1 && line.bottom <= box.bottom + 1;
  }, `never in view: ${text}`);

describe('a log', () => {
  it('applies colours, and gives a redrawn counter one line', async () => {
    const { card, update } = await openCard(shell('\x1b[31mred\r\nstill\x1b[0m plain\n\r10%\r\x1b[K20%\r\x1b[3'));
    await until(() => lines(card).join('|') === 'red|still plain|20%');
    expect(all(card, '.red').map((span) => span.textContent)).to.deep.equal(['red', 'still']);
    update({ output: `${card.tool.output}2m100%\x1b[0m\x1b[?25h\x1b]0;title\x07\n` });
    await until(() => lines(card).join('|') === 'red|still plain|100%');
    expect(one(card, '.green').textContent).to.equal('100%');
  });

  for (const theme of ['light', 'dark']) {
    it(`keeps every colour readable in the ${theme} theme`, async () => {
      const codes = [
        30,
        31,
        32,
        33,
        34,
        35,
        36,
        37,
        40,
        41,
        42,
        43,
        44,
        45,
        46,
        47,
        90,
        97,
        2,
        7,
        8,
        '38;5;226',
        '38;2;250;250;250',
      ];
      const text = codes.map((code) => `\x1b[${code}mab\x1b[0m`).join(' ');
      const { card } = await openCard(shell(`${text}\nError: ${text}`, 'completed'), { theme });
      await find(card, '.line');
      await expectAccessible(card);
    });
  }

  it('marks error lines, and not those that only mention errors', async () => {
    const errors = ['TypeError: x is null', 'npm ERR! code 1', 'FAIL a.test.js'];
    const { card } = await openCard(
      shell([...errors, 'built src/error.ts', '0 errors', '3 passed, 0 failed'].join('\n')),
    );
    await find(card, '.line');
    expect(all(card, '.line.error').map((line) => line.textContent)).to.deep.equal(errors);
  });

  it('windows 100,000 lines, and follows the tail until the reader scrolls up', async () => {
    const { card, update } = await openCard(shell(numberedLines(100_000)));
    const append = (from) => update({ output: card.tool.output + numberedLines(3, from) });
    await inView(card, 'line 99999.');
    expect(lines(card).length).to.be.below(60);
    const kept = all(card, '.line').at(-1);
    append(100_000);
    await inView(card, 'line 100002.');
    expect(kept.isConnected).to.equal(true);

    const scroller = one(card, '.scroller');
    const top = (scroller.scrollTop -= 30);
    append(100_003);
    await frames(3);
    expect(scroller.scrollTop).to.equal(top);
    scroller.scrollTop = 0;
    await inView(card, 'line 0.');
    await click(await button(card, 'Go to the end'));
    append(100_006);
    await inView(card, 'line 100008.');
  });

  it('reaches both ends of a log too tall for an element', async () => {
    const { card } = await openCard(shell(`first\n${'x\n'.repeat(2_000_000)}last`));
    await inView(card, 'last');
    one(card, '.scroller').scrollTop = 0;
    await inView(card, 'first');
  });

  it('starts over when the output is replaced, and cuts only the drawing of a huge line', async () => {
    const { card, update } = await openCard(shell(numberedLines(500)));
    await inView(card, 'line 499.');
    update({ output: `short\n${'y'.repeat(6000)}` });
    await inView(card, 'short');
    await shows(card, '… 1,000 more characters');
  });

  it('searches by keyboard, across colours, and finds what is appended', async () => {
    const output = `${numberedLines(5000)}a \x1b[31mNee\x1b[0mdle (1)\n${numberedLines(5000)}needle (2)\n${numberedLines(99)}nee`;
    const { card, update } = await openCard(shell(output));
    (await find(card, 'input')).focus();
    await type('needle (');
    await shows(card, '1 / 2');
    await inView(card, 'a Needle (1)');
    await press('Enter');
    await inView(card, 'needle (2)');
    update({ output: `${output}dle (3)` });
    await shows(card, '2 / 3');
    await expectAccessible(card);
    await type('z');
    await shows(card, 'No matches');
    await press('Escape');
    await until(() => one(card, 'input').value === '');
  });

  it('keeps the search and the expanded section while its row is unmounted', async () => {
    const { chat, emit, controller } = await mountChat();
    emit(toolUpdate('a', shell(numberedLines(300), 'completed')));
    const card = await find(chat, 'agent-skill-card');
    await click(await find(card, '[part=header]'));
    await click(await button(card, 'Expand OUT'));
    one(card, 'input').focus();
    await type('line 12.');
    const { state } = controller;
    const session = state.current.get();
    state.current.set(state.newSession());
    await until(() => !card.isConnected);
    state.current.set(session);
    expect((await find(chat, '.tools input')).value).to.equal('line 12.');
    expect((await button(chat, 'Expand OUT')).getAttribute('aria-pressed')).to.equal('true');
    await inView(one(chat, 'agent-log-view'), 'line 12.');
  });
});
