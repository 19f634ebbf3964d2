import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { differences } from '../test/markdown/specs/differences.js';
import { chromiumOptions } from './browser.js';
import { trimMarked } from './trim-marked.js';

// Streams every example of the CommonMark and GFM specs in Chromium, and holds the result to the spec's HTML.
const folder = new URL('../../shared/markdown-specs/', import.meta.url);
const files = { commonmark: 'commonmark.0.31.2.json', gfm: 'gfm.0.29.json' };

if (!existsSync(folder)) {
  console.log(`Skipped: the spec examples are not at ${fileURLToPath(folder)}.`);
  process.exit(0);
}

const examples = Object.entries(files).flatMap(([spec, file]) =>
  JSON.parse(readFileSync(new URL(file, folder), 'utf8')).map((example) => ({ ...example, spec })),
);

async function runExamples(browser, plugins) {
  const entry = fileURLToPath(new URL('../test/markdown/specs/run-examples.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    mode: 'script',
    logLevel: 'error',
    plugins,
    build: { write: false, target: 'es2022', lib: { entry, formats: ['iife'], name: 'specs' } },
  });
  const page = await browser.newPage();
  await page.setContent('<!doctype html>');
  await page.addScriptTag({ content: output[0].code });
  return page.evaluate((examples) => window.specs.runExamples(examples), examples);
}

const browser = await chromium.launch(chromiumOptions());
const [results, untrimmed] = await Promise.all([runExamples(browser, [trimMarked()]), runExamples(browser, [])]);
await browser.close();

let failures = 0;
let matching = 0;
const counts = new Map(differences.map((difference) => [difference, 0]));

for (const [index, example] of examples.entries()) {
  const { streamed, whole, actual, expected } = results[index];
  const difference = differences.find((entry) => entry[example.spec]?.includes(example.example));
  const fail = (problem, ...details) => {
    failures++;
    console.error(`${example.spec} ${example.example} (${example.section}): ${problem}`);
    for (const detail of [example.markdown, ...details]) console.error(`  ${JSON.stringify(detail)}`);
  };
  if (streamed !== whole) fail('streamed and whole differ', streamed, whole);
  else if (whole !== untrimmed[index].whole) fail('trimming marked changes it', whole, untrimmed[index].whole);
  else if (actual === expected && difference) fail('matches the spec, but is listed as a difference');
  else if (actual === expected) matching++;
  else if (difference) counts.set(difference, counts.get(difference) + 1);
  else fail('differs from the spec', actual, expected);
}

console.log(`${matching} of ${examples.length} examples match the spec. Deliberate differences:`);
for (const [{ kind, reason }, count] of counts) console.log(`${String(count).padStart(4)}  ${kind}: ${reason}`);
if (failures) console.error(`${failures} failed.`);
process.exitCode = failures ? 1 : 0;
