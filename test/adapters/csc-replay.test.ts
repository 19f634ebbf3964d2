import { expect } from '@open-wc/testing';
import { sessionUsage } from '../../src/model/selectors/usage.js';
import { replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const sse = ([event, data]) => ({ dir: 'in', via: 'sse', event, data: { session_id: 's', ...data } });
const reply = ([path, data]) => ({ dir: 'in', via: 'http', path, data });
const view = (controller) => ({
  session: controller.state.current.get(),
  messages: controller.transcript().messages,
  parts: controller.transcript().messages.flatMap(({ parts }) => parts),
});
const status = (type) => ['session.status', { status: { type } }];
const part = (part) => ['message.part.updated', { part: { messageID: 'm', ...part } }];
const bash = (state) => part({ type: 'tool', id: 'part', callID: 'call', tool: 'bash', state });
const said = part({ type: 'text', id: 't', text: 'Hi' });

/** Plays a prompt, then these events. */
const play = async (...events) =>
  view(
    await replay('csc', [
      { dir: 'out', via: 'http', method: 'POST', path: '/session/s/prompt_async', data: { content: 'Go' } },
      ...events.map(sse),
    ]),
  );

describe('csc events (synthetic)', () => {
  it('shows a turn the same, live and from history', async () => {
    const live = view(await replay('csc', await loadFrames('csc', 'turn')));
    const stored = view(await replay('csc', Object.entries(await loadExpected('csc', 'turn')).map(reply)));
    const outline = ({ parts, session }) => [
      session.todos.get(),
      parts.map(({ type, text, name, kind, status, input, output, result, hidden, redacted }) =>
        JSON.stringify({ type, text, name, kind, status, input, output, result, hidden, redacted }),
      ),
    ];
    expect(outline(live)).to.eql(outline(stored));
    expect(live.parts.map(({ type, kind }) => kind ?? type).join()).to.equal(
      'text,reasoning,tool,write,tool,subagent,text',
    );
    expect([live.parts[1].redacted, live.session.todos.get()[0].content]).to.eql([true, 'Write it']);
    expect(live.messages.map(({ role }) => role)).to.eql(['user', 'assistant', 'assistant']);
    expect(live.messages[1]).to.include({ createdAt: 1000, completedAt: 2000, model: 'model-1' });
  });

  it('counts steps, the result and a subagent once each', async () => {
    const { session } = view(await replay('csc', await loadFrames('csc', 'turn')));
    expect(sessionUsage(session)).to.include({ input: 300, output: 30, cacheRead: 2000, other: 500, cost: 0.02 });
    expect(session.context.get()).to.include({ used: 1210, max: 200_000 });
    expect(session.info.get().model).to.equal('fast');
  });

  it('reads flat history items, and results that are parts', async () => {
    const call = { type: 'tool', id: 'random', callID: 'c', tool: 'bash', state: { status: 'running' } };
    const messages = [
      { id: 'a', role: 'assistant', parts: [call], time: { created: 1 }, error: { name: 'APIError', message: 'Down' } },
      { uuid: 'b', role: 'user', parts: [{ type: 'tool-result', toolUseID: 'c', content: 'ok' }] },
    ];
    const shown = view(await replay('csc', [reply(['/session/s/message', messages])]));
    expect(shown.messages.map(({ error }) => error.message)).to.eql(['Down']);
    expect(shown.parts[0]).to.include({ id: 'c', status: 'completed', output: 'ok' });
  });

  it('streams input and shell output into one card, by either id', async () => {
    const input = (delta) => ['message.part.delta', { messageID: 'm', partID: 'part', field: 'input', delta }];
    const progress = (ids, fullOutput) => [
      'tool.progress',
      { ...ids, data: { type: 'bash_progress', output: 'tail', fullOutput } },
    ];
    const events = [
      bash({ status: 'pending', input: {} }),
      input('{"command":'),
      input('"ls"'),
      progress({ toolUseID: 'call' }, 'a'),
    ];
    expect((await play(...events)).parts[1]).to.include({ inputText: '{"command":"ls"', output: 'a' });
    events.push(progress({ toolUseID: 'tick-1', parentToolUseID: 'call' }, 'ab'));
    expect((await play(...events)).parts[1].output).to.equal('ab');
    events.push(bash({ status: 'completed', output: 'abc' }), progress({ toolUseID: 'call' }, 'late'));
    expect((await play(...events)).parts[1]).to.include({ status: 'completed', output: 'abc' });
  });

  it('counts down to a retry without failing the run', async () => {
    const error = { subtype: 'api_error', message: 'Busy', retryInMs: 2000, retryAttempt: 2, maxRetries: 10 };
    const { parts, session } = await play(['session.error', { error }]);
    expect(parts[1]).to.include({ type: 'retry', status: 'scheduled', attempt: 2, maxAttempts: 10, reason: 'Busy' });
    expect(session.run.get().status).to.equal('running');
  });

  it('ends a run by what follows idle', async () => {
    const ending = async (...events) => {
      const { session, messages } = await play(said, ...events);
      return [session.run.get().status, messages.at(-1).outcome, session.notices.last?.code];
    };
    const failed = (subtype) => ['session.error', { error: { subtype, message: subtype } }];
    const idle = status('idle');
    expect(await ending(idle, failed('error_max_turns'), idle)).to.eql(['failed', 'failed', 'turn-limit']);
    expect(await ending(idle, failed('error_max_budget_usd'))).to.eql(['failed', 'failed', 'budget-limit']);
    expect(await ending(idle, ['session.result', { is_interrupted: true }], failed('error_during_execution'))).to.eql([
      'cancelled',
      'cancelled',
      undefined,
    ]);
    expect((await ending(failed('api_error'), idle))[0]).to.equal('failed');
    expect((await ending(failed('api_error'), said, idle))[0]).to.equal('completed');
    expect((await ending(['session.status', { status: null }]))[0]).to.equal('running');
  });

  it('keeps a conversation whose process has ended', async () => {
    const { session, parts } = await play(said, status('idle'), [
      'session.deleted',
      { status: 'stopped', exit_code: 1 },
    ]);
    expect([session.id, parts.length, session.notices.last.message]).to.eql(['s', 2, 'csc exited with code 1.']);
  });

  it('follows a workflow past the end of its run', async () => {
    const events = [
      ['task.started', { taskID: 'w', description: 'Release', taskType: 'local_workflow' }],
      ['session.created', { session_id: 'w', info: { id: 'w', parentID: 's' } }],
      status('idle'),
      [
        'task.progress',
        {
          taskID: 'w',
          description: 'Testing',
          usage: { total_tokens: 70, tool_uses: 3 },
          workflowProgress: [{ title: 'Build', status: 'completed' }, 7],
        },
      ],
    ];
    const { session, parts } = await play(...events);
    expect(session.tasks.get('w')).to.deep.include({
      status: 'running',
      description: 'Release',
      kind: 'workflow',
      toolCalls: 3,
      phases: [{ title: 'Build', status: 'completed' }],
    });
    expect([parts.length, sessionUsage(session).other]).to.eql([1, 70]);
    const ended = await play(...events, ['task.completed', { taskID: 'w', status: 'stopped', summary: 'Halted' }]);
    expect(ended.session.tasks.get('w')).to.include({ status: 'stopped', summary: 'Halted' });
  });

  it('keeps a background agent running after its call has returned', async () => {
    const { parts } = await play(
      part({ type: 'tool', id: 'p', callID: 'c', tool: 'task', state: { status: 'running', input: {} } }),
      ['task.started', { taskID: 'a', toolUseID: 'c', description: 'Look', taskType: 'local_agent' }],
      ['session.created', { session_id: 'a', info: { id: 'a', parentID: 's' } }],
      part({ type: 'tool', id: 'p', callID: 'c', tool: 'task', state: { status: 'completed', output: 'Launched' } }),
    );
    expect([parts[2].status, parts[2].result]).to.eql(['running', undefined]);
  });

  it('shows attachments, hooks, compaction, notices and the length of a turn', async () => {
    const attach = (attachment) => ['message.attachment', { attachmentType: attachment.type, attachment }];
    const { parts, session, messages } = await play(
      attach({ type: 'relevant_memories', memories: [{ path: 'a.md' }] }),
      attach({ type: 'diagnostics', files: [{ uri: 'a.ts', diagnostics: [{ message: 'Unused' }] }] }),
      attach({ type: 'file', filename: 'b.ts' }),
      ['message.part.updated', { part: { type: 'compaction', id: 'c', auto: true } }],
      ['session.hook_summary', { hookLabel: 'Stop', hookCount: 2, hookErrors: ['Lint failed'] }],
      ['session.warning', { message: 'Cache missed' }],
      ['session.info', { subtype: 'init' }],
      ['session.info', { subtype: 'informational', content: 'Resumed' }],
      status('idle'),
      ['session.metrics', { turnDuration: 4200 }],
    );
    expect(
      parts.slice(1).map(({ kind, title, detail, failed }) => [kind, title, detail, failed].filter(Boolean)),
    ).to.eql([
      ['memory', 'a.md'],
      ['diagnostics', 'a.ts: Unused'],
      ['attachment', 'b.ts'],
      ['compaction'],
      ['hook', 'Stop', 'Lint failed', true],
    ]);
    expect(session.notices.values().map(({ level, message }) => `${level} ${message}`)).to.eql([
      'warning Cache missed',
      'info Resumed',
    ]);
    expect(messages.map(({ role }) => role)).to.eql(['user', 'assistant']);
    expect(messages[1].completedAt - messages[0].createdAt).to.equal(4200);
  });
});
