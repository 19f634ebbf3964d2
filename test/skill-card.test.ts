import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import fc from 'fast-check';
import { replay } from '../src/testing/index.js';
import { mountChat } from './support/chat.js';
import { all, expectAccessible, find, one, press, shows, textOf, until } from './support/dom.js';
import { loadFrames } from './support/recordings.js';
import { mountCard, toolUpdate } from './support/tool-card.js';

const input = { command: 'npm run deploy -- --env production --region eu-west-1' };

describe('the row of a tool card', () => {
  const states = [
    [{ status: 'pending' }, 'Pending', '准备中'],
    [{ status: 'running' }, 'Running', '运行中'],
    [{ status: 'running', name: 'ask_user' }, 'Waiting for your answer', '等待你的回答'],
    [{ status: 'completed', decision: 'always' }, 'Completed Always allowed', '已完成 已始终允许'],
    [{ status: 'completed', exitCode: 2, decision: 'allow', durationMs: 4200 }, 'Failed Exit code 2', '失败 退出码 2'],
    [{ status: 'completed', output: { stdout: '', exit_code: 3 } }, 'Failed Exit code 3', '失败 退出码 3'],
    [{ status: 'error' }, 'Failed', '失败'],
    [{ status: 'denied' }, 'Denied', '已拒绝'],
    [{ status: 'timeout' }, 'Timed out', '已超时'],
    [{ status: 'interrupted' }, 'Interrupted', '已中断'],
  ];
  for (const [fields, english, chinese] of states) {
    it(`says "${english}" in both languages, and fits 320 px`, async () => {
      for (const [lang, theme, words] of [
        ['en', 'light', english],
        ['zh-CN', 'dark', chinese],
      ]) {
        const { card, header } = await mountCard({ name: 'bash', input, ...fields }, { lang, theme, width: 320 });
        await shows(card, words);
        expect(header.scrollWidth).to.be.at.most(320);
        expect(one(card, '.summary').offsetWidth).to.be.above(40);
        await expectAccessible(card);
      }
    });
  }

  it('keeps one row of one height from pending to done', async () => {
    const { card, header, update } = await mountCard({ name: 'report', label: 'Sales report', status: 'pending' });
    const height = card.offsetHeight;
    update({ status: 'running', percent: 40, step: 'Querying', detail: '4200 rows' });
    await shows(card, 'Sales report Querying · 4200 rows Running 40%');
    expect(one(card, 'progress').value).to.equal(40);
    expect(card.offsetHeight).to.equal(height);
    update({ status: 'completed', tokens: 1840, cost: 0.002, durationMs: 45_200, output: 'a\nb\nc\n' });
    await shows(card, '45.2s 3 lines · 1.8K tokens · $0.002');
    expect(one(card, '[part=header]')).to.equal(header);
    expect(card.offsetHeight).to.equal(height);
  });

  it('ticks and sweeps while it runs, and is still under reduced motion', async () => {
    const { card } = await mountCard({ name: 'bash', status: 'running', startedAt: Date.now() - 5000 });
    const time = textOf(one(card, '.time'));
    expect(time).to.match(/^\d+s$/);
    await until(() => textOf(one(card, '.time')) !== time);
    const sweep = () => getComputedStyle(one(card, '.head'), '::after').animationName;
    expect(sweep()).to.equal('sweep');
    // Only Chromium's driver can change a media feature.
    if (!navigator.userAgent.includes('Chrome')) return;
    await emulateMedia({ reducedMotion: 'reduce' });
    const still = sweep();
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(still).to.equal('none');
  });

  it('shows the calls of an opencode recording', async () => {
    const controller = await replay('opencode', await loadFrames('opencode', 'file-tools'));
    const page = await fixture(
      html`<agent-provider .controller=${controller}>
        <agent-skill-card call-id="call_004"></agent-skill-card><agent-skill-card call-id="call_006"></agent-skill-card>
      </agent-provider>`,
    );
    for (const card of page.children) (await find(card, '[part=header]')).click();
    await shows(page, '/project/src/main.js 1 match');
    expect(textOf(await find(page, '.line.added'))).to.equal('2 + return a + b;');
  });

  it('builds no body until it is opened by keyboard', async () => {
    const { card, header } = await mountCard({ name: 'lookup', input: { id: 7 }, output: 'found it' });
    expect(one(card, '[part=body]')).to.equal(undefined);
    header.focus();
    await press('Enter');
    await shows(card, 'found it');
    expect(header.getAttribute('aria-expanded')).to.equal('true');
    await press('Space');
    await until(() => !one(card, '[part=body]'));
  });

  it('keeps interleaved argument fragments apart, and lets a whole value replace them', async () => {
    const { chat, emit } = await mountChat();
    const rows = () => all(chat, 'agent-skill-card').map((card) => one(card, '.summary')?.textContent);
    emit(
      { type: 'run.start' },
      toolUpdate('a', { name: 'bash', inputDelta: '{"command":"git st' }),
      toolUpdate('b', { name: 'bash', inputDelta: '{"timeout":5,"cmd":"npm' }),
      toolUpdate('a', { inputDelta: 'at' }),
      toolUpdate('b', { inputDelta: ' te' }),
    );
    await until(() => rows().join() === 'git stat,npm te');
    emit(toolUpdate('a', { name: 'bash', status: 'running', input: { command: 'git status -s' } }));
    await until(() => rows().join() === 'git status -s,npm te');
  });

  for (const [decision, status, words] of [
    ['deny', 'error', 'Denied'],
    ['allow', 'completed', 'Completed Allowed'],
  ]) {
    it(`waits for an approval, and then reads "${words}"`, async () => {
      const { chat, emit } = await mountChat();
      emit({ type: 'run.start' }, toolUpdate('a', { name: 'bash', status: 'running', input }), {
        type: 'approval.request',
        id: 'r',
        callId: 'a',
      });
      const card = await find(chat, 'agent-skill-card');
      await shows(card, 'Waiting for your approval');
      emit({ type: 'approval.resolved', id: 'r', decision }, toolUpdate('a', { status }));
      await shows(card, words);
      expect(card.matches(':state(failed), :state(waiting)')).to.equal(false);
    });
  }

  it('draws any JSON in any field, for every kind of body', async () => {
    const { card, header } = await mountCard({ name: 'x' });
    header.click();
    const json = fc.jsonValue({ maxDepth: 2 });
    const some = (keys, value = json) =>
      fc.record(Object.fromEntries(keys.split(' ').map((key) => [key, value])), { requiredKeys: [] });
    const payload = fc.oneof(
      json,
      some('command path pattern url oldText newText edits patch content stdout results questions details'),
    );
    const fields = some(
      'status callId label title inputText error exitCode diff created matches outputLines files percent step tokens cost durationMs startedAt decision',
    );
    for (const name of ['bash', 'read', 'glob', 'edit', 'write', 'webfetch', 'question', null]) {
      card.tool = { name, status: 'completed', output: 'ready' };
      await until(() => one(card, '[part=section]'));
      await fc.assert(
        fc.asyncProperty(fields, some('input output', payload), async (odd, data) => {
          card.tool = { name, status: 'completed', ...odd, ...data };
          await card.updateComplete;
          expect(textOf(header)).to.not.match(/\[object Object\]|NaN/);
        }),
        { numRuns: 40 },
      );
    }
  });
});
