import { aTimeout, expect, html } from '@open-wc/testing';
import { marked } from 'marked';
import { pickImport, saveExport } from '../src/components/base/save-export.js';
import { AgentController } from '../src/controllers/agent-controller.js';
import { safeMarkdown } from '../src/controllers/safe-markdown.js';
import { shows, until } from './support/dom.js';
import { underProvider } from './support/under-provider.js';

const say = (messageId, role, text, sessionId) => ({
  type: 'message.update',
  sessionId,
  messageId,
  role,
  parts: [{ id: 'p', type: 'text', text }],
});
const FENCE = '```';

/** A synthetic session of two runs, the second still waiting for the user. */
async function worked(methods = {}) {
  const controller = new AgentController({ async send() {}, ...methods });
  await controller.openSession('own');
  [
    { type: 'run.start' },
    say('u1', 'user', 'Fix ../the: total?'),
    {
      type: 'tool.update',
      messageId: 'a1',
      partId: 'c',
      name: 'bash',
      status: 'completed',
      output: `${FENCE}\n<img src=x>`,
    },
    { type: 'subagent.update', messageId: 'a1', id: 'child', title: 'Review', status: 'completed' },
    say('c1', 'assistant', 'Looks right', 'child'),
    { type: 'todos.update', todos: [{ id: '1', content: 'Test', status: 'completed' }] },
    { type: 'usage.update', usage: { input: 10, cost: 0.5 } },
    { type: 'task.update', id: 't', callId: 'c', description: 'Watch' },
    {
      type: 'artifact.update',
      id: 'f',
      callId: 'c',
      name: 'a.csv',
      url: 'https://me:hunter2@files.test/a?id=5&token=hunter2',
    },
    { type: 'run.end', status: 'completed' },
    { type: 'run.start' },
    say('u2', 'user', 'Deploy'),
    { type: 'tool.update', messageId: 'a2', partId: 'q', name: 'ask', status: 'running' },
    { type: 'question.request', id: 'r1', callId: 'q', questions: [{ text: 'Password?', secret: true }] },
    { type: 'question.resolved', id: 'r1', answers: [['hunter2']] },
    { type: 'tool.update', messageId: 'a2', partId: 'q', status: 'completed', output: 'Answer: hunter2' },
    { type: 'tool.update', messageId: 'a2', partId: 'd', name: 'bash', status: 'running' },
    { type: 'approval.request', id: 'pending-approval', callId: 'd' },
  ].forEach(controller.dispatch);
  controller.state.current.get().memory.set('adapter:wire', 'hunter2');
  return controller;
}

function rendered(markdown) {
  const template = document.createElement('template');
  template.innerHTML = marked.parse(markdown);
  return template.content;
}

describe('export', () => {
  it('gives JSON that history takes, with no secret or open request', async () => {
    const json = await (await worked()).export();
    const data = JSON.parse(json);
    expect(json).not.to.match(/hunter2|pending-approval/);
    expect(data.runs.map(({ messageIds }) => messageIds)).to.eql([
      ['u1', 'a1'],
      ['u2', 'a2'],
    ]);
    expect([data.version, data.usage.cost, data.artifacts[0].url]).to.eql([1, 0.5, 'https://files.test/a?id=5']);
    const other = new AgentController();
    other.dispatch({ type: 'history', messages: data.messages });
    expect(other.transcript().messages).to.eql(data.messages);
  });

  it('gives one run with only what it started', async () => {
    const controller = await worked();
    const counts = async (messageId) => {
      const data = JSON.parse(await controller.export({ messageId }));
      return ['messages', 'children', 'todos', 'tasks', 'artifacts'].map((name) => data[name].length);
    };
    expect([await counts('u1'), await counts('a2')]).to.eql([
      [2, 1, 1, 1, 1],
      [2, 0, 0, 0, 0],
    ]);
  });

  it('fetches older pages first, and says so if it cannot', async () => {
    const page = (id, more) => ({ type: 'history', messages: [{ id, role: 'user', parts: [] }], ...more });
    const controller = new AgentController({
      loadSession: async (run) => run.dispatch(page('3', { cursor: 'two' })),
      loadOlder: async (cursor, run) =>
        cursor === 'two' ? run.dispatch(page('2', { cursor: 'one', older: true })) : Promise.reject(new Error('down')),
    });
    controller.dispatch({ type: 'session.update', sessionId: 's' });
    const { messages, partial } = JSON.parse(await controller.export({ sessionId: 's' }));
    expect([messages.map(({ id }) => id), partial]).to.eql([['2', '3'], true]);
  });

  it('gives Markdown in which tool text stays in its fence', async () => {
    const markdown = await (await worked()).export({ format: 'markdown', lang: 'zh-CN' });
    const page = rendered(markdown);
    expect(page.querySelector('pre').textContent).to.equal(`${FENCE}\n<img src=x>\n`);
    expect(page.querySelector('blockquote').textContent).to.include('Looks right');
    expect(markdown).to.include('## 用户').and.not.include('hunter2');
  });

  for (const text of [
    '![a](https://x.test/a.png) ![b][r]\n\n[r]: https://x.test/b.png',
    '<img src=x> \\<img src=x> \\\\<img src=x>',
    '<div>\n```\n</div>',
    'https://x.test/`<img src=x>`',
    '[a](https://x.test " `") <img src=x>`',
    '| a | b |\n|-|-|\n| `a | <img src=x>` |',
    '- a\n  ```\n  b\r<img src=x>',
    '~~~\nnever closed',
    '[a](javascript:alert(1)) [b]\n\n[b]: javascript:alert(1)',
    `${'>'.repeat(5000)} <img src=x>`,
  ]) {
    it(`disarms ${JSON.stringify(text.slice(0, 40))}`, () => {
      const page = rendered(`${safeMarkdown(text)}\n\n# After`);
      expect(page.querySelectorAll('img,div,[href^=javascript]').length).to.equal(0);
      expect(page.querySelector('h1').textContent).to.equal('After');
    });
  }

  it('keeps ordinary Markdown and code as they are', () => {
    const text = `Use \`Array<T>\` **now**.\n\n1. See [docs](https://x.test)\n\n   ${FENCE}html\n   <p>![a](b)</p>\n   ${FENCE}`;
    expect(safeMarkdown(text)).to.equal(text);
  });
});

describe('import', () => {
  it('shows the whole session beside its original, and tells the backend nothing', async () => {
    const heard = [];
    const methods = ['send', 'loadSession', 'renameSession', 'deleteSession', 'regenerate', 'readArtifact', 'rate'];
    const controller = await worked(
      Object.fromEntries(methods.map((name) => [name, async () => void heard.push(name)])),
    );
    const json = await controller.export();
    const before = [controller.transcript('own'), controller.transcript('child')];
    heard.length = 0;
    const data = JSON.parse(json);
    for (const record of [data.info, data.tasks[0]])
      Object.assign(record, { type: 'session.remove', sessionId: 'own' });
    await controller.import(`\uFEFF${JSON.stringify(data, null, 1).replaceAll('\n', '\r\n')}`);
    const session = controller.state.current.get();
    const [child] = session.children.values();
    expect(controller.transcript(child.id).messages).to.eql(before[1].messages);
    expect([session.todos.get().length, session.artifacts.ids, session.tasks.last.status]).to.eql([
      1,
      ['f'],
      'stopped',
    ]);
    expect(controller.transcript().messages.at(-1).parts.at(-1).status).to.equal('interrupted');
    expect(controller.sessions().map(({ id }) => id)).to.have.members([session.id, 'own']);
    const done = [
      controller.send('Hi'),
      controller.regenerate(),
      controller.rate('a1', 'good'),
      controller.readArtifact('f'),
    ];
    expect([controller.can('rate'), ...(await Promise.all(done))]).to.eql([false, false, false, false, undefined]);
    await controller.loadSession(child.id);
    expect([await controller.renameSession(session.id, 'Copy'), await controller.deleteSession(session.id)]).to.eql([
      true,
      true,
    ]);
    expect(heard).to.eql([]);
    expect([controller.transcript('own'), controller.transcript('child')]).to.eql(before);
  });

  it('names what is wrong with a file, and changes nothing', async () => {
    const controller = await worked();
    const json = await controller.export();
    const ids = [...controller.state.sessions.ids];
    for (const [text, reason] of [
      [json.slice(0, -20), 'cut short'],
      ['[]', 'not an exported session'],
      [json.replace('"version": 1', '"version": 2'), 'newer version'],
      [json.replace('"Looks right"', '7'), 'children[0].messages[0].parts[0].text'],
      [' '.repeat(100e6 + 1), 'larger than 100 MB'],
    ]) {
      expect(await controller.import(text).catch(({ message }) => message)).to.include(reason);
    }
    expect([controller.sessionId, controller.state.sessions.ids]).to.eql(['own', ids]);
  });

  for (const [name, methods] of [
    ['the backend', { async loadSession() {} }],
    ['the client', {}],
  ]) {
    it(`outlives a reload where ${name} holds the conversations`, async () => {
      const connect = () => new AgentController({ async send() {}, ...methods }, { storage: { name } });
      const first = connect();
      await first.import(await (await worked()).export());
      await first.renameSession(first.sessionId, 'Copy');
      await aTimeout(20);
      first.disconnect();
      const second = connect();
      await until(() => second.state.current.get().notices.get('import'));
      expect([second.transcript(), second.sessions()[0].title, second.canSend]).to.eql([
        first.transcript(),
        'Copy',
        false,
      ]);
      second.disconnect();
    });
  }
});

describe('saveExport and pickImport', () => {
  afterEach(() => [HTMLAnchorElement, HTMLInputElement].forEach(({ prototype }) => delete prototype.click));

  it('downloads under a safe name', async () => {
    const { root, emit } = await underProvider(html`<agent-notices></agent-notices>`);
    const names = [];
    HTMLAnchorElement.prototype.click = function () {
      names.push(this.download);
    };
    await saveExport(root.firstElementChild);
    await shows(root, 'nothing to export');
    emit(say('u', 'user', '../订单: a\u202e.exe'));
    await saveExport(root.firstElementChild, { format: 'markdown' });
    expect(names.join()).to.match(/^订单-a-exe-\d{4}-\d\d-\d\d\.md$/);
  });

  it('shows what is wrong with the chosen file, in the reader’s language', async () => {
    const { root } = await underProvider(html`<agent-notices></agent-notices>`, {}, { lang: 'zh-CN' });
    HTMLInputElement.prototype.click = function () {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['{}'], 'other.json'));
      this.files = transfer.files;
      this.dispatchEvent(new Event('change'));
    };
    await pickImport(root.firstElementChild);
    await shows(root, '该文件不是导出的会话');
  });

  it("brings back a host's own parts and statuses", async () => {
    const controller = new AgentController();
    const parts = [{ id: 'p', type: 'order', order: { id: 7 } }];
    controller.dispatch({ type: 'history', messages: [{ id: 'm', role: 'assistant', parts }] });
    controller.dispatch({ type: 'task.update', id: 't', status: 'archived' });
    await controller.import(await controller.export({ format: 'json' }));
    expect(controller.transcript().messages[0].parts[0]).to.deep.include(parts[0]);
    expect(controller.state.current.get().tasks.last.status).to.equal('archived');
  });
});
