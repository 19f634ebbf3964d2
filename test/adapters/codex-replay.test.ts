import { expect } from '@open-wc/testing';
import { replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const names =
  `async-question basic-reasoning-history collab-v1-two-agents collab-v2-activity command-approval error-retry
  file-change-plan interrupt resume-after-restart user-input-plan-mode ws-reconnect-pending-approval`.split(/\s+/);

const play = async (name) => replay('codex', await loadFrames('codex', name));
const session = (controller) => controller.state.current.get();
const allParts = (controller, id) => controller.transcript(id).messages.flatMap(({ parts }) => parts);
const partsOf = (controller, type) => allParts(controller).filter((part) => part.type === type);
const pick = (records, ...fields) => records.map((record) => fields.map((field) => record[field]));

/** Plays up to and including the first frame that `isLast` accepts. */
async function playUntil(name, isLast) {
  const frames = await loadFrames('codex', name);
  return replay('codex', frames.slice(0, frames.findIndex(({ data }) => isLast(data)) + 1));
}

const threadsOf = ({ result, children = {} }) => [result, ...Object.values(children)].map(({ thread }) => thread);

/** What a page that is opened afterwards gets. */
const restore = (threads) =>
  replay(
    'codex',
    threads.flatMap((thread, id) => [
      { dir: 'out', data: { id, method: 'thread/read', params: { threadId: thread.id } } },
      { dir: 'in', data: { id, result: { thread } } },
    ]),
  );

/** A transcript without what history lacks: retries, receipts and text that was cut off. */
const outline = (controller, id) =>
  controller.transcript(id).messages.flatMap(({ id, role, parts }) =>
    pick(
      parts.filter(({ type, interrupted }) => type !== 'retry' && type !== 'question' && !interrupted),
      ...['id', 'type', 'text', 'name', 'status', 'input', 'output', 'diff', 'exitCode', 'prompt', 'path', 'result'],
    ).map((part) => [id, role, ...part]),
  );

/** Each item as Codex holds it, read without the translator. */
const itemsOf = ({ turns }) =>
  turns
    .flatMap(({ items }) => items.toSorted((a, b) => a.startedAtMs - b.startedAtMs))
    .filter(({ type }) => type !== 'subAgentActivity')
    .map((item) => {
      if (item.type === 'reasoning') return [...item.summary, ...item.content].join('\n\n');
      return item.text ?? item.content?.[0].text ?? item.tool ?? item.type;
    });

describe('codex recordings', () => {
  for (const name of names) {
    it(`${name} replays to the server's own history, and a reload shows the same`, async () => {
      const threads = threadsOf(await loadExpected('codex', name));
      const [live, reloaded] = [await play(name), await restore(threads)];
      expect(live.sessionId).to.equal(threads[0].id);
      for (const thread of threads) {
        const shown = outline(live, thread.id);
        const items = shown.filter(([, , , type]) => type !== 'subagent').map(([, , , , text, tool]) => text ?? tool);
        expect(items).to.eql(itemsOf(thread));
        expect(outline(reloaded, thread.id)).to.eql(shown);
      }
      const outcomes = (controller) => controller.transcript().messages.flatMap(({ outcome }) => outcome ?? []);
      expect(outcomes(live)).to.have.length(threads[0].turns.length).and.eql(outcomes(reloaded));
      expect(live.state.requests.ids).to.eql([]);
    });
  }

  it('streams reasoning in sections, and takes the title', async () => {
    const chat = await playUntil(
      'basic-reasoning-history',
      ({ method, params }) => method === 'item/completed' && params.item.summary,
    );
    const frames = await loadFrames('codex', 'basic-reasoning-history');
    const end = frames.findIndex(({ data }) => data.method === 'item/completed' && data.params.item.summary);
    const streamed = await replay('codex', frames.slice(0, end));
    expect(partsOf(streamed, 'reasoning')[0].text).to.equal(partsOf(chat, 'reasoning')[0].text);
    expect(session(await play('basic-reasoning-history')).info.get().title).to.equal('Timing helpers');
  });

  it('counts cached tokens once, and nothing again for the report after a cold resume', async () => {
    const { reportedSpent, spent, context } = session(await play('resume-after-restart'));
    const total = { input: 1700, cacheRead: 2400, cacheWrite: 0, output: 52, reasoning: 0 };
    expect(reportedSpent.get()).to.eql(total);
    expect(spent.get()).to.eql({ ...total, calls: 3 });
    expect(context.get()).to.eql({ used: 1506, max: 121600 });
  });

  it('retires the text that a retry replaces, and shows a fatal error once', async () => {
    const chat = await play('error-retry');
    expect(pick(partsOf(chat, 'retry'), 'attempt', 'maxAttempts', 'status')).to.eql([
      [1, 2, 'completed'],
      [2, 2, 'failed'],
    ]);
    expect(partsOf(chat, 'text').some(({ id }) => id === 'msg_071')).to.equal(false);
    expect(chat.transcript().messages.filter(({ error }) => error)).to.have.length(2);
    expect(session(chat).notices.ids).to.eql(['error']);
  });

  it('keeps interrupted text, and lets a command end after its turn', async () => {
    const chat = await play('interrupt');
    expect(partsOf(chat, 'text').find(({ id }) => id === 'msg_061')).to.include({ interrupted: true });
    expect(partsOf(chat, 'tool').at(-1)).to.include({ status: 'completed', output: 'begin\nend\n' });
  });

  it('makes patches of added, changed and deleted files, and keeps the todo list', async () => {
    const chat = await play('file-change-plan');
    expect(pick(partsOf(chat, 'tool'), 'status', 'diff')).to.eql([
      [
        'completed',
        '--- /dev/null\n+++ /project/README.md\n@@ -0,0 +1,2 @@\n+# Demo\n+Prints two.\n' +
          '--- /project/app.js\n+++ /project/app.js\n@@ -1,2 +1,2 @@\n-const a = 1;\n+const a = 2;\n console.log(a);\n',
      ],
      ['denied', '--- /project/unused.js\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-// unused\n'],
    ]);
    expect(
      session(chat)
        .info.get()
        .changes.map(({ status }) => status),
    ).to.eql(['added', 'modified']);
    expect(
      session(chat)
        .todos.get()
        .map(({ status }) => status),
    ).to.eql(['completed', 'completed', 'in_progress']);
  });

  it("names a patch's files in its approval, from the item", async () => {
    const chat = await playUntil('file-change-plan', ({ method }) => method?.endsWith('requestApproval'));
    expect(chat.state.requests.last.request).to.deep.include({
      callId: 'call_036',
      patterns: ['/project/README.md', '/project/app.js'],
    });
  });

  it('leaves a receipt for a question, though it has no item', async () => {
    const [receipt] = partsOf(await play('user-input-plan-mode'), 'question');
    expect(receipt.answers).to.eql([['SQLite (Recommended)'], ['bookmarks']]);
  });

  it('shows an asynchronous question as text while its turn goes on', async () => {
    const chat = await playUntil('async-question', ({ params }) => params?.item?.delivery === 'async');
    expect([partsOf(chat, 'text').at(-1).text, chat.state.requests.ids]).to.eql([
      'Which colour do you prefer?\n- Blue\n- Green',
      [],
    ]);
  });

  it('gives one card to each first-generation child, which stays when closed', async () => {
    const chat = await play('collab-v1-two-agents');
    expect(pick(partsOf(chat, 'subagent'), 'status', 'prompt', 'result')).to.eql([
      ['closed', 'List the files and report how many there are.', 'There is one file.'],
      ['closed', 'Check whether the licence is stated anywhere.', 'No licence was found.'],
    ]);
    expect(partsOf(chat, 'tool').map(({ hidden }) => hidden)).to.eql(Array(6).fill(true));
  });

  it('leaves the other child running when a wait returns', async () => {
    const chat = await playUntil('collab-v1-two-agents', ({ params }) => params?.item?.id === 'call_091');
    expect(partsOf(chat, 'subagent').map(({ status }) => status)).to.eql(['completed', 'running']);
  });

  it("gives one card to each second-generation child, with the child's own last answer", async () => {
    expect(pick(partsOf(await play('collab-v2-activity'), 'subagent'), 'status', 'path', 'result')).to.eql([
      ['completed', '/root/count_tests', 'Two are skipped.'],
      ['cancelled', '/root/scan_docs', undefined],
    ]);
  });

  it("brings a child's approval to the root", async () => {
    const chat = await playUntil('collab-v2-activity', ({ method }) => method?.endsWith('requestApproval'));
    const { session: asker, request } = chat.state.requests.last;
    expect([asker.parent.get() === session(chat), request.always]).to.eql([true, ['touch count.txt *']]);
  });
});
