import assert from 'node:assert/strict';
import { demo, onPortal } from './hostile/visit.js';

/** Runs in the page: the name of the focused element, and whether anything shows that it has the focus. */
function focusStop() {
  const element = window.focused();
  const ringed = [element, element.parentElement, element.closest('[part=box]'), element.shadowRoot?.firstElementChild];
  const look = () =>
    ringed
      .filter(Boolean)
      .map((node) => getComputedStyle(node))
      .map(({ outline, borderColor, boxShadow }) => [outline, borderColor, boxShadow])
      .join();
  const isShown = element.checkVisibility({ opacityProperty: true });
  const withFocus = look();
  element.blur();
  const isMarked = look() !== withFocus;
  element.focus();
  return { name: element.ariaLabel ?? element.textContent.trim().replace(/\s+/g, ' '), isSeen: isShown && isMarked };
}

/** Presses `key` until `name` has the focus, which must show at each stop. */
async function tabTo({ page, press }, name, key = 'Tab') {
  const stops = [];
  while (stops.length < 80) {
    await press(key);
    const stop = await page.evaluate(focusStop);
    stops.push(stop.name);
    if (stop.name === name) return stops;
    assert.ok(stop.isSeen, `no visible focus on "${stop.name}"`);
  }
  assert.fail(`never reached "${name}" through ${stops.join(', ')}`);
}

onPortal('a chat works by keyboard alone, and focus is never lost', { body: demo('agent-chat') }, async (user) => {
  const { page, press, see, focusIsOn } = user;
  await page.locator('textarea').waitFor();
  await page.locator('#before').focus();
  await tabTo(user, 'Message');
  await page.keyboard.type('go\n');
  await focusIsOn('agent-approval-panel');
  await page.locator('agent-approval-panel .primary[aria-disabled=false]').waitFor();
  await tabTo(user, 'Allow');
  await press('Enter');
  await focusIsOn('textarea');
  await see('Completed ·');

  await page.keyboard.type('question\n');
  await see('Where should it go first?');
  await tabTo(user, 'Cancel', 'Shift+Tab');
  await press('Enter');
  await focusIsOn('textarea');
  await see('You cancelled');

  await page.keyboard.type('error\n');
  await see('still unavailable', page.locator('agent-notices'));
  await tabTo(user, 'Dismiss', 'Shift+Tab');
  await press('Enter');
  await focusIsOn('textarea');

  assert.ok((await tabTo(user, 'Home', 'Shift+Tab')).includes('Copy answer'));
});

onPortal('a launcher works by keyboard alone', { body: demo('agent-launcher') }, async (user) => {
  const { page, press, see, button, focusIsOn } = user;
  await button('Open chat').waitFor();
  await page.locator('#before').focus();
  await tabTo(user, 'Open chat');
  await press('Enter');
  await focusIsOn('textarea');
  await page.keyboard.type('markdown\n');
  await see('Completed ·');
  await tabTo(user, 'Close chat', 'Shift+Tab');
  await press('Space');
  await focusIsOn('[part=button][aria-expanded=false]');

  await press('Enter');
  await focusIsOn('textarea');
  await page.getByRole('button', { name: 'Completed ·' }).focus();
  await page.getByRole('tooltip').waitFor();
  await press('Escape');
  await page.getByRole('tooltip').waitFor({ state: 'detached' });
  await press('Escape');
  await focusIsOn('[part=button][aria-expanded=false]');
});

onPortal(
  'a launcher works by touch on a phone, right to left, with targets of 24 px',
  {
    body: demo('agent-launcher', 'dir="rtl"'),
    device: { hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } },
    plain: true,
  },
  async ({ page, button, see }) => {
    assert.equal((await button('Open chat').boundingBox()).x, 20);
    await button('Open chat').tap();
    await page.locator('textarea').fill('go');
    await button('Send').tap();
    await button('Allow').tap();
    await see('Completed ·');
    await button('Copy answer').last().tap();
    await see('Copied');
    const small = await page
      .locator('button:visible')
      .evaluateAll((buttons) =>
        buttons
          .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 24)
          .map((button) => button.ariaLabel ?? button.textContent.trim()),
      );
    assert.deepEqual(small, []);
    await button('Close chat', page.getByRole('dialog')).tap();
    await button('Open chat').waitFor();
  },
);

onPortal(
  'a short conversation prints whole, and the launcher does not print',
  { body: demo('agent-chat') + demo('agent-launcher') },
  async ({ page, say, see, button }) => {
    const overflow = () => page.getByRole('log').evaluate((log) => log.scrollHeight - log.clientHeight);
    await say('markdown');
    await see('Completed ·');
    await button('Open chat').waitFor();
    assert.ok((await overflow()) > 0);
    await page.emulateMedia({ media: 'print' });
    assert.equal(await overflow(), 0);
    assert.equal(await button('Open chat').count(), 0);
  },
);

onPortal(
  'focus and frames show under forced colours',
  { body: demo('agent-launcher', 'open'), device: { forcedColors: 'active' } },
  async (user) => {
    await user.say('go');
    await user.focusIsOn('agent-approval-panel');
    await tabTo(user, 'Stop');
    const isFramed = (box) => {
      const { borderTopWidth, borderTopColor, backgroundColor } = getComputedStyle(box);
      return borderTopWidth !== '0px' && borderTopColor !== backgroundColor;
    };
    for (const selector of ['.corner > [part=button]', 'dialog[part=panel]', '[part=box]', '[part=command]'])
      assert.ok(await user.page.locator(selector).last().evaluate(isFramed), selector);
  },
);
