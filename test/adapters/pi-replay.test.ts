import { expect } from '@open-wc/testing';
import { toPrompt } from '../../src/adapters/pi/prompt.js';
import { createPlayer, replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const names = `abort-text abort-tool approval compaction-overflow compaction-threshold parallel-tools retry-exhausted
  retry-recovered snapshot-retry-abort snapshot-thinking-tools steer-follow-up thinking-text tool-errors
  write-edit-image`.split(/\s+/);

const incoming = (...events) => events.map((data) => ({ dir: 'in', data }));
const play = async (name) => replay('pi', await loadFrames('pi', name));
const session = (chat) => chat.state.current.get();
const partsOf = (chat, type) => chat.transcript().messages.flatMap(({ parts }) => parts.filter((p) => p.type === type));
const outcomes = (chat) => chat.transcript().messages.flatMap(({ outcome }) => outcome ?? []);

async function playUntil(name, isLast, ...more) {
  const frames = await loadFrames('pi', name);
  return replay('pi', [...frames.slice(0, frames.findIndex(({ data }) => isLast(data)) + 1), ...incoming(...more)]);
}

/** All that live and reloaded views must agree on. */
const view = (chat) =>
  chat.transcript().messages.map(({ id, role, outcome, error, usage, parts }) => ({
    ...{ id, role, outcome, error, usage },
    parts: parts.map(({ id, type, text, status, input, output, error, exitCode, diff, streaming }) => ({
      ...{ id, type, text, status, input, output, error, exitCode, diff },
      streaming: !!streaming,
    })),
  }));

describe('replaying pi', () => {
  for (const name of names) {
    it(`${name} ends as pi's own session file has it, live and reloaded`, async () => {
      const { sessionEntries: entries, stats } = await loadExpected('pi', name);
      const player = await createPlayer('pi', await loadFrames('pi', name));
      const chat = player.controller;
      const odd = [];
      chat.onReport((report) => (report.type === 'unknown' || report.problem.code) && odd.push(report));
      while (player.step());
      expect(odd).to.eql([]);

      const stored = entries.map(({ message }) => message).filter((m) => ['user', 'assistant'].includes(m?.role));
      const said = ({ role, parts }) => [role, ...parts.flatMap((part) => part.text ?? part.callId ?? [])];
      expect(chat.transcript().messages.map(said)).to.eql(
        stored.map(({ role, content }) => [role, ...content.map((block) => block.text ?? block.thinking ?? block.id)]),
      );
      const { input = 0, output = 0, reasoning = 0, cacheRead = 0 } = session(chat).spent.get() ?? {};
      expect([input, output + reasoning, cacheRead]).to.eql([
        stats.tokens.input,
        stats.tokens.output,
        stats.tokens.cacheRead,
      ]);

      const reply = { type: 'response', command: 'get_entries', success: true, data: { entries } };
      const reloaded = view(await replay('pi', incoming(reply)));
      expect(reloaded).to.eql(view(chat));
    });
  }

  it("times an answer by the recording's clock, however old it is", async () => {
    const length = (await loadFrames('pi', 'thinking-text')).at(-1).t;
    const { createdAt, firstTokenAt, parts } = (await play('thinking-text')).transcript().messages[1];
    expect(firstTokenAt - createdAt).to.be.within(0, length);
    expect(parts[0].endedAt - parts[0].startedAt).to.be.within(0, length);
  });

  it('keeps one run through an overflow, its compaction and the next try', async () => {
    const waiting = await playUntil('compaction-overflow', ({ type }) => type === 'entry_appended');
    expect(session(waiting).run.get().status).to.equal('running');
    const chat = await play('compaction-overflow');
    expect([outcomes(chat), partsOf(chat, 'marker').length]).to.eql([['completed', 'completed'], 1]);
  });

  it('never doubles the first delta of a snapshot, and names a call from it', async () => {
    const text = await playUntil('snapshot-retry-abort', (e) => e.assistantMessageEvent?.type === 'text_delta');
    expect(partsOf(text, 'text').at(-1).text).to.equal('First, p');
    const call = await playUntil('snapshot-thinking-tools', (e) => e.assistantMessageEvent?.type === 'toolcall_start');
    expect(partsOf(call, 'tool')[0]).to.include({ callId: 'call_api', name: 'bash' });
    expect(partsOf(call, 'reasoning')[0].streaming).to.equal(false);
  });

  it('puts a call that is named only at its end in its place, and never runs one that was cut off', async () => {
    const update = (assistantMessageEvent) => ({ type: 'message_update', assistantMessageEvent });
    const content = [
      { type: 'toolCall', id: 'c', name: 'bash', arguments: {} },
      { type: 'text', text: 'Hi' },
    ];
    const chat = await replay(
      'pi',
      incoming(
        { type: 'agent_start' },
        update({ type: 'toolcall_start', contentIndex: 0 }),
        update({ type: 'toolcall_delta', contentIndex: 0, delta: '{"comm' }),
        update({ type: 'text_delta', contentIndex: 1, delta: 'Hi' }),
        { type: 'message_end', message: { role: 'assistant', content, stopReason: 'aborted' } },
      ),
    );
    expect(view(chat)[0].parts.map(({ status, text, streaming }) => [status ?? text, streaming])).to.eql([
      ['interrupted', false],
      ['Hi', false],
    ]);
  });

  it('replaces the output of a running command, and ends parallel calls as they finish', async () => {
    const rows = await playUntil('abort-tool', ({ type }) => type === 'abort');
    expect(partsOf(rows, 'tool')[0].output).to.equal('row 1\nrow 2\nrow 3\n');
    const chat = await playUntil('snapshot-thinking-tools', ({ type }) => type === 'tool_execution_end');
    expect(partsOf(chat, 'tool').map(({ status }) => status)).to.eql(['running', 'error']);
  });

  it('tells failures apart', async () => {
    const statuses = async (name) =>
      partsOf(await play(name), 'tool').map(({ status, exitCode }) => exitCode ?? status);
    expect(await statuses('tool-errors')).to.eql([3, 'error', 'error', 'error', 'timeout']);
    expect(await statuses('approval')).to.eql(['completed', 'denied']);
    expect(await statuses('abort-tool')).to.eql(['interrupted']);
  });

  it('shows an edit as a diff, and an image that was read', async () => {
    const [, edit, read] = partsOf(await play('write-edit-image'), 'tool');
    expect(edit.diff).to.include('+Status: final');
    expect(read.files[0].url).to.match(/^data:image\/png;base64,iVBOR/);
  });

  it('fails a run only when its retries are used up', async () => {
    expect(outcomes(await play('retry-recovered'))).to.eql(['completed']);
    const chat = await play('retry-exhausted');
    expect([outcomes(chat), session(chat).notices.last.message]).to.eql([
      ['failed', 'failed'],
      '400: Unsupported parameter',
    ]);
  });

  it('takes an aborted retry, and a cancelled delay, for a stop', async () => {
    expect(outcomes(await play('snapshot-retry-abort'))).to.eql(['cancelled']);
    const chat = await playUntil(
      'retry-exhausted',
      ({ type }) => type === 'auto_retry_start',
      { type: 'auto_retry_end', success: false, attempt: 1, finalError: 'Retry cancelled' },
      { type: 'agent_settled', aborted: false },
    );
    expect([outcomes(chat), partsOf(chat, 'retry')[0].status, session(chat).notices.ids]).to.eql([
      ['cancelled'],
      'cancelled',
      [],
    ]);
  });

  it('keeps queued prompts last until they are delivered', async () => {
    const chat = await playUntil('steer-follow-up', (e) => e.assistantMessageEvent?.delta === 'Forty-tw');
    const tail = chat.transcript().messages.slice(-3);
    expect(tail.map(({ parts, queued }) => [parts[0].text, !!queued])).to.eql([
      ['Answer in words.', false],
      ['Forty-tw', false],
      ['Is that even?', true],
    ]);
  });

  it('ties a confirmation to a call only if no other could be meant', async () => {
    const start = (id) => ({ type: 'tool_execution_start', toolCallId: id, toolName: 'bash', args: { command: id } });
    const confirm = (id, message) => ({ type: 'extension_ui_request', method: 'confirm', id, message });
    const chat = await replay(
      'pi',
      incoming(
        { type: 'agent_start' },
        start('a'),
        confirm('1', 'Sure?'),
        start('b'),
        confirm('2', 'b'),
        confirm('3', 'Sure?'),
      ),
    );
    expect(chat.state.requests.values().map(({ request }) => request.callId)).to.eql(['a', 'b', undefined]);
  });

  it('does not reset the context from a message that reports nothing', async () => {
    const chat = await playUntil('compaction-overflow', ({ type }) => type === 'compaction_start');
    expect(session(chat).context.get().used).to.equal(9070);
  });

  it('sends images as such and text files as text, and refuses the rest', () => {
    const withFile = (url) => toPrompt({ id: 'm', text: 'See', files: [{ name: 'a', url }] });
    expect(withFile('data:image/png;base64,AA==').images).to.eql([
      { type: 'image', data: 'AA==', mimeType: 'image/png' },
    ]);
    expect(withFile('data:text/plain;base64,5aW9').message).to.equal('See\n\n<file name="a">\n好\n</file>');
    expect(() => withFile('data:application/zip;base64,/w==')).to.throw('"a" is neither');
    expect(() => withFile('/uploads/a')).to.throw('not its address');
  });

  it("shows a tool's own calls and usage, live and reloaded (synthetic)", async () => {
    const content = [{ type: 'toolCall', id: 'c', name: 'codemode', arguments: {} }];
    const asks = { role: 'assistant', timestamp: 1, stopReason: 'toolUse', content, usage: { input: 100, output: 10 } };
    const nested = { id: 'c/1', name: 'bash', arguments: { command: 'ls' }, status: 'error', error: 'Denied by user' };
    const result = {
      role: 'toolResult',
      toolCallId: 'c',
      usage: { input: 7, output: 1 },
      nestedCalls: { calls: [nested] },
    };
    const call = { toolCallId: 'c/1', toolName: 'bash', parentToolCallId: 'c' };
    const live = incoming(
      { type: 'agent_start' },
      { type: 'message_end', message: asks },
      { type: 'tool_execution_start', ...call, args: nested.arguments },
      { type: 'tool_execution_end', ...call, isError: true, result: { content: nested.error } },
      { type: 'message_end', message: result },
      { type: 'agent_settled' },
    );
    const entries = [asks, result].map((message, at) => ({ id: `${at}`, parentId: `${at - 1}`, message }));
    const stored = incoming({ type: 'response', command: 'get_entries', success: true, data: { entries } });
    const chats = [await replay('pi', live), await replay('pi', stored)];
    expect(view(chats[1])).to.eql(view(chats[0]));
    for (const chat of chats) {
      expect(partsOf(chat, 'tool').map(({ status }) => status)).to.eql(['completed', 'denied']);
      expect([session(chat).spent.get().input, session(chat).context.get().used]).to.eql([107, 110]);
    }
  });
});
