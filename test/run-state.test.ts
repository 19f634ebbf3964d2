import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { registerPartRenderer } from '../src/index.js';
import { deferred, mountChat } from './support/chat.js';
import { all, button, click, expectAccessible, find, one, shows, textOf, until } from './support/dom.js';

const start = { type: 'run.start' };
const tool = (fields) => ({ type: 'tool.update', messageId: 'a', partId: 'call', name: 'deploy', ...fields });
const say = (delta, messageId = 'b') => ({ type: 'text.delta', messageId, partId: 'text', delta });
const part = (fields) => ({ type: 'part.update', messageId: 'a', part: fields });

describe('the state of a run', () => {
  it('is no button where there is no trace to open', async () => {
    const line = await fixture(html`<agent-run-status phase="running"></agent-run-status>`);
    expect((await find(line, '[part=line]')).localName).to.equal('div');
  });

  it('goes from dots through processing and stopping to a stop that is no error', async () => {
    const { chat, controller, emit } = await mountChat({ stop: () => deferred().promise });
    await controller.send('go');
    await find(chat, '.dots');
    emit(tool({ status: 'running' }));
    await shows(chat, 'Working');
    emit(tool({ status: 'completed' }));
    await shows(chat, 'Processing tool results');
    emit(say('Now '));
    await shows(chat, 'Working');
    await click(await button(chat, 'Stop'));
    await shows(chat, 'Stopping…');
    emit({ type: 'run.end', status: 'cancelled' });
    await shows(chat, 'Stopped · 1 turn · 2 steps · 1 tool');
    expect(all(chat, '[role=alert], .dots')).to.eql([]);
  });

  it('shows the last text and goes idle when both come in one tick', async () => {
    const { chat, emit } = await mountChat();
    emit(start, say('First'));
    const markdown = await find(chat, 'agent-markdown');
    emit(say(' and last'), { type: 'run.end', status: 'completed' });
    await shows(markdown, 'First and last');
    await button(chat, 'Send');
  });

  it('restores a receipt and the stats line from history', async () => {
    const { chat, emit } = await mountChat();
    const calls = [
      { id: 'c', type: 'tool', name: 'bash', status: 'completed', exitCode: 2, startedAt: 3000, endedAt: 48_200 },
    ];
    emit({
      type: 'history',
      messages: [
        { id: 'u', role: 'user', createdAt: 1000, parts: [{ id: 't', type: 'text', text: 'go' }] },
        {
          id: 'a',
          role: 'assistant',
          createdAt: 1000,
          firstTokenAt: 1800,
          completedAt: 48_200,
          model: 'example-large',
          usage: { input: 1000, output: 100 },
          parts: calls,
        },
        {
          id: 'b',
          role: 'assistant',
          createdAt: 48_200,
          firstTokenAt: 49_000,
          completedAt: 163_000,
          usage: { input: 200, cacheRead: 1000, output: 2204, cost: 0.02 },
          parts: [{ id: 't', type: 'text', text: 'Done' }],
        },
      ],
    });
    await shows(chat, 'Completed · 1 turn · 2 steps · 1 tool · 1 failed · 4.5K tokens · $0.02 · 2m42s');
    await shows(
      chat,
      '1 turn · 2 steps | model 1m57s · tools 45.2s | first token 800ms · 20 tokens/s | 2.2K in · 2.3K out',
    );
    one(one(chat, 'agent-run-status'), 'button').focus();
    await shows(chat, 'Step 1 1.1K tokens Step 2 3.4K tokens · $0.02');
    one(one(chat, 'agent-stats-line'), 'button').focus();
    await shows(chat, 'Model example-large Compactions 0 Errors 0');
  });

  it('shows a failure in a bar that can be dismissed, and marks the message', async () => {
    const { chat, emit } = await mountChat();
    emit(start, say('Partly'), {
      type: 'run.end',
      status: 'failed',
      error: { code: 'turn-limit', message: 'error_max_turns' },
    });
    await shows(await find(chat, '[role=alert]'), 'Turn limit reached.');
    await shows(await find(chat, 'agent-marker'), 'Turn limit reached.');
    await expectAccessible(chat);
    await click(await button(chat, 'Dismiss'));
    await until(() => !one(chat, '[role=alert]'));
    expect(textOf(chat)).to.include('Turn limit reached.');
  });

  it('counts a retry down in one row, and stops its timer at zero', async () => {
    const { chat, emit } = await mountChat();
    const retry = (attempt, delayMs) => ({
      type: 'run.retry',
      attempt,
      maxAttempts: 5,
      reason: 'Rate limited',
      delayMs,
    });
    emit(start, say('Cut '), retry(1, 60_000));
    const row = await find(chat, 'agent-retry-row');
    emit(retry(2, 900));
    await shows(row, 'Retrying in 1s attempt 2 of 5 · Rate limited');
    await shows(row, 'Retrying attempt 2');
    let updates = 0;
    row.addController({ hostUpdated: () => updates++ });
    await aTimeout(1100);
    expect(updates).to.equal(0);
    emit({ type: 'run.end', status: 'cancelled' });
    await shows(row, 'Retry cancelled');
  });

  it('shows markers, files, sources and custom parts in order, as text, and drops a removed message', async () => {
    const { chat, emit } = await mountChat();
    const markup = '<img src=x onerror="window.ran=1">';
    registerPartRenderer('weather', ({ data }) => `${data.degrees} degrees`);
    emit(
      part({ id: '1', type: 'marker', kind: 'compaction' }),
      part({ id: '2', type: 'file', name: markup, size: 1200 }),
      part({ id: '3', type: 'data', name: 'weather', data: { degrees: 21 } }),
      part({ id: '4', type: 'source', title: 'Docs', url: 'https://docs.example/a' }),
      part({ id: '5', type: 'source', title: 'Trap', url: 'javascript:window.ran=1' }),
      part({ id: '6', type: 'file', name: 'pixel', mediaType: 'image/png', url: 'https://images.example/p.png' }),
    );
    await shows(chat, `Earlier messages were summarised ${markup} 1.2 kB 21 degrees 1 Docs docs.example 2 Trap pixel`);
    expect(all(chat, 'a[href], img').map(({ href }) => href)).to.eql(['https://docs.example/a']);
    await expectAccessible(chat);
    emit({ type: 'message.remove', messageId: 'a' });
    await until(() => !one(chat, 'agent-message'));
  });

  it('announces the start and the end once each, and no token', async () => {
    const { chat, emit } = await mountChat();
    const region = await find(chat, '[role=status]');
    const spoken = [];
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    emit(start);
    for (let token = 0; token < 300; token++) {
      emit(say('word '));
      if (token % 30 === 0) await aTimeout(20);
    }
    emit({ type: 'run.end', status: 'completed' });
    await until(() => spoken.length > 1);
    expect(spoken).to.eql(['The agent is working.', 'The agent has finished.']);
    expect(one(chat, '[role=log]').ariaLive).to.equal('off');
  });
});
