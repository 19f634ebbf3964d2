/* global probe */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { servePortal } from '../../scripts/serve.js';

/** Longer than the tick of the elements' clock, so that one that still ran would be seen. */
const WATCH_MS = 1200;
/** What the engine's caches may add. It is less than the text of the events alone. */
const HEAP_SLACK = 1_000_000;

const server = await servePortal(0, process.env.AGENT_CHAT_DIST);
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));

/** Runs in the page before the script. It notes what is scheduled and drawn, and offers a synthetic backend. */
function instrument() {
  const pending = new Map();
  const activity = [];
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    const [schedule, cancel] = [window[start], window[stop]];
    window[start] = (callback, wait, ...rest) => {
      const run = (...args) => {
        if (start !== 'setInterval') pending.delete(start + id);
        activity.push(start);
        callback(...args);
      };
      const id = schedule(run, wait, ...rest);
      pending.set(start + id, { start, wait });
      return id;
    };
    window[stop] = (id) => (pending.delete(start + id), cancel(id));
  }

  function* roots(root) {
    yield root;
    for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) yield* roots(shadowRoot);
  }
  const animations = () =>
    [...roots(document)].flatMap((root) => root.getAnimations()).filter(({ playState }) => playState === 'running');

  window.probe = {
    pending: () => [...pending.values()],
    isQuiet: () => !animations().length && ![...pending.values()].some(({ wait }) => !(wait > 5000)),
    elements: () => [...roots(document)].flatMap(({ host }) => host ?? []),
    watch() {
      const observer = new MutationObserver(([{ target }]) => activity.push(`change in ${target.nodeName}`));
      for (const root of roots(document))
        observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      activity.length = 0;
    },
    activity: () => [...activity, ...animations().map(({ animationName }) => `animation ${animationName}`)],

    mount(tag, settings = { adapter: { async send() {}, async loadSession() {} } }) {
      const element = Object.assign(document.createElement(tag), settings);
      if (tag === 'agent-launcher') element.open = true;
      return document.body.appendChild(element);
    },
    /** A run with every common card. Its thought comes in `tokens` events. */
    run({ dispatch }, id, { tokens = 2, ends = true } = {}) {
      const inAnswer = (type, partId, fields) => dispatch({ type, messageId: `answer-${id}`, partId, ...fields });
      const parts = [{ id: 'text', type: 'text', text: `Prompt ${id}` }];
      dispatch({ type: 'message.update', messageId: `prompt-${id}`, role: 'user', parts });
      dispatch({ type: 'run.start' });
      for (let token = 0; token < tokens; token++) inAnswer('reasoning.delta', 'thought', { delta: `word ${token} ` });
      dispatch({ type: 'todos.update', todos: [{ id: '1', content: 'Build', status: 'in_progress' }] });
      inAnswer('tool.update', 'call', { name: 'bash', status: 'running', input: { command: 'make' } });
      inAnswer('subagent.update', undefined, { id: `child-${id}`, status: 'completed', prompt: 'Look around' });
      inAnswer('text.delta', 'text', { delta: `**Done.** Answer ${id}.` });
      if (ends) dispatch({ type: 'run.end', status: 'completed' });
    },
  };
}

/** Each page's requests under way. A view that is still loading has yet to draw. */
const loading = new WeakMap();

async function openPage(t) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  t.after(() => page.close());
  page.setDefaultTimeout(20_000);
  loading.set(page, new Set());
  page.on('request', (request) => loading.get(page).add(request));
  page.on('requestfinished', (request) => loading.get(page).delete(request));
  await page.addInitScript(instrument);
  const body = '<!doctype html><script type="module" src="/assets/agent-chat/agent-chat.js"></script>';
  await page.route(`${origin}/`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(origin);
  return page;
}

/** Polls from outside, since Playwright's own waiting would use the page's timers. */
async function until(page, condition, message) {
  for (let tries = 0; tries < 200; tries++) {
    if (await page.evaluate(condition)) return;
    await page.waitForTimeout(50);
  }
  assert.fail(`${message}: ${JSON.stringify(await page.evaluate(() => [probe.pending(), probe.activity().at(-1)]))}`);
}

async function comeToRest(page) {
  for (let calm = 0; calm < 3; calm = loading.get(page).size ? 0 : calm + 1) {
    await page.waitForTimeout(100);
    await until(page, () => probe.isQuiet(), 'The page never came to rest');
  }
}

test('at rest', { concurrency: true }, async (t) => {
  const idle = (tag) =>
    t.test(`<${tag}> draws nothing and runs no timer after a run`, async (t) => {
      const page = await openPage(t);
      await page.evaluate((tag) => probe.run((window.shown = probe.mount(tag)).controller, 1, { ends: false }), tag);
      for (const text of ['make', 'Build', 'Look around', 'Answer 1.']) await page.getByText(text).first().waitFor();
      assert.equal(await page.evaluate(() => probe.isQuiet()), false, 'The probe sees a run under way.');
      await page.evaluate(() => window.shown.controller.dispatch({ type: 'run.end', status: 'completed' }));
      await page.getByText('Completed ·').first().waitFor();
      await comeToRest(page);
      await page.evaluate(() => probe.watch());
      await page.waitForTimeout(WATCH_MS);
      assert.deepEqual(await page.evaluate(() => [...probe.activity(), ...probe.pending()]), []);
    });

  const connected = t.test('a console that holds a connection has only its watchdog', async (t) => {
    const page = await openPage(t);
    await page.evaluate(() => {
      const hello = new TextEncoder().encode('data: {"type":"server.connected","properties":{}}\n\n');
      const events = () => new ReadableStream({ start: (stream) => stream.enqueue(hello) });
      window.fetch = async (url) =>
        /\/event\b/.test(url)
          ? new Response(events(), { headers: { 'content-type': 'text/event-stream' } })
          : Response.json(/status|provider|config/.test(url) ? {} : []);
      probe.mount('agent-console', { protocol: 'opencode', endpoint: '/agent' });
    });
    await page.locator('.link.online').waitFor();
    await until(page, () => probe.pending().some(({ wait }) => wait > 5000), 'No watchdog was set');
    await comeToRest(page);
    await page.evaluate(() => probe.watch());
    await page.waitForTimeout(WATCH_MS);
    assert.deepEqual(await page.evaluate(() => probe.activity()), []);
    assert.equal(await page.evaluate(() => probe.pending().length), 1);
  });

  await Promise.all([idle('agent-chat'), idle('agent-console'), connected]);
});

test('after 200,000 events and 100 mounts and removals, all is collected and the heap is as before', async (t) => {
  const page = await openPage(t);
  const cdp = await page.context().newCDPSession(page);

  /** Every other element goes in the middle of a run. */
  const cycle = (mounts, tokens) =>
    page.evaluate(
      async ({ mounts, tokens }) => {
        window.references = [];
        for (let turn = 0; turn < mounts; turn++) {
          const element = probe.mount(['agent-chat', 'agent-console', 'agent-launcher'][turn % 3]);
          const { controller } = element;
          probe.run(controller, 1, { tokens: 2 });
          probe.run(controller, 2, { tokens, ends: turn % 2 === 0 });
          const isDrawn = () => probe.elements().some(({ localName: tag }) => tag === 'agent-subagent-card');
          do await new Promise(requestAnimationFrame);
          while (!isDrawn());
          const held = [controller, controller.state.current.get(), ...probe.elements()];
          window.references.push(...held.map((target) => new WeakRef(target)));
          element.remove();
        }
      },
      { mounts, tokens },
    );

  async function measure() {
    await until(page, () => !probe.pending().length, 'A timer outlived its element');
    const survivors = () =>
      window.references.flatMap((each) => each.deref()?.localName ?? each.deref()?.constructor.name ?? []);
    let alive;
    // The browser itself holds what it last drew until it draws again.
    for (let tries = 0; tries < 5 && alive?.length !== 0; tries++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.requestGC();
      alive = await page.evaluate(survivors);
    }
    await page.evaluate(() => delete window.references);
    await page.requestGC();
    const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    return { alive, nodes, jsEventListeners, heap: (await cdp.send('Runtime.getHeapUsage')).usedSize };
  }

  // The baseline has the code and templates, which stay.
  await cycle(6, 2000);
  const before = await measure();
  await cycle(100, 2000);
  const now = await measure();
  t.diagnostic(`The heap went from ${before.heap} to ${now.heap} bytes.`);
  assert.deepEqual(now.alive, []);
  assert.ok(now.nodes <= before.nodes, `${now.nodes} nodes, from ${before.nodes}`);
  assert.ok(now.jsEventListeners <= before.jsEventListeners, `${now.jsEventListeners} listeners`);
  assert.ok(now.heap - before.heap < HEAP_SLACK);
});
