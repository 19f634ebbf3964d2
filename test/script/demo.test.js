import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { servePortal } from '../../scripts/serve.js';

const server = await servePortal(0, process.env.AGENT_CHAT_DIST);
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));

/** A test of a portal page, which fails on a CSP violation, a console error or a request to another origin. */
const onPage = (name, path, act, { locale = 'en-US', broken } = {}) =>
  test(name, async () => {
    const page = await browser.newPage({ locale });
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && !broken && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()),
    );
    if (broken) await page.route(broken, (route) => route.abort());
    const response = await page.goto(origin + path);
    assert.match(response.headers()['content-security-policy'], /require-trusted-types-for/);
    const say = async (text) => {
      await page.locator('textarea').fill(text);
      await page.keyboard.press('Enter');
    };
    const button = (label) => page.getByRole('button', { name: label, exact: true });
    const see = (text) => page.getByText(text).first().waitFor();
    await act({ page, say, button, see });
    await page.close();
    assert.deepEqual(faults, []);
  });

const transcript = (page) => page.locator('agent-chat').evaluate((chat) => chat.controller.transcript());

onPage(
  'the first page is the console, with every pane alive and restored by a reload',
  '/',
  async ({ page, say, button, see }) => {
    const tab = (name) => page.getByRole('tab', { name });
    await say('Fix the checkout total');
    await tab('Trace').click();
    await page.locator('agent-trace').getByText('cartTotal').waitFor();
    await button('Review').click();
    await button('Allow').click();
    await see('all 3 tests pass');
    await tab('Tasks').click();
    await page.locator('agent-task-panel').getByText('Run the whole test suite').first().waitFor();
    await page.keyboard.press('Control+k');
    await page.keyboard.type('files');
    await page.keyboard.press('Enter');
    await page.locator('agent-changes').getByText('total.ts').first().waitFor();
    await page.locator('agent-files').getByText('fix.md').first().click();
    await page.locator('agent-file-preview').getByText('fix.md').first().waitFor();
    await page.reload();
    await page.locator('agent-file-preview').getByText('fix.md').first().waitFor();
    assert.equal(await tab('Files').getAttribute('aria-selected'), 'true');
    await page.locator('agent-session-list').getByText('Fix the checkout total').first().waitFor();

    await button('Commands').click();
    const saving = page.waitForEvent('download');
    await page.getByRole('option', { name: 'Export as JSON' }).click();
    const exported = await (await saving).path();
    const sessionId = () => page.locator('agent-console').evaluate(({ controller }) => controller.sessionId);
    const original = await sessionId();
    await button('Commands').click();
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('option', { name: 'Import a session' }).click();
    await (await choosing).setFiles(exported);
    await page.waitForFunction((id) => document.querySelector('agent-console').controller.sessionId !== id, original);
    await see('all 3 tests pass');
  },
);

onPage(
  'the launcher fetches its backend only when opened, and keeps its badge',
  '/launcher.html',
  async ({ page, say, button, see }) => {
    const hasBackend = () => page.locator('agent-launcher').evaluate(({ controller }) => controller.can('send'));
    await button('Open chat').waitFor();
    assert.equal(await hasBackend(), false);
    await button('Open chat').click();
    await say('go');
    await page.keyboard.press('Escape');
    await see('The agent needs you');
    await page.reload();
    await see('The agent needs you');
    await button('Open chat').click();
    await button('Allow').click();
    await page.keyboard.press('Escape');
    await see('1 unread');
  },
);

onPage('the tour survives reloads, and an allowed command runs', '/chat.html', async ({ page, say, button, see }) => {
  await say('tidy the <b>shop</b>');
  await see('scripted demo');
  await button('Allow').waitFor();
  await page.reload();
  await see('2 subagents');
  await button('Allow').click();
  await see('all 3 tests pass');
  await see('Completed ·');
  await see('3/3');
  await page.locator('textarea').fill('a draft');
  const before = await transcript(page);
  await page.reload();
  await see('all 3 tests pass');
  assert.deepEqual(await transcript(page), before);
  assert.equal(await page.locator('textarea').inputValue(), 'a draft');
});

onPage(
  'the hand-made layout shows the six cards in Chinese, and a denied command does not run',
  '/cards.html',
  async ({ page, say, button, see }) => {
    await say('修复总价');
    await button('拒绝').waitFor();
    for (const card of ['thinking-block', 'todo-card', 'skill-card', 'token-stats', 'subagent-card']) {
      assert.ok(await page.locator(`aside > agent-${card}`).isVisible(), card);
    }
    await button('拒绝').click();
    await see('测试没有运行');
  },
  { locale: 'zh-CN' },
);

onPage('Stop ends the run and its subagents', '/chat.html', async ({ page, say, button, see }) => {
  await say('go');
  await see('2 subagents');
  await button('Stop').click();
  await see('Stopped ·');
  const stopped = await transcript(page);
  await page.waitForTimeout(600);
  assert.deepEqual(await transcript(page), stopped);
  assert.doesNotMatch(JSON.stringify(stopped), /"running"|"streaming":true/);
});

onPage('every card of the other scenes opens under the CSP', '/chat.html', async ({ page, say, see }) => {
  await say('markdown');
  await see('Completed · 1 turn · 1 step');
  await page.locator('math').first().waitFor();
  await say('tools');
  await see('Completed · 1 turn · 2 steps');
  const closed = page.locator('[part=header][aria-expanded=false]');
  while (await closed.count()) await closed.first().click();
  await see('compiled src/module-400.ts');
  await page.getByRole('img', { name: 'q4.png' }).waitFor();
});

onPage(
  'a card whose chunk does not load leaves readable text',
  '/chat.html',
  async ({ say, see }) => {
    await say('go');
    await see('Find where the total is computed · completed');
    await see('Reload the page to try again.');
  },
  { broken: /todo-card/ },
);

onPage(
  'the script has the names of the package, can load twice, and works in a shadow root',
  '/chat.html',
  async ({ page, see }) => {
    const names = await page.evaluate(async () => {
      const script = await import('/assets/agent-chat/agent-chat.js?again');
      if (script.AgentTodoCard !== customElements.get('agent-todo-card')) throw new Error('The code ran twice.');
      const card = Object.assign(document.createElement('agent-todo-card'), {
        todos: [{ id: '1', content: 'Made later', status: 'pending' }],
      });
      document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(card);
      return Object.keys(script);
    });
    await see('Made later');
    const exported = Object.keys(await import('agent-chat-elements'));
    assert.deepEqual(names, exported);
  },
);

onPage('a chat that is removed mid-run leaves no timer, and is collected', '/chat.html', async ({ page }) => {
  await page.evaluate(() => {
    const chat = Object.assign(document.createElement('agent-chat'), { protocol: 'demo', id: 'second' });
    document.body.append(chat);
    window.references = [chat, chat.controller].map((target) => new WeakRef(target));
    chat.controller.send('go');
  });
  await page.waitForFunction(() => window.references[1].deref().state.sessions.ids.length > 1);
  await page.evaluate(() => window.references[0].deref().remove());
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.timers = 0;
    window.setTimeout = (...args) => (window.timers++, setTimeout(...args));
  });
  await page.waitForTimeout(1200);
  await page.requestGC();
  assert.deepEqual(
    await page.evaluate(() => [window.timers, ...window.references.map((reference) => !!reference.deref())]),
    [0, false, false],
  );
});
