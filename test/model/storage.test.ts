import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { lastingStore } from '../../src/controllers/lasting-store.js';
import { tabStore } from '../../src/controllers/stores.js';
import { recordingAdapter } from '../support/chat.js';
import { until } from '../support/dom.js';

// Synthetic, and written by the first release. Never change them: every later release must open them.
const load = async (name) => (await fetch(new URL(`../fixtures/${name}-version-1.json`, import.meta.url))).text();
const [records, exported] = [JSON.parse(await load('records')), await load('export')];

const name = '["chat","adapter"]';
const keyOf = (record, userKey = '') => `agent-chat:${JSON.stringify([userKey, name])}:${record}`;
const stored = (record) => records[keyOf(record)].data;
const storeOf = (userKey) => (userKey ? lastingStore : tabStore);
const asJson = (value) => JSON.parse(JSON.stringify(value));
const undo = [];

async function put(userKey, version = 1) {
  for (const [key, record] of Object.entries(records))
    await storeOf(userKey).write(key.replace('""', `"${userKey}"`), JSON.stringify({ ...record, version }));
}

async function open(userKey = '') {
  const controller = new AgentController(recordingAdapter().adapter, { storage: { name, userKey } });
  const malformed = [];
  controller.onReport(({ problem }) => problem?.code === 'malformed' && malformed.push(problem.message));
  undo.push(() => controller.disconnect());
  await controller.refresh();
  const session = controller.state.current.get();
  return { controller, session, malformed, warning: () => session.notices.get('warning')?.code };
}

/** Has a method, or a getter, throw until the test ends. */
function refuse(owner, member, error) {
  const before = Object.getOwnPropertyDescriptor(owner, member);
  const fail = () => {
    throw new DOMException('Refused', error);
  };
  Object.defineProperty(owner, member, before.get ? { get: fail } : { value: fail });
  undo.push(() => Object.defineProperty(owner, member, before));
}

function expectWhole({ state }, session, conversation) {
  expect(asJson(session.info.get())).to.deep.include(conversation.info);
  for (const field of ['tasks', 'artifacts']) expect(asJson(session[field].values())).to.eql(conversation[field]);
  expect([session.todos.get(), session.context.get()]).to.eql([conversation.todos, conversation.context]);
  expect(state.current.get()).to.equal(session);
}

/** The path of every field and item in a value. */
const pathsIn = (value) =>
  Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

describe('what a browser has stored', () => {
  afterEach(() => {
    for (const step of undo.splice(0)) step();
    sessionStorage.clear();
  });

  for (const lasting of [false, true]) {
    const where = lasting ? 'in IndexedDB' : 'in the tab';
    const newKey = () => (lasting ? `user-${Math.random()}` : '');

    it(`opens whole in format version 1, ${where}`, async () => {
      const userKey = newKey();
      await put(userKey);
      const { controller, session } = await open(userKey);
      const [conversation, view] = [stored('conversation:stored'), stored('view:stored')];
      expectWhole(controller, session, conversation);
      for (const { id, messages } of [conversation, ...conversation.children])
        expect(controller.transcript(id).messages).to.eql(messages);
      expect(controller.state.requests.values().map(({ request }) => request)).to.eql([
        ...conversation.approvals,
        ...conversation.questions,
      ]);
      expect(session.draft.get()).to.equal(view.draft);
      expect(session.memory.entries()).to.include.deep.members([...view.memory, ...conversation.memory]);
      expect(controller.state.preferences.entries()).to.eql(stored('preferences'));
    });

    it(`is kept, with a warning, if a newer release wrote it ${where}`, async () => {
      const userKey = newKey();
      await put(userKey, 2);
      const read = async () => storeOf(userKey).read(keyOf('', userKey));
      const before = await read();
      const { controller, warning } = await open(userKey);
      expect(warning()).to.equal('storage');
      await controller.openSession('stored');
      controller.state.preferences.set('still', true);
      await controller.send('Hello');
      controller.disconnect();
      expect(await read()).to.include.deep.members(before);
    });

    it(`may be blocked ${where}, also at a logout`, async () => {
      refuse(window, 'sessionStorage', 'SecurityError');
      refuse(IDBDatabase.prototype, 'transaction', 'SecurityError');
      const { controller } = await open(newKey());
      expect(await controller.send('Before')).to.equal(true);
      await controller.reset();
      expect([controller.transcript().messages, await controller.send('After')]).to.eql([[], true]);
    });

    it(`opens when there is no room for more ${where}, and says so`, async () => {
      const userKey = newKey();
      await put(userKey);
      // A write that the last page did not see through.
      sessionStorage.setItem(keyOf('current', userKey), JSON.stringify(records[keyOf('current')]));
      refuse(Storage.prototype, 'setItem', 'QuotaExceededError');
      refuse(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
      const { session, warning } = await open(userKey);
      expect(session.draft.get()).to.equal('Synthetic draft');
      session.draft.set('More');
      await until(() => warning() === 'storage');
    });
  }

  it('keeps the fields of a host’s own part', async () => {
    const part = { id: 'chart', type: 'chart', points: [1, 2] };
    const { controller } = await open();
    controller.dispatch({ type: 'part.update', messageId: 'a', part });
    controller.disconnect();
    expect((await open()).controller.transcript().messages[0].parts).to.eql([part]);
  });

  it('opens from IndexedDB where only the tab’s storage is blocked', async () => {
    await put('no-tab');
    refuse(window, 'sessionStorage', 'SecurityError');
    expect((await open('no-tab')).session.draft.get()).to.equal('Synthetic draft');
  });

  it('is not written over once a newer release in another tab has written it', async () => {
    const userKey = `user-${Math.random()}`;
    const { controller, warning } = await open(userKey);
    const key = keyOf('preferences', userKey);
    await lastingStore.write(key, '{"version":2}');
    const channel = new BroadcastChannel('agent-chat-elements');
    channel.postMessage({ key, version: 2 });
    channel.close();
    await until(warning);
    controller.state.preferences.set('still', true);
    controller.disconnect();
    expect(await lastingStore.read(key)).to.eql([[key, '{"version":2}']]);
  });

  it('loses no more than a damaged field, whichever that is', async function () {
    this.timeout(60_000);
    const { messages } = stored('conversation:stored');
    for (const [key, record] of Object.entries(records)) {
      // Lists repeat their fields, so one of each name and depth stands for all.
      const paths = new Map(pathsIn(record.data).map((path) => [path.join().replace(/\d+/g, ''), path]));
      for (const path of paths.values()) {
        for (const wrong of [undefined, null, 7, [null]]) {
          const data = asJson(record.data);
          path.slice(0, -1).reduce((value, step) => value[step], data)[path.at(-1)] = wrong;
          sessionStorage.clear();
          await put('');
          sessionStorage.setItem(key, JSON.stringify({ ...record, data }));
          const { controller, malformed } = await open();
          const kept = controller.transcript('stored').messages.length;
          const label = `${record.kind} ${path} = ${JSON.stringify(wrong)}`;
          expect(malformed, label).to.eql([]);
          if (!['id', 'messages'].includes(path.join())) {
            expect(kept, label).to.be.at.least(messages.length - 1);
            await controller.export({ sessionId: 'stored', format: 'markdown' });
          }
          expect(
            controller.state.sessions.ids.every((id) => typeof id === 'string'),
            label,
          ).to.equal(true);
          await controller.openSession();
          expect(await controller.send('Hello'), label).to.equal(true);
          controller.disconnect();
        }
      }
    }
  });

  it('goes back to its own chat, whichever gets its adapter first', async () => {
    const page = await fixture(html`<div><agent-provider></agent-provider><agent-provider></agent-provider></div>`);
    const [first, second] = page.children;
    const adapters = [recordingAdapter().adapter, recordingAdapter().adapter];
    const connect = async (host, adapter) => {
      await Object.assign(host, { adapter, storageKey: 'places' }).controller.refresh();
      return host.controller.state.current.get().draft;
    };
    (await connect(first, adapters[0])).set('first');
    (await connect(second, adapters[1])).set('second');
    for (const host of [first, second]) host.adapter = undefined;
    await aTimeout(0);
    const drafts = [await connect(second, adapters[1]), await connect(first, adapters[0])];
    expect(drafts.map((draft) => draft.get())).to.eql(['second', 'first']);
    await first.controller.reset();
  });
});

describe('an export in format version 1', () => {
  it('opens whole', async () => {
    const controller = new AgentController();
    await controller.import(exported);
    const again = JSON.parse((await controller.export()).replaceAll(`${controller.sessionId}/`, ''));
    const original = JSON.parse(exported);
    // An imported conversation is read-only, so it suggests nothing.
    const messages = original.messages.map((message) => asJson({ ...message, suggestions: undefined }));
    expect(again.messages).to.eql(messages);
    for (const field of ['todos', 'tasks', 'artifacts', 'context', 'usage'])
      expect(again[field]).to.eql(original[field]);
    expect(again.info).to.deep.include({ title: original.info.title, changes: original.info.changes });
    expect(again.children.map(({ messages }) => messages)).to.eql(original.children.map(({ messages }) => messages));
  });
});
