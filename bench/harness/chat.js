import { measureStream } from './measure.js';

/** The last word of a history. */
export const MARKER = 'Endmarker';

/** Opens a whole chat, and gives the time until its last message is painted. */
export async function openWith(page, url, messages) {
  await page.goto(url);
  await page.evaluate((json) => window.bench.prepare(JSON.parse(json)), JSON.stringify(messages));
  await page.waitForTimeout(300);
  return page.evaluate((marker) => window.bench.open(marker), messages.length ? MARKER : undefined);
}

/** Measures an answer as it streams into an open chat, which must follow it. */
export async function streamAnswer(page, text) {
  await page.evaluate(() => window.bench.ask('Go on'));
  await page.waitForTimeout(500);
  const figures = await measureStream(page, `${text}\n\nLastword`);
  if (!(await page.evaluate(() => window.bench.isOnScreen('Lastword'))))
    throw new Error(`${page.url()} did not follow the stream.`);
  return figures;
}
