import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversation } from './inert/conversation.js';
import { listen, openTab } from './inert/page.js';

const plain = { text: (name) => `«${name}»`, address: () => 'data:,' };
const transcript = (page) => page.evaluate(() => JSON.stringify(window.controller.transcript()));

test('odd ids are ordinary ids, also after a reload and an import', async (context) => {
  const odd = { answer: '__proto__', prompt: 'constructor', child: '__proto__', twin: 'a/b:c', other: '', call: '' };
  const id = (name) =>
    odd[name] ?? { read: '__proto__', edit: 'constructor', task: '', form: '' }[name] ?? `${name}:/]:current`;
  const { catalog, events, requests } = conversation({ ...plain, id });
  const { page, faults, mount, emit, explore } = await openTab(context);
  await mount(catalog);
  await emit([{ type: 'session.adopt', id: 'constructor' }, ...events, ...requests]);
  await emit([{ type: 'text.set', sessionId: '', messageId: '', partId: 'text', text: 'Nameless' }]);
  await page.evaluate(() => window.controller.openSession(''));
  assert.match(await transcript(page), /Nameless/);
  await page.evaluate(() => window.controller.openSession('constructor'));
  const before = JSON.parse(await transcript(page));

  await page.reload();
  await mount(catalog);
  assert.deepEqual(JSON.parse(await transcript(page)), before);
  assert.match(await page.evaluate(() => JSON.stringify(window.controller.transcript(''))), /Nameless/);
  assert.match((await explore()).text, /«approval\.command»/);
  await page.evaluate(async () => window.controller.import(await window.controller.export()));
  assert.match(await page.evaluate(() => window.controller.export()), /«child\.text»/);
  assert.deepEqual(faults, []);
});

test('statuses and kinds may be unknown, and named like the members of Object', async (context) => {
  const { catalog, events, requests } = conversation({ ...plain, word: () => 'constructor' });
  const { page, faults, mount, emit, explore } = await openTab(context);
  await mount(catalog);
  await emit([...events, ...requests]);
  assert.match((await explore()).text, /«answer\.text»/);
  assert.match(await page.evaluate(() => window.controller.export({ format: 'markdown' })), /«answer\.text»/);
  assert.deepEqual(faults, []);
});

test('stored choices of the wrong type break no element', async (context) => {
  const { catalog, events, requests } = conversation(plain);
  const { page, faults, mount, emit, explore } = await openTab(context);
  await mount(catalog);
  await emit([...events, ...requests]);
  await explore();
  for (const wrong of [7, [null]]) {
    await page.reload();
    await page.evaluate((wrong) => {
      const more = [
        'files',
        'choices',
        'trace:folded',
        'edit:prompt',
        'form:form',
        'launcher:read',
        'console:sidebar-width',
      ];
      const spoil = (entries) => [...entries.map(([name]) => name), ...more].map((name) => [name, wrong]);
      for (const [key, text] of Object.entries(sessionStorage)) {
        const record = JSON.parse(text);
        if (record.kind === 'preferences') record.data = spoil(record.data);
        else if (record.data.memory) record.data.memory = spoil(record.data.memory);
        sessionStorage.setItem(key, JSON.stringify(record));
      }
    }, wrong);
    await mount(catalog);
    assert.match((await explore()).text, /«answer\.text»/);
  }
  assert.deepEqual(faults, []);
});

test('a credential goes to the endpoint alone, even one that quotes it or redirects', async (context) => {
  const SECRET = 'synthetic-credential';
  const [received, strayed] = [[], []];
  const elsewhere = await listen((request, response) => response.end(void strayed.push(request.url)));
  const endpoint = await listen(({ method, url, headers }, response) => {
    response
      .setHeader('access-control-allow-origin', '*')
      .setHeader('access-control-allow-headers', 'x-key, content-type');
    if (method === 'OPTIONS') return response.end();
    const turn = received.push([url, headers['x-key']]);
    if (turn === 1) return response.writeHead(401).end(`Refused ${headers['x-key']}`);
    if (turn === 2) return response.writeHead(307, { location: elsewhere }).end();
    const frames = [
      { type: 'RUN_STARTED' },
      { type: 'TEXT_MESSAGE_CHUNK', messageId: 'a', delta: 'Hi' },
      { type: 'RUN_FINISHED' },
    ];
    response.setHeader('content-type', 'text/event-stream');
    response.end(frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join(''));
  });
  const { page } = await openTab(context);
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  const traces = await page.evaluate(
    async ([endpoint, secret]) => {
      const settings = { protocol: 'ag-ui', endpoint, headers: { 'x-key': secret }, token: secret };
      const chat = document.body.appendChild(Object.assign(document.createElement('agent-chat'), settings));
      const errors = [];
      chat.addEventListener('agent-error', ({ detail }) => errors.push(detail));
      for (const prompt of ['one', 'two', 'three']) await chat.controller.send(prompt);
      const exports = [await chat.controller.export(), await chat.controller.export({ format: 'markdown' })];
      dispatchEvent(new Event('pagehide'));
      return { errors, exports, stored: { ...sessionStorage }, page: [location.href, chat.outerHTML] };
    },
    [endpoint, SECRET],
  );
  assert.deepEqual({ received, strayed }, { received: Array(3).fill(['/', SECRET]), strayed: [] });
  assert.match(traces.errors[0].message, /Refused/);
  assert.match(JSON.stringify(traces.stored), /three/);
  assert.ok(!JSON.stringify([traces, logged]).includes(SECRET));
});
