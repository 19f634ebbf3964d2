import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const entry = process.env.AGENT_CHAT_SERVER ?? 'agent-chat-elements/server';
const { startRelay } = await import(entry);
const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const cli = process.env.AGENT_CHAT_SERVER ? join(entry, '../relay/cli.js') : bin['agent-chat-relay'];
const command = [process.execPath, join(import.meta.dirname, 'relay-child.js')];

const approval = {
  id: 0,
  method: 'item/commandExecution/requestApproval',
  params: { threadId: 'ours', proposedExecpolicyAmendment: ['ls'] },
};
const note = (method, params) => ({ method, params: { threadId: 'ours', ...params } });

async function start(t, options) {
  const relay = await startRelay({ backend: 'codex', command, ...options });
  t.after(relay.close);
  return relay;
}

/** A page. `next(type)` skips to the next frame of that type, and `events` holds every event so far. */
async function connect({ url, token }, { origin = 'http://localhost:5173', ...hello } = {}) {
  const socket = new WebSocket(url, { origin });
  const messages = on(socket, 'message');
  const closed = once(socket, 'close').then(([code]) => code);
  const events = [];
  const send = (envelope) => socket.send(JSON.stringify(envelope));
  async function next(...types) {
    for (;;) {
      const envelope = JSON.parse((await messages.next()).value[0]);
      if (envelope.type === 'event') events.push(envelope.frame);
      if (types.includes(envelope.type)) return envelope;
    }
  }
  const exchange = (type, frame) => (send({ type, id: 1, frame }), next('reply', 'refused'));
  const call = (method, params) => exchange('request', { method, params });
  await once(socket, 'open');
  send({ type: 'hello', backend: 'codex', token, ...hello });
  return {
    ...{ socket, closed, events, send, next, call },
    answer: (id, result) => exchange('answer', { id, result }),
    emit: (...frames) => call('thread/name/set', { threadId: 'ours', name: JSON.stringify(frames) }),
    child: async () => (await call('model/list')).frame.result,
  };
}

async function ready(relay, hello) {
  const page = await connect(relay, hello);
  await page.next('ready');
  return page;
}

async function allEnd(pids) {
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
  for (let tries = 0; tries < 200 && pids.some(isRunning); tries++) await sleep(25);
  assert.deepEqual(pids.filter(isRunning), []);
}

test('by default it listens on loopback, for loopback pages that have its random token', async (t) => {
  const [relay, other] = [await start(t), await start(t)];
  assert.match(relay.url, /^ws:\/\/127\.0\.0\.1:\d+$/);
  assert.ok(relay.token.length >= 43 && relay.token !== other.token);
  const refusals = [
    [{ token: other.token }, 4401],
    [{ token: undefined }, 4401],
    [{ token: [relay.token] }, 4401],
    [{ origin: 'https://portal.example' }, 4403],
    [{ origin: 'http://localhost.portal.example' }, 4403],
    [{ origin: 'null' }, 4403],
    [{ backend: 'pi' }, 4404],
  ];
  for (const [hello, code] of refusals) assert.equal(await (await connect(relay, hello)).closed, code);
  const { received } = await (await ready(relay)).child();
  assert.deepEqual(
    received.map(({ method }) => method),
    ['initialize', 'initialized', 'model/list'],
  );
});

test('listed origins replace the default, and the backend does not get the token', async (t) => {
  const token = 'a-token-of-the-host';
  const relay = await start(t, { origins: ['https://portal.example/'], token, env: { KEPT: '1', SECRET: token } });
  assert.equal(await (await connect(relay)).closed, 4403);
  const { env } = await (await ready(relay, { origin: 'https://portal.example' })).child();
  assert.deepEqual([env.KEPT, env.SECRET], ['1', undefined]);
});

test('bad options are refused by name', async () => {
  const cases = [
    [{ backend: 'constructor' }, /must be one of: codex/],
    [{ token: '' }, /at least 16/],
    [{ origins: ['*'] }, /not an origin/],
    [{ maxFrameSize: 0 }, /maxFrameSize/],
    [{ command: ['./no-such-program'] }, /Could not run ".\/no-such-program"/],
    [{ command: [process.execPath, '-e', 'process.exit(2)'] }, /exit code 2/],
  ];
  for (const [options, error] of cases)
    await assert.rejects(startRelay({ backend: 'codex', command, ...options }), error);
});

test('it passes only what a chat needs, in its own folder', async (t) => {
  const page = await ready(await start(t));
  const turn = (fields) => ['turn/start', { threadId: 'ours', input: [], ...fields }];
  const forbidden = [
    ...['command/exec', 'thread/shellCommand', 'fs/readFile', 'config/value/write', 'initialize', '__proto__'].map(
      (name) => [name],
    ),
    ...['sandbox', 'approvalPolicy', 'cwd', 'config', 'constructor'].map((name) => ['thread/start', { [name]: 'x' }]),
    ['thread/resume', { threadId: 'ours', path: 'rollout.jsonl' }],
    ['thread/list', { cwd: '/elsewhere' }],
    turn({ sandboxPolicy: { type: 'dangerFullAccess' } }),
    turn({ input: [{ type: 'localImage', path: 'a.png' }] }),
    turn({ input: [{ type: 'text', text: '', path: 'a.txt' }] }),
    turn({ input: [{ type: 'image', url: 'file:a.png' }] }),
    turn({ collaborationMode: { mode: 'plan', settings: { developer_instructions: 'x' } } }),
  ];
  for (const request of forbidden)
    assert.equal((await page.call(...request)).code, 'forbidden', JSON.stringify(request));
  for (const threadId of ['theirs', 'gone', undefined]) {
    assert.equal((await page.call('thread/resume', { threadId })).code, 'not-found');
  }
  const methods = new Set((await page.child()).received.map(({ method }) => method));
  assert.deepEqual([...methods], ['initialize', 'initialized', 'thread/read', 'model/list']);
  assert.deepEqual((await page.call('thread/list')).frame.result, { cwd: realpathSync('.') });
});

test('a resumed thread gets the limits of a new one', async (t) => {
  const page = await ready(await start(t));
  const { frame } = await page.call('thread/resume', { threadId: 'ours' });
  assert.deepEqual(frame.result, { threadId: 'ours', approvalPolicy: 'on-request', sandbox: 'workspace-write' });
});

test('two pages may use the same ids, and text keeps its line separators', async (t) => {
  const relay = await start(t);
  const models = ['a\u2028b\u2029\r\n', '已完成🎉'.repeat(50_000)];
  const pages = [await ready(relay), await ready(relay)];
  const replies = await Promise.all(pages.map((page, index) => page.call('thread/start', { model: models[index] })));
  assert.deepEqual(
    replies.map(({ id, frame }) => [id, frame.result.model]),
    models.map((model) => [1, model]),
  );
});

test("of Codex's configuration, a page learns only the folder's model and effort", async (t) => {
  const page = await ready(await start(t));
  assert.deepEqual((await page.call('config/read')).frame, { result: { config: { model: realpathSync('.') } } });
  assert.equal((await page.call('config/read', { cwd: '..' })).code, 'forbidden');
});

test('by default it takes the largest file that the composer does', async (t) => {
  const page = await ready(await start(t));
  const url = `data:image/png;base64,${'AAAA'.repeat(Math.ceil(20_000_000 / 3))}`;
  const { frame } = await page.call('turn/start', { threadId: 'ours', input: [{ type: 'image', url }] });
  assert.equal(frame.result.input[0].url.length, url.length);
});

test('a request outlives its page, takes one answer, and grants no more than it asked', async (t) => {
  const relay = await start(t);
  const gone = await ready(relay);
  await gone.emit(approval);
  gone.socket.terminate();
  const [page, other] = [await ready(relay), await ready(relay)];
  assert.deepEqual((await page.next('event')).frame, approval);
  const wider = { acceptWithExecpolicyAmendment: { execpolicy_amendment: ['rm'] } };
  assert.equal((await page.answer(0, { decision: wider })).code, 'forbidden');
  assert.equal((await page.answer(0, { decision: 'decline' })).type, 'reply');
  assert.equal((await other.next('settled')).request, 0);
  assert.equal((await other.answer(0, { decision: 'accept' })).code, 'not-found');
  const answers = (await page.child()).received.filter(({ method }) => !method);
  assert.deepEqual(answers, [{ id: 0, result: { decision: 'decline' } }]);
});

test('a new page is told of streaming text and todos, and of nothing that is over or private', async (t) => {
  const relay = await start(t);
  const first = await ready(relay);
  const started = (id, type = 'agentMessage') => note('item/started', { item: { id, type } });
  const delta = (text) => note('item/agentMessage/delta', { itemId: 'open', delta: text });
  const plan = note('turn/plan/updated', { plan: [] });
  await first.emit(approval, note('serverRequest/resolved', { requestId: 0 }), plan);
  await first.emit(started('retried'), note('error'), started('steered'), started('prompt', 'userMessage'));
  await first.emit(started('open'), delta('Hel'), delta('lo'));
  first.events.length = 0;
  await first.emit({ method: 'account/updated', params: {} }, { id: 7, method: 'item/tool/call', params: {} });
  const page = await ready(relay);
  const { received } = await page.child();
  assert.deepEqual([first.events, page.events], [[], [plan, started('open'), delta('Hello')]]);
  assert.equal(received.find(({ id }) => id === 7).error.code, -32601);
});

test('it beats, and refuses frames that are too large or not JSON', async (t) => {
  const relay = await start(t, { maxFrameSize: 1000, heartbeatMs: 10 });
  const [page, other] = [await ready(relay), await ready(relay)];
  await page.next('heartbeat');
  assert.equal((await page.call('thread/list', { limit: 1000 })).code, 'too-large');
  page.socket.send('x'.repeat(1001));
  other.socket.send('{not json');
  assert.deepEqual([await page.closed, await other.closed], [1009, 4400]);
  await ready(relay);
});

test('a backend that ends is started again, without its requests, and ends with the relay', async (t) => {
  const relay = await start(t);
  const first = await ready(relay);
  const before = await first.child();
  await first.emit(approval);
  void first.call('thread/delete', { threadId: 'ours' });
  assert.equal(await first.closed, 4502);
  const page = await ready(relay);
  assert.equal((await page.answer(0, { decision: 'accept' })).code, 'not-found');
  const { pids } = await page.child();
  await relay.close();
  await allEnd([...before.pids, ...pids]);
});

test('the command keeps its token out of its output, and cleans up on a signal', async (t) => {
  const child = spawn(process.execPath, [cli, 'codex', '--', ...command], { env: {} });
  t.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const lastWord = async () => (await lines.next()).value.split(' ').at(-1);
  const [url, file] = [await lastWord(), await lastWord()];
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const { pids } = await (await ready({ url, token: readFileSync(file, 'utf8') })).child();
  child.kill('SIGTERM');
  await once(child, 'exit');
  await allEnd(pids);
  assert.equal(existsSync(file), false);
  const { status, stderr } = spawnSync(process.execPath, [cli], { encoding: 'utf8' });
  assert.deepEqual([status, stderr.slice(0, 23)], [1, 'Usage: agent-chat-relay']);
});
