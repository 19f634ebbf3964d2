import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../../scripts/browser.js';
import { HOST, startPortal } from './server.js';

const portal = await startPortal();
const launch = chromiumOptions();
const browser = await chromium.launch({
  ...launch,
  args: [...launch.args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
});
after(() => Promise.all([browser.close(), portal.stop()]));

export const demo = (tag, attributes = '') => `<${tag} protocol="demo" options='{"speed":100}' ${attributes}></${tag}>`;

/** Opens a page of the portal, and gives what a user does there. `faults` gathers errors and CSP violations. */
export async function visit({ device, ...options }) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, reducedMotion: 'reduce', ...device });
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.addInitScript(() => {
    window.focused = (root = document) =>
      root.activeElement?.shadowRoot?.activeElement
        ? window.focused(root.activeElement.shadowRoot)
        : root.activeElement;
  });
  await page.goto(portal.addressOf(options));
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  return {
    page,
    faults,
    button,
    press: (key) => page.keyboard.press(key),
    see: (text, within = page) => within.getByText(text).filter({ visible: true }).first().waitFor(),
    focusIsOn: (selector) => page.waitForFunction((selector) => window.focused().matches(selector), selector),
    async say(text, within = page) {
      await within.locator('textarea').first().fill(text);
      await page.keyboard.press('Enter');
    },
  };
}

/** A test on a page of the portal, which also fails on any error or violation there. */
export const onPortal = (name, options, act) =>
  test(name, async (context) => {
    const user = await visit(options);
    context.after(() => user.page.close());
    await act(user);
    assert.deepEqual(user.faults, []);
  });
