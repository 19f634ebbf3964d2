import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import manifest from '../../package.json' with { type: 'json' };
import { allowButton, finishTour, send, serve, visit } from './pages.js';
import { install, run, tarball, temporaryFolder } from './project.js';

const EXAMPLES = ['react', 'vue', 'angular'];

/** Builds an example on the tarball. Its type check takes in our fixtures, where each wrong type must be an error. */
async function buildExample(name) {
  const folder = temporaryFolder(`examples/${name}`);
  const fixtures = `test/package/fixtures/${name}`;
  if (existsSync(fixtures)) cpSync(fixtures, join(folder, 'src'), { recursive: true });
  await install(`agent-chat-elements@file:${tarball}`, folder, '--ignore-scripts');
  await run('npm run build', folder);
  return folder;
}

async function surviveRenders(page) {
  const chat = page.locator('agent-chat');
  const draft = chat.locator('textarea');
  const scroller = chat.locator('[part~=scroller]').first();
  let ticket = '';
  async function renderHost() {
    const options = await chat.evaluateHandle(({ options }) => options);
    await page.getByLabel('Ticket').press('End');
    await page.keyboard.press('7');
    await page.getByText(`Close ticket ${(ticket += '7')}`).waitFor();
    assert.ok(await chat.evaluate(({ options }, old) => options !== old, options), 'the host passes a fresh object');
  }
  const snapshot = async () => ({
    messages: await chat.evaluate(({ controller }) => controller.transcript().messages),
    draft: await draft.inputValue(),
    scrollTop: await scroller.evaluate(({ scrollTop }) => scrollTop),
  });

  await chat.getByRole('button', { name: 'Fix the checkout total' }).waitFor();
  await send(page, 'Fix the total');
  await page.getByText('Last prompt: Fix the total').waitFor();
  await draft.fill('Half a thought');
  const firstMessage = await chat.locator('agent-message').first().elementHandle();

  // The tour streams until it asks for an approval, and only an unbroken run gets that far.
  do await renderHost();
  while (!(await allowButton(page).isVisible()) && ticket.length < 500);

  await scroller.hover();
  await page.mouse.wheel(0, -10_000);
  await page.waitForFunction((element) => element.scrollTop === 0, await scroller.elementHandle());
  await page.mouse.wheel(0, 30);
  await page.waitForFunction((element) => element.scrollTop === 30, await scroller.elementHandle());
  const before = await snapshot();
  await renderHost();
  await renderHost();
  assert.deepEqual(await snapshot(), { ...before, draft: 'Half a thought', scrollTop: 30 });
  assert.ok(await firstMessage.evaluate(({ isConnected }) => isConnected));

  await finishTour(page);
}

for (const name of EXAMPLES) {
  test(`${name}: types hold, and renders keep the messages, draft, scroll position and stream`, async () => {
    const folder = await buildExample(name);
    await visit(await serve({ folder: join(folder, 'dist') }), surviveRenders);
  });
}

test("the examples' lockfiles know the package's dependencies, and no registry", () => {
  for (const name of EXAMPLES) {
    const { packages } = JSON.parse(readFileSync(`examples/${name}/package-lock.json`, 'utf8'));
    assert.deepEqual(packages[`node_modules/${manifest.name}`].dependencies, manifest.dependencies, name);
    assert.deepEqual(
      Object.values(packages).flatMap(({ resolved }) => resolved ?? []),
      ['file:../..'],
    );
  }
});
