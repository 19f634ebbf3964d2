import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { servePortal } from '../../scripts/serve.js';
import { themedConversation } from '../support/themed-conversation.js';

const server = await servePortal(0, process.env.AGENT_CHAT_DIST);
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));

/** A dark chat that is too short for its conversation. */
async function openChat(media) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.locator('textarea').waitFor();
  await page.evaluate((events) => {
    const chat = Object.assign(document.createElement('agent-chat'), { theme: 'dark', adapter: { async send() {} } });
    chat.style.height = '300px';
    document.body.replaceChildren(chat);
    return chat.updateComplete.then(() => events.forEach(chat.controller.dispatch));
  }, themedConversation);
  await page.locator('[part=code-header] button').first().waitFor();
  await page.emulateMedia(media);
  const style = (selector, name) =>
    page.locator(selector).evaluate((element, property) => getComputedStyle(element)[property], name);
  return { page, style };
}

test('prints the whole conversation, dark on white, without controls', async () => {
  const { page, style } = await openChat({ media: 'print' });
  assert.equal(await page.locator('[part=scroller]').evaluate((each) => each.scrollHeight - each.clientHeight), 0);
  assert.ok(await page.getByText('It is right now.').isVisible());
  assert.equal(await style('[part=prompt]', 'color'), 'rgb(27, 31, 39)');
  assert.equal(await page.locator('textarea:visible, .icon-button:visible').count(), 0);
});

test('keeps bubbles, dots and focus visible in forced colours', async () => {
  const { page, style } = await openChat({ forcedColors: 'active' });
  for (const selector of ['[part=prompt]', '[part=dot]']) {
    assert.notEqual(await style(selector, 'borderTopWidth'), '0px');
    assert.equal(await style(selector, 'borderTopColor'), await style(selector, 'color'));
  }
  await page.locator('textarea').focus();
  assert.equal(await style('agent-composer [part=box]', 'outlineStyle'), 'solid');
});
