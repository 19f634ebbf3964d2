import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { subscribe } from '../src/model/reactive.js';
import { artifactCount, artifactsOf } from '../src/model/selectors/artifacts.js';
import { textOfFile } from '../src/model/selectors/file-text.js';
import { replay } from '../src/testing/index.js';
import { deferred } from './support/chat.js';
import {
  all,
  button,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  until,
} from './support/dom.js';
import { ask, call, DOT, mountPanes, write } from './support/files.js';
import { loadFrames } from './support/recordings.js';

const replayed = async (protocol, name) => replay(protocol, await loadFrames(protocol, name));
const filesOf = (controller) => artifactsOf(controller.state.current.get());
const edit = (id, input, fields?) => call(id, 'edit', input, fields);
const texts = (root, selector) => all(root, selector).map(textOf);

describe('the files of a session', () => {
  const recordings = [
    ['pi', 'write-edit-image', { 'report.md': '# Report\n\nStatus: final\n', 'dot.png': undefined }],
    ['codex', 'file-change-plan', { '/project/README.md': '# Demo\nPrints two.\n' }],
    ['csc', 'turn', { 'note.md': 'Hi' }],
    ['pi-web', 'synthetic-question', { 'out/a.md': undefined }],
    ['openclaw', 'tool-image', { 'image/png': undefined }],
    ['ai-sdk', 'sources-data', { 'image/png': undefined }],
    ['ag-ui', 'tool-call', { 'image/png': undefined }],
    ['openclaw', 'tools-progress-card', {}],
  ];
  for (const [protocol, name, expected] of recordings) {
    it(`are read from ${protocol}/${name}`, async () => {
      const found = filesOf(await replayed(protocol, name)).map(({ path, mediaType, history }) => [
        path ?? mediaType,
        history && textOfFile(history).text,
      ]);
      expect(found).to.eql(Object.entries(expected));
    });
  }

  it('leave out calls that did not run, and files that were deleted', async () => {
    const { controller } = await mountPanes(html``, [
      write('a', 'running.md', 'x', { status: 'running' }),
      write('b', 'failed.md', 'x', { status: 'error' }),
      write('c', 'denied.md', 'x', { decision: 'deny' }),
      write('d', 'refused.md', 'x', { output: { error: 'Read-only' } }),
      write('e', 'gone.md', 'x'),
      write('f', 'old.md', 'one\ntwo\n'),
      call('g', 'apply_patch', {
        patch:
          '*** Begin Patch\n*** Delete File: gone.md\n*** Update File: old.md\n*** Move to: new.md\n@@\n one\n-two\n+2\n*** End Patch',
      }),
    ]);
    expect(filesOf(controller).map(({ path, history }) => [path, textOfFile(history).text])).to.eql([
      ['new.md', 'one\n2\n'],
    ]);
  });

  it('take in those of subagents, and a stream leaves the list alone', async () => {
    const { controller, emit } = await mountPanes(html``, [
      { type: 'subagent.update', messageId: 'm', id: 'child', status: 'running' },
      write('a', 'notes.md', 'x', { sessionId: 'child' }),
    ]);
    const before = filesOf(controller);
    expect(before.map(({ path }) => path)).to.eql(['notes.md']);
    const counts = [];
    subscribe(
      () => artifactCount(controller.state.current.get()),
      (count) => counts.push(count),
    );
    emit({ type: 'text.delta', messageId: 'm', partId: 't', delta: 'Hi' });
    emit(call('b', 'bash', { command: 'make' }, { status: 'running', outputDelta: 'ok' }));
    await aTimeout(120);
    expect(filesOf(controller)).to.equal(before);
    emit(write('c', 'more.md', 'y'));
    await until(() => counts.length);
    expect(counts).to.eql([2]);
  });
});

describe('agent-files', () => {
  it('groups cards by turn, and opens a preview by keyboard that gives focus back', async () => {
    const { page } = await mountPanes(html`<agent-files></agent-files>`, [
      ask('p1', 'Write a report'),
      write('a', 'docs/report.md', '# Report'),
      ask('p2', 'Now the data'),
      write('b', 'data.csv', 'a,b\n1,2\n', { messageId: 'n' }),
    ]);
    await shows(page, 'report.md MD · 8 B');
    expect(texts(page, '[part=heading]')).to.eql(['Turn 2 Now the data', 'Turn 1 Write a report']);
    await expectAccessible(page);
    const card = all(page, '[part=box]')[1];
    card.focus();
    await press('Enter');
    expect(textOf(await find(await find(page, 'dialog[open]'), 'h1'))).to.equal('Report');
    await press('Escape');
    await until(() => focused() === card);
  });

  it('names the tool of a reported file', async () => {
    const { page } = await mountPanes(html`<agent-files></agent-files>`, [
      call('a', 'plot', {}),
      { type: 'artifact.update', id: 'x', callId: 'a', name: 'q4.png', size: 2000 },
    ]);
    expect(textOf(await find(page, '[part=box]'))).to.match(/^q4.png PNG · 2 kB · .+ · plot$/);
  });

  it('shows one run inline, and nothing for a run without files', async () => {
    const { page, controller } = await mountPanes(html`<agent-files inline></agent-files>`, [
      ask('p1', 'Write'),
      write('a', 'a.md', 'x'),
      ask('p2', 'Thanks'),
      { type: 'text.set', messageId: 'n', partId: 't', text: 'Welcome' },
    ]);
    const files = one(page, 'agent-files');
    await until(() => files.matches(':state(empty)'));
    files.message = controller.state.current.get().messages.get('m');
    await shows(page, 'a.md');
  });

  it('shows many files a page at a time, and moves focus to the new ones', async () => {
    const writes = Array.from({ length: 8 }, (_, index) => write(`c${index}`, `${index}.txt`, 'x'));
    const { page } = await mountPanes(html`<agent-files inline></agent-files>`, writes);
    await shows(page, '5.txt');
    await click(await button(page, 'Show 2 more files'));
    await until(() => focused().title === '6.txt');
  });

  it('previews the file of a card that stands alone', async () => {
    const artifact = { id: 'a', name: 'hi.txt', url: 'data:text/plain,Hello%20there' };
    const card = await fixture(html`<agent-artifact-card .artifact=${artifact}></agent-artifact-card>`);
    await click(await find(card, 'button'));
    await shows(card, 'Hello there');
  });
});

describe('a file that changes after it was written', () => {
  async function opened(...events) {
    const panes = await mountPanes(html`<agent-files></agent-files><agent-file-preview></agent-file-preview>`, events);
    await click(await find(panes.page, '[part=box]'));
    return panes;
  }

  it('follows its edits, and says when it cannot', async () => {
    const { page, emit } = await opened(write('a', 'a.txt', 'draft draft'));
    emit(edit('b', { path: './a.txt', oldString: 'draft', newString: '$&final', replaceAll: true }));
    await shows(page, '$&final $&final');
    expect(one(page, '.warning')).to.equal(undefined);
    expect(one(page, 'dialog')).to.equal(undefined);
    emit(edit('c', { path: 'a.txt', oldString: 'absent', newString: 'x' }));
    await shows(page, 'This is an earlier version');
    emit(write('d', 'a.txt', 'afresh'));
    await shows(page, 'afresh');
    expect(one(page, '.warning')).to.equal(undefined);
  });

  for (const later of [
    call('b', 'bash', { command: 'sed -i s/a/b/ a.txt' }),
    edit('b', { path: '/project/a.txt', oldString: 'a', newString: 'b' }),
  ]) {
    it(`warns of a later ${later.name} that may have changed it`, async () => {
      const { page } = await opened(write('a', 'a.txt', 'a'), later);
      await shows(page, 'may have changed');
    });
  }
});

describe('agent-changes', () => {
  const recordings = [
    ['codex', 'file-change-plan', ['README.md /project Added +2 −0', 'app.js /project Modified +1 −1']],
    ['opencode', 'file-tools', ['math.js /project/src Modified +1 −1', 'math.test.js /project/test Added +4 −0']],
    ['openclaw', 'tools-progress-card', ['app.js Modified +1 −1']],
    ['pi', 'write-edit-image', ['report.md Written +3 −0']],
  ];
  const rows = (page) => texts(page, '[part=header]').map((text) => text.replace(/ \d+ lines? added.*/, ''));
  for (const [protocol, name, expected] of recordings) {
    it(`lists those of ${protocol}/${name}`, async () => {
      const controller = await replayed(protocol, name);
      const page = await fixture(
        html`<agent-provider .controller=${controller}><agent-changes></agent-changes></agent-provider>`,
      );
      await find(page, '[part=header]');
      expect(rows(page)).to.eql(expected);
    });
  }

  it('totals edits, and builds a diff only when it is opened', async () => {
    const { page } = await mountPanes(html`<agent-changes></agent-changes>`, [
      edit('a', { path: 'a.js', oldString: 'keep\nold', newString: 'keep\nnew\nmore' }),
      edit('b', { path: 'b.js', oldString: 'x', newString: 'y' }, { status: 'denied' }),
      edit('c', { path: 'a.js', oldString: 'more', newString: 'most' }),
    ]);
    await shows(page, '1 file changed +3 −2');
    expect(one(page, 'agent-diff-view')).to.equal(undefined);
    one(page, '[part=header]').focus();
    await press('Enter');
    await shows(page, 'most');
    await expectAccessible(page);
  });

  it('asks the backend again when a run ends, and offers to retry a failure', async () => {
    let asked = 0;
    async function loadChanges(run) {
      if (++asked === 2) throw new Error('Down');
      run.dispatch({ type: 'session.update', changes: [{ path: `v${asked}.js`, status: 'added', diff: '+x\n' }] });
    }
    const { page, controller, emit } = await mountPanes(html`<agent-changes></agent-changes>`, [], { loadChanges });
    await shows(page, 'No changes yet');
    await controller.send({ text: 'Go' });
    emit({ type: 'run.end', status: 'completed' });
    await shows(page, 'v1.js');
    await controller.send({ text: 'Again' });
    emit({ type: 'run.end', status: 'completed' });
    await click(await button(page, 'Try again'));
    await shows(page, 'v3.js');
    expect(focused().ariaLabel).to.equal('Changes');
  });
});

describe('a tool card', () => {
  it('shows an image that the backend lists for its call', async () => {
    const reply = deferred();
    const { page } = await mountPanes(
      html`<agent-skill-card></agent-skill-card>`,
      [call('a', 'plot', {}), { type: 'artifact.update', id: 'x', callId: 'a', name: 'plot.png' }],
      { readArtifact: () => reply.promise },
    );
    await shows(page, 'plot.png');
    reply.resolve(await (await fetch(DOT)).blob());
    expect((await find(page, 'canvas')).width).to.equal(1);
  });

  it('links to the task that its call started', async () => {
    const { page } = await mountPanes(html`<agent-skill-card></agent-skill-card>`, [
      call('a', 'bash', { command: 'make' }),
      { type: 'task.update', id: 't', callId: 'a', status: 'running' },
    ]);
    const asked = deferred();
    page.addEventListener('agent-show', (event) => (event.preventDefault(), asked.resolve(event.detail)));
    await click(await find(page, '[part=task-link]'));
    expect(await asked.promise).to.eql({ kind: 'task', id: 't' });
  });
});
