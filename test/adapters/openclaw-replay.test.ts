import { expect } from '@open-wc/testing';
import { createPlayer, replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const NAMES = [
  ...['abort', 'attachments', 'basic-thinking-sessions', 'completions-provider-held-text', 'error-retry'],
  ...['exec-approval', 'exit-code', 'question', 'reconnect-mid-run', 'second-agent-direct-tools', 'steer-command'],
  ...['subagent-cancelled', 'subagents', 'tool-image', 'tools-progress-card'],
];

const play = async (name) => replay('openclaw', await loadFrames('openclaw', name));
const partsOf = (controller, id) => controller.transcript(id).messages.flatMap(({ parts }) => parts);
const ofType = (controller, type, id) => partsOf(controller, id).filter((part) => part.type === type);
const asHistory = (result) => [
  { dir: 'out', data: { type: 'req', id: 'h', method: 'chat.history', params: { sessionKey: result.sessionKey } } },
  { dir: 'in', data: { type: 'res', id: 'h', ok: true, payload: result } },
];

/** What history and the stream both know. */
const outline = (controller) =>
  controller
    .transcript()
    .messages.flatMap(({ id, parts }) =>
      parts
        .filter(({ type, id }) => type !== 'retry' && type !== 'subagent' && !/^file:\d/.test(id))
        .map((part) => [
          id,
          part.id,
          part.text,
          part.name,
          part.status,
          part.input,
          part.output,
          !!part.hidden,
          part.answers,
        ]),
    );

describe('OpenClaw recordings', () => {
  for (const name of NAMES) {
    it(`${name} replays to the Gateway's own history`, async () => {
      const [frames, { result }] = await Promise.all([loadFrames('openclaw', name), loadExpected('openclaw', name)]);
      const player = await createPlayer('openclaw', frames);
      const reports = [];
      player.controller.onReport(({ problem, event }) => reports.push(problem?.code ?? event));
      while (player.step());
      const live = player.controller;
      expect(reports.filter(Boolean)).to.eql([]);
      expect(live.state.current.get().run.get().status).not.to.equal('running');

      const blocks = result.messages
        .filter(({ role, stopReason }) => role !== 'toolResult' && stopReason !== 'error')
        .flatMap(({ content }) => (typeof content === 'string' ? { type: 'text', text: content } : content));
      const stored = (type, field) => blocks.filter((block) => block.type === type).map((block) => block[field]);
      expect(ofType(live, 'text').map(({ text }) => text)).to.eql(stored('text', 'text'));
      expect(ofType(live, 'reasoning').map(({ text }) => text)).to.eql(stored('thinking', 'thinking'));
      expect(ofType(live, 'tool').map((part) => part.name)).to.eql(stored('toolCall', 'name'));

      const reloaded = await replay('openclaw', asHistory(result));
      expect(outline(live)).to.eql(outline(reloaded));
      expect(outline(await replay('openclaw', [...frames, ...asHistory(result)]))).to.eql(outline(reloaded));
    });
  }

  it('shows a wrapped call once, with its plan, and reads diffs and errors', async () => {
    const controller = await play('tools-progress-card');
    const shown = ofType(controller, 'tool').filter(({ hidden }) => !hidden);
    expect(shown.map(({ name, status }) => `${name} ${status}`)).to.eql([
      'read completed',
      'edit completed',
      'read error',
    ]);
    expect(shown[1].diff).to.include('+const a = 2;');
    expect(shown[2].error).to.equal('File not found: /project/missing.txt.');
    const todos = controller.state.current.get().todos.get();
    expect(todos.map(({ content, status }) => `${content} ${status}`)).to.eql([
      'Read app.js completed',
      'Edit it completed',
    ]);
  });

  it('reads the exit code of a command that is no error to the Gateway, also from history', async () => {
    const { result } = await loadExpected('openclaw', 'exit-code');
    for (const controller of [await play('exit-code'), await replay('openclaw', asHistory(result))]) {
      expect(ofType(controller, 'tool')[0]).to.include({ kind: 'terminal', status: 'completed', exitCode: 1 });
    }
  });

  it('offers only the allowed decisions, and tells a denial from a failure', async () => {
    const player = await createPlayer('openclaw', await loadFrames('openclaw', 'exec-approval'));
    while (!player.controller.state.requests.last && player.step());
    const { request } = player.controller.state.requests.last;
    expect(request).to.include({
      command: 'ls old.log',
      directory: '/project',
      callId: 'call_82344',
      always: undefined,
    });
    while (player.step());
    expect(ofType(player.controller, 'tool').map(({ status }) => status)).to.eql(['completed', 'denied']);
  });

  it('leaves one receipt of a question, though the result overtakes the resolution', async () => {
    const receipts = ofType(await play('question'), 'question');
    expect(receipts.map(({ outcome, answers }) => [outcome, answers])).to.eql([
      ['answered', [['SQLite'], ['Tests', 'a changelog']]],
    ]);
  });

  it('takes what follows an abort as no error, and closes the approval', async () => {
    const controller = await play('abort');
    const answers = controller.transcript().messages.filter(({ role }) => role === 'assistant');
    expect(answers.map(({ outcome, error }) => error ?? outcome)).to.eql(['cancelled', 'cancelled', 'completed']);
    expect(controller.state.requests.ids).to.eql([]);
  });

  it('shows retries inside their run, and the first of two errors', async () => {
    const controller = await play('error-retry');
    expect(ofType(controller, 'retry').map(({ attempt, reason, status }) => [attempt, reason, status])).to.eql([
      [2, undefined, 'completed'],
      [2, 'rate_limit', 'completed'],
    ]);
    const notices = controller.state.current.get().notices.values();
    expect(notices.map(({ message }) => message)).to.eql([
      'LLM request failed: provider rejected the request schema or tool payload. (scripted failure)',
    ]);
  });

  it('gives subagents cards and sessions, and takes the run that announces them', async () => {
    const controller = await play('subagents');
    const cards = ofType(controller, 'subagent');
    expect(cards.map(({ label, status, prompt }) => [label, status, prompt])).to.eql([
      ['Summarise', 'completed', 'Read app.js and summarise it.'],
      ['Licence', 'completed', 'Check whether a licence is stated.'],
    ]);
    expect(partsOf(controller, cards[0].id).map(({ name, text }) => name ?? text)).to.eql([
      'read',
      'It declares one constant.',
    ]);
    expect(ofType(controller, 'tool').filter(({ hidden }) => !hidden)).to.eql([]);
    expect(controller.state.current.get().run.get().id).to.match(/^announce:/);
    const { children } = await loadExpected('openclaw', 'subagents');
    const child = await replay('openclaw', asHistory(children[cards[0].id]));
    expect(partsOf(child)[0].text).to.equal('Read app.js and summarise it.');
  });

  it('keeps a run going through the empty end of a prompt that steers it', async () => {
    const frames = await loadFrames('openclaw', 'steer-command');
    const end = frames.findIndex(({ data }) => data.payload?.state === 'final');
    const controller = await replay('openclaw', frames.slice(0, end + 1));
    expect(controller.state.current.get().run.get()).to.include({ id: 'k2', status: 'running' });
  });

  it("attaches a tool's image to the next answer", async () => {
    const [, answer] = (await play('tool-image')).transcript().messages;
    expect(answer.parts.map(({ type }) => type)).to.eql(['reasoning', 'text', 'tool', 'text', 'file']);
    expect(answer.parts.at(-1)).to.include({ mediaType: 'image/png', size: 75 });
  });

  it('counts each model call once, whether it came as an event, in history or both', async () => {
    const [frames, { result }] = [
      await loadFrames('openclaw', 'exit-code'),
      await loadExpected('openclaw', 'exit-code'),
    ];
    for (const played of [frames, asHistory(result), [...frames, ...asHistory(result)]]) {
      const session = (await replay('openclaw', played)).state.current.get();
      expect(session.spent.get()).to.include({ input: 1800, output: 20, calls: 2 });
      expect(session.context.get().used).to.equal(900);
    }
  });
});
