import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SCRIPTS } from './hostile/server.js';
import { demo, onPortal, visit } from './hostile/visit.js';

const echoing = (tag, attributes = '') => `<${tag} protocol="ag-ui" endpoint="/echo" ${attributes}></${tag}>`;
const inModal = (body) =>
  `<button id="open" data-toggle="modal" data-target="#modal">Open</button>
  </div><div><div id="modal" class="modal" role="dialog" tabindex="-1"><div class="modal-dialog modal-lg">
  <div class="modal-content">${body}</div></div></div>`;

/** Runs in the page: all of it that is the portal's. */
function portalState() {
  const styleOf = (element) => {
    const style = getComputedStyle(element);
    return [...style].map((name) => `${name}:${style.getPropertyValue(name)}`).join();
  };
  const copy = document.documentElement.cloneNode(true);
  copy.querySelector('.clipped').replaceChildren();
  const builtIns = [window, document, Object, Array, Promise, Element, Node, EventTarget, History, window.Prism];
  // Lit keeps its version and metadata in globals that every copy shares.
  const isLits = (name) => /^(lit[A-Z]|reactiveElement|__playwright)/.test(name);
  return {
    dom: copy.outerHTML,
    styles: [...document.querySelectorAll('html, body, a, pre, code, .clipped')].map(styleOf),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    globals: builtIns
      .flatMap((owner) => Object.getOwnPropertyNames(owner.prototype ?? owner))
      .filter((name) => !isLits(name)),
    functions: [fetch, setTimeout, addEventListener, history.pushState, window.Prism.highlight].map(String),
    grammars: Object.keys(window.Prism.languages),
    place: [location.href, history.length, document.cookie, scrollY],
  };
}

/** Runs in the page: how each element in our shadow roots looks. */
function ourLooks() {
  const names = `color font letter-spacing word-spacing text-align text-indent text-shadow text-transform white-space
    word-break list-style cursor user-select background-color border-top-style`.split(/\s+/);
  const looks = new Set();
  const walk = (root) => {
    for (const element of root.querySelectorAll('*')) {
      const style = getComputedStyle(element);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const box = element.localName === 'slot' ? (element.parentElement ?? root.host) : element;
      const isSeen = box.checkVisibility() && box.getBoundingClientRect().width > 1;
      if (isSeen && (hasText || element.matches('textarea, li')))
        for (const name of names)
          if (name !== 'list-style' || style.display === 'list-item')
            looks.add(`${root.host.localName} ${element.localName} ${name}: ${style.getPropertyValue(name)}`);
      if (element.shadowRoot) walk(element.shadowRoot);
    }
  };
  for (const host of document.querySelectorAll('.clipped > *')) walk(host.shadowRoot);
  return [...looks].sort();
}

onPortal(
  'the portal is as it was after a chat, a broken diagram and a launcher have run in it',
  { body: echoing('agent-chat') + demo('agent-launcher'), late: true },
  async ({ page, say, see, button, press }) => {
    await see('Inbox 0');
    const before = await page.evaluate(portalState);
    await page.evaluate(async ([first, second]) => {
      const script = await import(first);
      await import(second);
      script.registerFenceRenderer('mermaid', () => Promise.reject(new Error('Parse error')));
    }, SCRIPTS);
    await say('code\n\n```mermaid\ngraph TD; A-->\n```\n\n```rust\nfn main() {}\n```');
    await see('graph TD; A-->', page.locator('agent-markdown').last());
    await page.locator('agent-markdown .keyword').first().waitFor();
    await button('Open chat').click();
    await say('markdown', page.locator('agent-launcher'));
    await see('Completed ·', page.locator('agent-launcher'));
    await press('Escape');
    assert.deepEqual(await page.evaluate(portalState), before);

    await page.locator('portal-badge').evaluate((badge) => (badge.count = 3));
    await see('Inbox 3');
    await page.locator('#before').focus();
    await press('g');
    assert.ok((await page.evaluate(() => window.shortcuts)).includes('g'), 'its shortcuts still work');
  },
);

const everything = demo('agent-console') + demo('agent-launcher', 'open');

onPortal('global CSS and a 10 px root change nothing of our look', { body: everything }, async (hostile) => {
  const plain = await visit({ body: everything, plain: true });
  const [got, expected] = await Promise.all(
    [hostile, plain].map(async ({ page, say, see }) => {
      const launcher = page.locator('agent-launcher');
      await say('markdown', launcher);
      await see('Completed ·', launcher);
      await launcher.locator('math').first().waitFor();
      await launcher.locator('.keyword').first().waitFor();
      return page.evaluate(ourLooks);
    }),
  );
  await plain.page.close();
  assert.equal(await hostile.page.evaluate(() => getComputedStyle(document.documentElement).fontSize), '10px');
  assert.deepEqual(
    got.filter((look) => !expected.includes(look)),
    [],
  );
});

onPortal(
  'with the script included twice, two chats on different backends keep apart on plain HTTP',
  { body: `${demo('agent-console')}</div><div>${echoing('agent-chat', 'id="second"')}` },
  async ({ page, say, see, button, press }) => {
    assert.deepEqual(
      await page.evaluate(() => [isSecureContext, navigator.clipboard, crypto.randomUUID, crypto.subtle]),
      [false, undefined, undefined, undefined],
    );
    const [first, second] = [page.locator('agent-console'), page.locator('#second')];
    await say('question', first);
    await second.locator('textarea').pressSequentially('git log a/b');
    await press('Enter');
    await see('Echo: git log a/b', second);
    await first.getByRole('textbox', { name: 'Your own answer' }).pressSequentially('g/');
    assert.deepEqual(await page.evaluate(() => window.shortcuts), []);

    await second.locator('agent-message').last().hover();
    await button('Copy answer', second).click();
    await see('Copied', second);
    await second.locator('textarea').press('ControlOrMeta+v');
    assert.equal(await second.locator('textarea').inputValue(), 'Echo: git log a/b');

    await page.reload();
    await see('Echo: git log a/b', second);
    await see('Release settings', first);
    assert.equal(await first.getByText('git log').count(), 0);
    assert.equal(await second.getByText('Release settings').count(), 0);
  },
);

onPortal(
  'every pane opens under named Trusted Types policies',
  // The portal's own Lit takes the name `lit-html` too.
  { body: demo('agent-console'), policies: "default lit-html dompurify 'allow-duplicates'" },
  async ({ page, say, see, button }) => {
    await say('Fix the total');
    await button('Allow').click();
    await see('Completed ·');
    await page.locator('agent-console').evaluate(({ controller }) =>
      controller.dispatch({
        type: 'text.set',
        messageId: 'm',
        partId: 'p',
        text: '<details open><summary>Raw</summary></details>',
      }),
    );
    await see('Raw', page.locator('summary'));
    for (const [tab, tag, text] of [
      ['Trace', 'agent-trace', 'Model call'],
      ['Tasks', 'agent-task-panel', 'Run the whole test suite'],
      ['Files', 'agent-changes', 'total.ts'],
    ]) {
      await page.getByRole('tab', { name: tab }).click();
      await see(text, page.locator(tag));
    }
    await page.locator('agent-files').getByText('fix.md').first().click();
    await see('fix.md', page.locator('agent-file-preview'));
    assert.equal(await page.locator('style').count(), 0);
  },
);

onPortal(
  'in a Bootstrap modal the traps do not fight, and Escape closes the inner dialog first',
  { body: inModal(demo('agent-console')) + echoing('agent-launcher') },
  async ({ page, press, see, button, focusIsOn }) => {
    const modal = page.locator('#modal');
    await page.locator('#open').click();
    await page.locator('#after').evaluate((link) => link.focus());
    await focusIsOn('#modal');

    await modal.locator('textarea').click();
    await press('Control+k');
    await focusIsOn('dialog input');
    await page.keyboard.type('g/');
    assert.equal(await page.evaluate(() => window.focused().value), 'g/');
    await press('Escape');
    await focusIsOn('textarea');
    assert.ok(await modal.isVisible());

    await button('Open chat').click();
    await page.locator('agent-launcher textarea:focus').waitFor();
    await page.keyboard.type('above');
    await press('Enter');
    await see('Echo: above');
    await press('Escape');
    await button('Open chat').waitFor();
    assert.ok(await modal.isVisible());

    await modal.locator('textarea').press('Escape');
    await modal.waitFor({ state: 'hidden' });
  },
);

onPortal(
  'the launcher and the menus escape a transformed, clipped ancestor',
  { body: demo('agent-launcher') },
  async ({ page, button, see }) => {
    await page.locator('.clipped').evaluate((ancestor) => (ancestor.style.height = '10px'));
    const { x, y, width, height } = await button('Open chat').boundingBox();
    assert.deepEqual([x + width, y + height], [1080, 780]);
    await button('Open chat').click();
    await page.locator('agent-model-picker button').first().click();
    const option = page.getByRole('option').last();
    const [name] = (await option.innerText()).split('\n');
    await option.click();
    await see(name, page.locator('agent-model-picker button'));
  },
);

test('the stated browser floor excludes engines with no lookbehind', () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  assert.ok(Number(/Safari\s+([\d.]+)/.exec(readme)[1]) >= 16.4, 'lookbehind came with Safari 16.4');
});
