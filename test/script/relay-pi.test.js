import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { WebSocket } from 'ws';

const { startRelay } = await import(process.env.AGENT_CHAT_SERVER ?? 'agent-chat-elements/server');
const command = [process.execPath, join(import.meta.dirname, 'relay-pi-child.js')];

async function setUp(t) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'relay-pi-')));
  mkdirSync(join(directory, 'sessions'));
  function save(name, id, cwd) {
    const entries = ['system', 'user', 'assistant', 'user', 'assistant'].map((role, at) => ({
      type: 'message',
      id: `e${at}`,
      parentId: `e${at - 1}`,
      message: { role, content: `${role} ${at}\n\n<file name="a">\nText\n</file>` },
    }));
    const abandoned = { ...entries[1], id: 'other-branch' };
    writeFileSync(
      join(directory, name),
      [{ type: 'session', id, cwd }, abandoned, ...entries].map((entry) => JSON.stringify(entry)).join('\n'),
    );
  }
  save('sessions/1_ours.jsonl', 'ours', directory);
  save('sessions/2_theirs.jsonl', 'theirs', join(directory, 'another'));
  save('3_outside.jsonl', 'outside', directory);

  const relay = await startRelay({ backend: 'pi', command, directory, env: {} });
  t.after(() => relay.close().then(() => rmSync(directory, { recursive: true })));
  const socket = new WebSocket(relay.url);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', backend: 'pi', token: relay.token }));
  await once(socket, 'message');
  let ids = 0;
  async function ask(frame, type = 'request') {
    const id = ++ids;
    socket.send(JSON.stringify({ type, id, frame }));
    while (!heard.some((envelope) => envelope.id === id)) await once(socket, 'message');
    const reply = heard.find((envelope) => envelope.id === id);
    return reply.code ?? reply.frame.data;
  }
  const emit = (...events) => ask({ type: 'prompt', sessionId: 'open', message: JSON.stringify(events) });
  const reached = () => heard.flatMap(({ frame }) => frame?.command ?? []);
  return { directory, heard, ask, emit, reached };
}

test('passes no command or parameter that a chat does not need', async (t) => {
  const { ask, reached } = await setUp(t);
  for (const frame of [
    { type: 'bash', command: 'true' },
    { type: 'switch_session', sessionPath: '3_outside.jsonl' },
    { type: 'export_html', outputPath: 'out.html' },
    { type: 'new_session', parentSession: '3_outside.jsonl' },
    { type: 'prompt', sessionId: 'open', message: '[]', cwd: '.' },
    { type: 'prompt', sessionId: 'open', message: '/mcp' },
    { type: 'prompt', message: '[]' },
    { type: 'constructor' },
  ]) {
    assert.equal(await ask(frame), 'forbidden', JSON.stringify(frame));
  }
  assert.deepEqual(reached(), []);
});

test("opens, lists and deletes only the folder's own sessions", async (t) => {
  const { ask, reached, directory } = await setUp(t);
  for (const sessionId of ['theirs', 'outside', '../3_outside', join(directory, '3_outside.jsonl')]) {
    for (const type of ['get_session', 'compact', 'delete_session'])
      assert.equal(await ask({ type, sessionId }), 'not-found');
  }
  assert.deepEqual(
    (await ask({ type: 'list_sessions' })).sessions.map(({ id, title }) => [id, title]),
    [['ours', 'user 1']],
  );
  await ask({ type: 'delete_session', sessionId: 'ours' });
  assert.deepEqual([existsSync(join(directory, 'sessions/1_ours.jsonl')), reached()], [false, []]);
});

test('pages another session during a run, but does not switch to it', async (t) => {
  const { ask, emit, reached } = await setUp(t);
  await emit();
  const page = async (before) => {
    const { entries, cursor } = await ask({ type: 'get_session', sessionId: 'ours', limit: 1, before });
    return [entries.map(({ id }) => id), cursor];
  };
  assert.deepEqual(
    [await page(), await page('e3')],
    [
      [['e3', 'e4'], 'e3'],
      [['e1', 'e2'], undefined],
    ],
  );
  const { openId, running } = await ask({ type: 'list_sessions' });
  assert.deepEqual([openId, running], ['open', true]);
  assert.equal(await ask({ type: 'compact', sessionId: 'ours' }), 'http');
  assert.deepEqual(
    reached().map(({ type }) => type),
    ['prompt'],
  );
});

test('keeps the open message and dialog, and gives away no key, path or system prompt', async (t) => {
  const { ask, emit, heard, directory } = await setUp(t);
  const delta = (delta) => ({
    type: 'message_update',
    assistantMessageEvent: { type: 'text_delta', contentIndex: 0, delta },
  });
  await emit(
    delta('A'),
    delta('B'),
    { type: 'message_end', message: { role: 'system', content: 'Be terse' } },
    { type: 'extension_ui_request', id: 'd', method: 'select', options: ['Red'] },
  );
  const { live, dialogs, running } = await ask({ type: 'get_session', sessionId: 'open' });
  assert.deepEqual([live[0].assistantMessageEvent.delta, dialogs[0].id, running], ['AB', 'd', true]);
  assert.equal(await ask({ id: 'd', value: 'Blue' }, 'answer'), 'forbidden');
  assert.equal((await ask({ type: 'get_catalog' })).models[0].id, 'm');
  const sent = JSON.stringify(heard.filter(({ type, frame }) => type !== 'ready' && frame?.type !== 'got'));
  for (const secret of ['key-123', 'Be terse', directory]) assert.ok(!sent.includes(secret), secret);
});

test('switches by id, and cancels a dialog that no page could answer', async (t) => {
  const { ask, reached, directory } = await setUp(t);
  await ask({ type: 'compact', sessionId: 'ours' });
  assert.deepEqual(reached(), [
    { type: 'switch_session', sessionPath: join(directory, 'sessions/1_ours.jsonl') },
    { type: 'extension_ui_response', cancelled: true },
    { type: 'compact' },
  ]);
});
