import { expect } from '@open-wc/testing';
import { replay } from '../../src/testing/index.js';

// Synthetic frames, for what no recording shows.

const sessionKey = 'agent:main:main';
const event = (name, payload) => ({ dir: 'in', data: { type: 'event', event: name, payload } });
const chat = (state, fields) => event('chat', { runId: 'r', sessionKey, state, ...fields });
const agent = (stream, data) => event('agent', { runId: 'r', sessionKey, stream, data });
const says = (...content) => ({ message: { role: 'assistant', content } });
const words = (text) => ({ type: 'text', text });
const call = (method, params, payload) => [
  { dir: 'out', data: { type: 'req', id: method, method, params: { sessionKey, ...params } } },
  { dir: 'in', data: { type: 'res', id: method, ok: true, payload } },
];
const history = (...messages) => call('chat.history', {}, { messages });
const play = (...frames) =>
  replay('openclaw', [...call('chat.send', { message: 'go', idempotencyKey: 'r' }, {}), ...frames.flat()]);
const shown = (controller) =>
  controller
    .transcript()
    .messages.flatMap(({ parts }) => parts)
    .filter(({ hidden }) => !hidden)
    .map(({ type, text, name, status, url }) => text ?? url ?? `${name ?? type} ${status}`);
const sessionOf = (controller) => controller.state.current.get();

describe('OpenClaw frames', () => {
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } };
  const spellings = {
    tool_use: [
      { type: 'tool_use', id: 'c', name: 'shot', input: { of: 'page' } },
      { type: 'tool_result', tool_use_id: 'c', content: [words('taken'), image] },
    ],
    toolCall: [
      { type: 'toolCall', id: 'c', name: 'shot', arguments: '{"of":"page"}' },
      {
        type: 'toolResult',
        toolCallId: 'c',
        content: [words('taken'), { type: 'image', mimeType: 'image/png', data: 'AAAA' }],
      },
    ],
  };
  for (const [spelling, [use, result]] of Object.entries(spellings)) {
    it(`takes an older Gateway's "started" and ${spelling} blocks, live and from history`, async () => {
      const blocks = [{ type: 'thinking', thinking: 'Hm' }, words('Looking'), use, result, words('Seen')];
      const deltas = blocks.map((_, index) => chat('delta', says(...blocks.slice(0, index + 1))));
      const live = [chat('started'), ...deltas, chat('final', says(...blocks))];
      const stored = history(
        { role: 'user', content: [words('go')], timestamp: 1 },
        { role: 'assistant', content: blocks.slice(0, 3) },
        { role: 'user', content: [result] },
        { role: 'assistant', content: [blocks[4]], stopReason: 'stop' },
      );
      for (const controller of [await play(live, stored), await replay('openclaw', stored), await play(live)]) {
        expect(shown(controller)).to.eql([
          'go',
          'Hm',
          'Looking',
          'shot completed',
          'Seen',
          'data:image/png;base64,AAAA',
        ]);
        expect(controller.transcript().messages[1].parts[2]).to.deep.include({
          input: { of: 'page' },
          output: 'taken',
        });
      }
    });
  }

  it('starts a run on "started", whoever asked for it', async () => {
    const controller = await play(chat('final'), chat('started', { runId: 'other' }));
    expect(sessionOf(controller).run.get()).to.include({ id: 'other', status: 'running' });
  });

  it("orders the whole run's text against tools where there is no assistant stream", async () => {
    const controller = await play(
      chat('delta', says(words('One'))),
      agent('tool', { phase: 'start', toolCallId: '__proto__', name: 'read' }),
      agent('tool', { phase: 'result', toolCallId: '__proto__', name: 'read', result: 'x' }),
      chat('final', says(words('One\n\nTwo'))),
    );
    expect(shown(controller)).to.eql(['go', 'One', 'read completed', 'Two']);
  });

  it("ignores other sessions' events and requests", async () => {
    const other = { sessionKey: 'agent:main:other' };
    const controller = await play(
      chat('delta', { ...other, ...says(words('theirs')) }),
      event('exec.approval.requested', { id: 'a', request: { ...other, command: 'rm' } }),
      event('exec.approval.requested', { id: 'b', request: { command: 'rm' } }),
    );
    expect([shown(controller), controller.state.sessions.ids, controller.state.requests.ids]).to.eql([
      ['go'],
      [sessionKey],
      [],
    ]);
  });

  it('reports an empty reply, which is sent as aborted and then as an error', async () => {
    const failure = chat('error', { errorMessage: 'No reply' });
    const empty = await play(chat('aborted', { stopReason: 'aborted' }), failure);
    expect(sessionOf(empty).notices.last.message).to.equal('No reply');
    expect(sessionOf(await play(chat('aborted', { stopReason: 'rpc' }), failure)).notices.ids).to.eql([]);
  });

  it('never shows half an emoji', async () => {
    const half = agent('assistant', { itemId: 'i', text: 'A\ud83c' });
    expect(shown(await play(half))).to.eql(['go', 'A']);
    expect(shown(await play(half, agent('assistant', { itemId: 'i', text: 'A🎉' })))).to.eql(['go', 'A🎉']);
  });

  it('keeps an answer that history does not hold yet, or has cut short', async () => {
    const prompt = { role: 'user', content: 'go', idempotencyKey: 'r:user' };
    const cut = { role: 'assistant', content: [words('Wh\n...(truncated)...')], __openclaw: { runId: 'r' } };
    for (const rows of [[], [prompt], [prompt, cut]]) {
      expect(shown(await play(chat('final', says(words('Whole'))), history(...rows)))).to.eql(['go', 'Whole']);
    }
  });

  it('shows a wrapper or a spawn that failed, since no card stands for it', async () => {
    const fails = (name, isError, details) => [
      agent('tool', { phase: 'start', toolCallId: name, name, args: {} }),
      agent('tool', { phase: 'result', toolCallId: name, name, isError, result: { details } }),
    ];
    const controller = await play(fails('tool_call', true), fails('sessions_spawn', false, { error: 'Too deep' }));
    expect(shown(controller)).to.eql(['go', 'tool_call error', 'sessions_spawn error']);
  });

  it('follows the calls of a run that it joins, from the snapshot and from "session.tool"', async () => {
    const data = { phase: 'start', toolCallId: 'c', name: 'read', args: {} };
    const inFlightRun = { runId: 'r', text: '', events: [{ stream: 'tool', data }] };
    const joined = call('chat.history', {}, { messages: [], inFlightRun });
    const result = { runId: 'r', sessionKey, stream: 'tool', data: { ...data, phase: 'result', result: 'x' } };
    expect(shown(await replay('openclaw', joined))).to.eql(['read running']);
    expect(shown(await replay('openclaw', [...joined, event('session.tool', result)]))).to.eql(['read completed']);
  });

  it('keeps no secret answer', async () => {
    const controller = await play(
      event('question.requested', {
        id: 'q',
        sessionKey,
        questions: [{ questionId: 'k', question: 'Key?', isSecret: true }],
      }),
      event('question.resolved', { id: 'q', status: 'answered', answers: { answers: { k: ['hunter2'] } } }),
    );
    expect(JSON.stringify(controller.transcript())).to.include('answered').and.not.include('hunter2');
  });

  it('shows background tasks, and a compaction', async () => {
    const task = { id: 't', kind: 'exec', title: 'Build', status: 'timed_out', sessionKey };
    const controller = await play(
      event('task', { task }),
      history({ role: 'system', __openclaw: { kind: 'compaction', seq: 1 } }),
    );
    expect(sessionOf(controller).tasks.get('t')).to.include({ description: 'Build', status: 'failed' });
    expect(controller.transcript().messages.flatMap(({ parts }) => parts.map(({ kind }) => kind))).to.include(
      'compaction',
    );
  });
});
