import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, afterEach, before, describe, it } from 'node:test';
import { io } from 'socket.io-client';
import { openChat, startBrowser } from './harness/browser.js';

const FOLDER = 'examples/netaclaw-gateway';
const TOKEN = 'token-of-the-live-test';
const children = [];

/** Runs the example as `npm start` does, on its scripted model. */
async function startGateway(env) {
  const child = spawn(process.execPath, ['main.js'], { cwd: FOLDER, env: { PORT: '0', GATEWAY_TOKEN: TOKEN, ...env } });
  children.push(child);
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  return /http:\S+\d/.exec(output)?.[0] ?? Promise.reject(new Error(output));
}

const fetchApi = (url, route, init) =>
  fetch(`${url}/api/${route}`, { ...init, headers: { authorization: `Bearer ${TOKEN}`, ...init?.headers } });

async function connect(url, options) {
  const socket = io(url, { transports: ['websocket'], auth: { token: TOKEN }, reconnection: false, ...options });
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return socket;
}

/** Sends a prompt, and gives the frames of its run. */
function converse(socket, fields) {
  const frames = [];
  return new Promise((resolve) => {
    socket.off('message').on('message', (frame) => {
      frames.push(frame);
      if (frame.type === 'done' || frame.type === 'error') resolve(frames);
    });
    socket.emit('message', { type: 'chat', ...fields });
  });
}

describe('the example NetaClaw gateway', () => {
  let url, browser, chat;

  async function signIn(token = TOKEN) {
    await chat.page.getByLabel('Token').fill(token);
    await chat.page.keyboard.press('Enter');
  }

  async function reload() {
    await chat.page.reload();
    await signIn();
  }

  const controller = (use, argument) => chat.page.locator('agent-chat').evaluate(use, argument);
  const view = async () =>
    (await chat.transcript()).messages.map(({ parts, usage }) => [
      usage,
      parts.map(({ type, text, name, status, output }) => [type, text ?? name, status, output]),
    ]);

  before(async () => {
    execFileSync(process.execPath, ['scripts/install.js', FOLDER], { stdio: 'inherit' });
    url = await startGateway();
    browser = await startBrowser();
    chat = await openChat(browser, url);
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(async () => {
    children.forEach((child) => child.kill());
    await browser?.close();
  });

  it('shows thinking, todos, skills and usage, and the same after a reload', async () => {
    await signIn('wrong');
    await chat.sees('That token is wrong.', 'form');
    await signIn();
    await chat.send('Primes below 100');
    await chat.sees('or the word');
    await chat.idle();
    const live = await view();
    assert.deepEqual(
      live[1][1].map(([type, name]) => (type === 'tool' ? name : type)),
      ['reasoning', 'todo', 'text', 'count_primes', 'count_primes', 'reasoning', 'todo', 'text'],
    );
    assert.equal(live[1][0].calls, 4);

    await reload();
    await chat.sees('Below 200 there are 46 primes.');
    await chat.sees('2/2', 'agent-todo-card');
    await chat.page.locator('agent-thinking-block').getByRole('button').first().click();
    await chat.sees('A plan comes first.', 'agent-thinking-block');
    assert.deepEqual(await view(), live);
    const { context, stored } = await controller(({ controller }) => ({
      context: controller.state.current.get().context.get(),
      stored: JSON.stringify([{ ...sessionStorage }, { ...localStorage }, location.href, document.cookie]),
    }));
    assert.ok(context.used > 0 && context.used < live[1][0].input && context.max === 1e6 && !context.estimated);
    assert.ok(!stored.includes(TOKEN));
  });

  it('catches up with a run that a reload interrupts', async () => {
    await chat.send('Now 1000');
    await chat.sees('below 1000 and 2000', 'agent-todo-card');
    await reload();
    await chat.sees('Below 2000 there are 303 primes.');
    await chat.idle();
    const caughtUp = await view();
    await reload();
    await chat.sees('Below 2000 there are 303 primes.');
    assert.deepEqual([caughtUp.length, caughtUp], [4, await view()]);
  });

  it('stops, fails in the words of the model, and takes a thinking level', async () => {
    const outcome = async () => (await chat.transcript()).messages.at(-1).outcome;
    await chat.send('Now 5000');
    await chat.button('Stop').click();
    await chat.idle();
    assert.equal(await outcome(), 'cancelled');
    await chat.send('Please fail');
    await chat.sees('The scripted model was asked to fail.');
    await chat.idle();
    await controller(({ controller }) => controller.send({ text: 'Now 10', thinkingLevel: 'off' }));
    await chat.sees('Below 20 there are 8 primes.');
    await chat.idle();
    assert.ok((await view()).at(-1)[1].every(([type]) => type !== 'reasoning'));
    assert.equal((await (await fetchApi(url, 'sessions')).json())[0].thinkLevel, 'off');
  });

  it('lists, renames and deletes sessions', async () => {
    const titles = async () => (await (await fetchApi(url, 'sessions')).json()).map(({ title }) => title);
    assert.ok(await controller(({ controller }) => controller.renameSession(controller.sessionId, 'Sieve')));
    assert.deepEqual(await titles(), ['Sieve']);
    assert.ok(await controller(({ controller }) => controller.deleteSession(controller.sessionId)));
    assert.deepEqual(await titles(), []);
  });

  it('refuses a wrong token, another origin and bad commands', async () => {
    const foreign = { origin: 'http://127.0.0.1:1' };
    assert.equal((await fetch(`${url}/api/sessions`)).status, 401);
    assert.equal((await fetchApi(url, 'sessions', { headers: foreign })).status, 403);
    await assert.rejects(connect(url, { auth: {} }), /Wrong token/);
    await assert.rejects(connect(url, { extraHeaders: foreign }), /websocket error/);
    const socket = await connect(url);
    const replies = await Promise.all(
      [
        null,
        { type: 'toString' },
        { type: 'chat', content: 7 },
        { type: 'chat', content: 'a', sessionId: '__proto__' },
        { type: 'set_thinking_level', data: { level: 'ultra' } },
      ].map((command) => socket.emitWithAck('message', command)),
    ).finally(() => socket.close());
    assert.ok(replies.every(({ error }) => error));
    await assert.rejects(startGateway({ MODEL: 'gpt-5.5' }), /Set OPENAI_API_KEY/);
  });

  for (const PROVIDER of ['openai', 'deepseek']) {
    it(`runs through the SDK path for ${PROVIDER}, with thinking and without`, async () => {
      const socket = await connect(await startGateway({ PROVIDER }));
      const said = (frames, wanted) => frames.map(({ type, data }) => (type === wanted ? data.text : '')).join('');
      try {
        const first = await converse(socket, { content: '100' });
        const { sessionId, usage } = first.at(-1);
        assert.match(said(first, 'thinking_delta'), /A plan comes first/);
        assert.match(said(first, 'token'), /\*\*25\*\*/);
        assert.equal(usage.apiCalls, 4);
        const second = await converse(socket, { content: '10', sessionId, agentId: 'quick' });
        assert.equal(said(second, 'thinking_delta'), '');
        assert.match(said(second, 'token'), /\*\*8\*\*/);
      } finally {
        socket.close();
      }
    });
  }

  it("builds parameters of the SDKs' own types", () => {
    const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023'.split(' ');
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, `${FOLDER}/sdk-types.ts`], {
      stdio: 'inherit',
    });
  });
});
