import { expect, fixture, html } from '@open-wc/testing';
import { formatDuration, formatTokens } from '../src/i18n/format.js';
import { mountChat } from './support/chat.js';
import { click, expectAccessible, find, one, press, shows, textOf, until } from './support/dom.js';

const stats = async (properties) =>
  Object.assign(await fixture(html`<agent-token-stats></agent-token-stats>`), properties);

describe('agent-token-stats', () => {
  it('formats counts and times', () => {
    const counts = [517, 1200, 12_340, 517_000, 999_700, 1_230_000].map((count) => formatTokens(count, 'en'));
    expect(counts).to.eql(['517', '1.2K', '12.3K', '517K', '1M', '1.2M']);
    expect([120, 45_200, 59_990, 162_000].map((ms) => formatDuration(ms, 'en'))).to.eql([
      '120ms',
      '45.2s',
      '1m0s',
      '2m42s',
    ]);
  });

  it('shows the counters only while running', async () => {
    const element = await stats({ running: true, usage: { input: 1200, output: 800, calls: 3 } });
    await until(() => one(element, 'button').textContent.includes('↑1.2K ↓0.8K · 3 calls'));
    await expectAccessible(element);
    element.running = false;
    await until(() => textOf(element) === 'Context unknown');
  });

  it('is green to 50%, amber to 80% and red above', async () => {
    const colours = [];
    for (const used of [0, 50, 51, 80, 81]) {
      const element = await stats({ context: { used, max: 100 } });
      await shows(element, `${used}%`);
      colours.push(getComputedStyle(one(element, '[part=dot]')).backgroundColor);
    }
    expect(colours.map((colour) => [...new Set(colours)].indexOf(colour))).to.eql([0, 0, 1, 1, 2]);
  });

  it('turns a budget amber above 80% and red at 100%', async () => {
    const levels = [];
    for (const input of [80, 81, 100]) {
      const element = await stats({ usage: { input }, budget: 100 });
      await shows(element, `Budget ${input}%`);
      levels.push(one(element, '.gauge + .gauge').classList[1]);
    }
    expect(levels).to.eql(['low', 'medium', 'high']);
  });

  it('tells context in use from total spent, on focus and on hover', async () => {
    const { chat, emit } = await mountChat();
    const call = (messageId, input, sessionId?) => ({ type: 'message.update', messageId, sessionId, usage: { input } });
    emit(
      call('1', 20_000),
      call('2', 20_000),
      call('3', 20_000),
      { type: 'subagent.update', messageId: '3', id: 'child' },
      call('1', 50_000, 'child'),
    );
    emit({ type: 'usage.update', context: { used: 20_000, max: 100_000 } });
    const element = one(chat, 'agent-token-stats');
    await shows(element, '20%');
    chat.focus();
    await press('Tab');
    await shows(element, 'Context in use 20K / 100K Total spent 110,000');
    await press('Escape');
    expect(textOf(element)).not.to.include('Total spent');
    await click(await find(element, 'button'));
    await shows(element, 'Total spent');
  });
});
