import { expect } from '@open-wc/testing';
import { createPlayer, replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const names = `abort-permission abort-text bash-allowed bash-rejected bash-rejected-feedback compaction file-tools
  provider-error question question-rejected queued-attachments reconnect retry retry-mid-stream revert session-rest
  subagent subtask-part text-reasoning todos tool-errors`.split(/\s+/);

const play = async (name) => replay('opencode', await loadFrames('opencode', name));
const session = (controller) => controller.state.current.get();
const partsOf = (controller, type) =>
  controller
    .transcript()
    .messages.flatMap(({ parts }) => parts)
    .filter((part) => part.type === type);

/** Plays up to and including the first frame that `isLast` accepts. */
async function playUntil(name, isLast) {
  const frames = await loadFrames('opencode', name);
  return replay('opencode', frames.slice(0, frames.findIndex(isLast) + 1));
}

/** What a page that is opened afterwards gets. */
const restore = ({ sessions }) =>
  replay(
    'opencode',
    Object.entries(sessions).flatMap(([id, { info, messages, todo }]) =>
      Object.entries({ '': info, '/message': messages, '/todo': todo }).map(([route, data]) => ({
        dir: 'in',
        via: 'http',
        path: `/session/${id}${route}`,
        data,
      })),
    ),
  );

const outline = (id, role, parts) => ({
  id,
  role,
  parts: parts
    .filter(({ type }) => ['text', 'reasoning', 'tool', 'file'].includes(type))
    .map((part) => [part.id, part.type, part.text ?? part.tool ?? part.url ?? part.name]),
});

describe('opencode recordings', () => {
  for (const name of names) {
    it(`${name} replays to the server's own history`, async () => {
      const expected = await loadExpected('opencode', name);
      const { controller, step } = await createPlayer('opencode', await loadFrames('opencode', name));
      const reports = [];
      controller.onReport((report) => reports.push(report));
      while (step());

      // Deltas are not stored, so the server has lost the text that the retry cut off.
      const cutOff = name === 'retry-mid-stream' && partsOf(controller, 'text').find((part) => part.interrupted);
      expect(controller.sessionId).to.equal(expected.sessionID);
      for (const [id, { info, messages, todo }] of Object.entries(expected.sessions)) {
        const state = controller.state.sessions.get(id);
        const shown = controller.transcript(id).messages.map(({ id, role, parts }) =>
          outline(
            id,
            role,
            parts.map((part) => (part.id === cutOff.id ? { ...part, text: '' } : part)),
          ),
        );
        expect(shown).to.deep.equal(messages.map(({ info, parts }) => outline(info.id, info.role, parts)));
        expect(state.info.get().title).to.equal(info.title);
        expect(state.todos.get().map(({ content, status }) => [content, status])).to.deep.equal(
          todo.map(({ content, status }) => [content, status]),
        );
        expect(state.run.get().status).to.be.oneOf(['completed', 'cancelled']);
        expect(state.spent.get()?.cost ?? 0).to.be.closeTo(
          messages.reduce((sum, { info }) => sum + (info.cost ?? 0), 0),
          1e-9,
        );
      }
      expect(controller.state.requests.ids).to.be.empty;
      expect(reports.filter(({ type, problem }) => type === 'unknown' || problem.code === 'malformed')).to.deep.equal(
        [],
      );
    });

    it(`${name} restores from history as it ended live`, async () => {
      const summary = (controller) =>
        controller.transcript().messages.map(({ id, outcome, error, usage, model, completedAt, hidden, parts }) => ({
          ...{ id, outcome, error, usage, model, completedAt, hidden },
          parts: parts
            .filter(({ type }) => type !== 'retry')
            .map(({ id, status, streaming, answers, result, hidden }) => [
              id,
              status,
              !!streaming,
              answers,
              result,
              hidden,
            ]),
        }));
      const [live, restored] = [await play(name), await restore(await loadExpected('opencode', name))];
      expect(summary(restored)).to.deep.equal(summary(live));
    });
  }

  it('tells denied, interrupted and failed calls apart', async () => {
    const statuses = async (name) =>
      partsOf(await play(name), 'tool').map(({ status, exitCode }) => [status, exitCode]);
    expect(await statuses('bash-allowed')).to.deep.equal([['completed', 0]]);
    expect(await statuses('bash-rejected')).to.deep.equal([['denied', undefined]]);
    expect(await statuses('abort-permission')).to.deep.equal([['interrupted', undefined]]);
    expect((await statuses('tool-errors')).join(' ')).to.equal('error, completed,2 error, error,');
  });

  it('gives file tools their kind, matches and diff', async () => {
    const [glob, grep, read, edit, write] = partsOf(await play('file-tools'), 'tool');
    expect([glob.matches, grep.matches, write.created]).to.deep.equal([2, 2, true]);
    expect(read.output).to.match(/^export function add/);
    expect(edit.kind).to.equal('edit');
    expect(edit.diff).to.include('+  return a + b;');
  });

  it("opens a child's request with its command and scope", async () => {
    const controller = await playUntil('subagent', ({ data }) => data?.type === 'permission.asked');
    const [{ request, session: asker }] = controller.state.requests.values();
    expect(request).to.deep.include({ command: 'wc -l src/math.js', always: ['wc *'], acceptsReason: true });
    expect(asker.parent.get()).to.equal(session(controller));
  });

  it('puts a subagent card beside its hidden call', async () => {
    const controller = await play('subagent');
    expect(partsOf(controller, 'tool')[0]).to.include({ name: 'task', hidden: true });
    expect(partsOf(controller, 'subagent')[0]).to.include({
      title: 'Find exports',
      role: 'general',
      status: 'completed',
      result: 'Two exports: `add` and `mul`.',
    });
  });

  it('places the plan at its first, hidden call, live and restored', async () => {
    for (const controller of [await play('todos'), await restore(await loadExpected('opencode', 'todos'))]) {
      const call = partsOf(controller, 'tool').find((part) => part.name === 'todowrite');
      expect([call.hidden, session(controller).todoPlace.get().partId]).to.deep.equal([true, call.id]);
    }
  });

  it('takes a stop for no error, and names a real one', async () => {
    const stopped = await play('abort-text');
    expect(session(stopped).run.get().status).to.equal('cancelled');
    expect(session(stopped).notices.ids).to.be.empty;
    const failed = await playUntil('provider-error', ({ data }) => data?.type === 'session.idle');
    expect(session(failed).run.get().status).to.equal('failed');
    expect(session(failed).notices.get('error').message).to.equal('Incorrect API key provided');
  });

  it('counts down to a retry, and completes it', async () => {
    const waiting = await playUntil('retry', ({ data }) => data?.properties?.status?.type === 'retry');
    expect(partsOf(waiting, 'retry')[0]).to.include({ status: 'scheduled', attempt: 1 });
    expect(partsOf(await play('retry'), 'retry')[0]).to.include({ status: 'completed', attempt: 2 });
  });

  it('hides what a revert undid, until that is undone', async () => {
    const hidden = async (route) =>
      (await playUntil('revert', ({ dir, path }) => dir === 'in' && path?.includes(route)))
        .transcript()
        .messages.map((message) => !!message.hidden);
    expect(await hidden('/message')).to.deep.equal([false, false, true, true, true]);
    expect(await hidden('/unrevert')).to.deep.equal([false, false, false, false, false]);
  });

  it('marks compactions and subtasks, and hides text meant for the model', async () => {
    expect(partsOf(await play('compaction'), 'marker')[0].kind).to.equal('compaction');
    expect(partsOf(await play('subtask-part'), 'marker')[0]).to.include({ kind: 'subtask', title: 'Review' });
    expect(partsOf(await play('queued-attachments'), 'text').filter(({ hidden }) => hidden)).to.have.length(2);
  });

  it('refuses a protocol that it does not know', async () => {
    const error = await replay('constructor', []).catch((error) => error);
    expect(error.message).to.match(/"constructor".*opencode/);
  });
});
