import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { entries, openCanvas, openPage, origin, readJson } from './catalog.js';

const styleOf = (locator, name) =>
  locator.evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), name);

test('the toolbar’s switches reach an overview, and its controls reach the element and the snippet', async () => {
  const { page, faults } = await openPage(`${origin}/?path=/docs/input-composer--overview`);
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const composer = canvas.locator('agent-composer').first();
  await composer.getByRole('textbox').waitFor();
  const pick = async (title, option) => {
    await page
      .getByRole('button', { name: new RegExp(`^${title}`) })
      .first()
      .click();
    await page.getByRole('option', { name: option }).click();
  };
  await pick('Theme (?!builder)', 'Dark');
  await pick('Preset', 'Bubbles');
  await pick('Direction', 'Right to left');
  await pick('Width', '320 px');
  await pick('Language ', '简体中文');
  await composer.getByRole('button', { name: '发送' }).waitFor();
  assert.equal(await styleOf(composer, 'color-scheme'), 'dark');
  assert.equal(await styleOf(composer, 'direction'), 'rtl');
  assert.equal(await styleOf(composer, 'width'), '320px');
  const [token] = /--agent-[\w-]+(?=:)/.exec(readFileSync('src/theme/presets/bubbles.css', 'utf8'));
  assert.notEqual(await styleOf(composer, token), '');

  await canvas.getByRole('textbox', { name: 'placeholder' }).fill('Ask about an order');
  await composer.getByPlaceholder('Ask about an order').waitFor();
  await canvas.locator('.snippet').getByText('Ask about an order').waitFor();
  assert.deepEqual(faults, []);
});

test('every backend has a player, which says whether its run is synthetic', async () => {
  const { page, show } = await openCanvas();
  const protocols = [];
  for (const story of entries.filter(({ title }) => title.endsWith('Recorded runs'))) {
    await show(story);
    await page.locator('agent-message').first().waitFor();
    protocols.push(await page.locator('catalog-player').evaluate(({ protocol }) => protocol));
    assert.equal(await page.locator('.origin').textContent(), /synthetic/.test(story.name) ? 'Synthetic' : 'Recorded');
  }
  assert.deepEqual(protocols.sort(), readdirSync('test/recordings').sort());
});

test('a recording rewinds, steps, plays and pauses', async () => {
  const { page, show, faults } = await openCanvas();
  await show({ id: 'backends-recorded-runs--ai-sdk' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const position = async () => Number(await page.getByRole('slider', { name: 'Frame' }).inputValue());
  const length = readFileSync('test/recordings/ai-sdk/tool-call.jsonl', 'utf8').trim().split('\n').length;
  await page.getByText(`${length} / ${length}`).waitFor();

  await press('Rewind');
  await page.getByText(`0 / ${length}`, { exact: true }).waitFor();
  assert.equal(await page.locator('agent-message').count(), 0);
  await press('Step');
  assert.equal(await position(), 1);
  await press('Play');
  await press('Pause');
  await page.clock.runFor(5000);
  assert.equal(await position(), 2);
  await press('Play');
  await page.clock.runFor(length * 1000);
  assert.equal(await position(), length);
  await page.clock.resume();
  await page.locator('agent-skill-card').first().waitFor();
  assert.deepEqual(faults, []);
});

test('the theme builder previews a theme, finds poor contrast, and writes CSS that gives the same colours', async () => {
  const { page, show, faults } = await openCanvas();
  await show({ id: 'theming-theme-builder--theme-builder' });
  const link = page.getByRole('link', { name: 'the pricing rules' });
  const before = await styleOf(link, 'color');
  await page.getByText('Every pair meets WCAG AA').waitFor();

  await page.getByLabel('Accent', { exact: true }).fill('#7c3aed');
  await page.getByLabel('Text, light', { exact: true }).fill('#777777');
  // The well-known near miss on white.
  assert.match(await page.getByRole('row', { name: /^Text [\d.]/ }).innerText(), /4\.47\s+fails/);
  const previewed = await styleOf(link, 'color');
  assert.notEqual(previewed, before);

  const css = await page.locator('code', { hasText: ':root' }).textContent();
  await page.getByRole('button', { name: 'Reset' }).click();
  assert.equal(await styleOf(link, 'color'), before);
  await page.addStyleTag({ content: css });
  assert.equal(await styleOf(link, 'color'), previewed);
  assert.equal(await styleOf(page.locator('agent-chat'), 'color'), 'rgb(119, 119, 119)');
  assert.deepEqual(faults, []);
});

test('the token reference has every token of the manual and the manifest', async () => {
  const { page, show } = await openCanvas();
  await show({ id: 'theming-tokens--overview', type: 'docs' });
  const listed = await page.locator('.reference td:first-child').allTextContents();
  const manual = readFileSync('docs/theming.md', 'utf8').match(/(?<=^\| `)--agent-[\w-]+/gm) ?? [];
  const manifest = readJson('custom-elements.json').modules.flatMap(({ declarations }) =>
    declarations.flatMap(({ cssProperties = [] }) => cssProperties.map(({ name }) => name)),
  );
  assert.ok(manual.includes('--agent-color-accent'));
  assert.deepEqual(listed, [...manual, ...manifest]);
});
