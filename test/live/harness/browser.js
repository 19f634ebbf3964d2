import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../../scripts/browser.js';

export const startBrowser = () => chromium.launch(chromiumOptions());

/** Opens a chat page in a new tab, and returns what a user does there. `faults` gathers exceptions and violations. */
export async function openChat(browser, url) {
  // Tall, so that the list keeps every row mounted.
  const page = await browser.newPage({ viewport: { width: 900, height: 2400 } });
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.exposeFunction('reportViolation', (violation) => faults.push(violation));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      globalThis.reportViolation(`${violatedDirective}: ${blockedURI}`),
    ),
  );
  await page.goto(url);

  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const composer = page.getByRole('textbox', { name: 'Message', exact: true });
  return {
    page,
    faults,
    button,
    composer,
    /** Waits until an element with this tag shows this text. */
    sees: (text, tag = 'agent-chat') => page.locator(tag).getByText(text).filter({ visible: true }).first().waitFor(),
    async send(text) {
      await composer.fill(text);
      await button('Send').click();
    },
    /** Playwright's click waits out the `aria-disabled` that guards a new request. */
    decide: (name) => button(name, page.locator('agent-approval-panel')).click(),
    async idle() {
      await composer.waitFor();
      await button('Stop').waitFor({ state: 'hidden' });
    },
    transcript: () => page.locator('agent-chat').evaluate((chat) => chat.controller.transcript()),
  };
}
