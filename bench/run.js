import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../scripts/browser.js';
import { createCorpus } from './harness/corpus.js';
import { print, summarise } from './harness/report.js';
import { buildPages, serve } from './harness/site.js';

const usage = `npm run bench -- [options]
  --seed <number>       Seed of the corpus (1)
  --rounds <number>     Runs of each contender; the median is reported (3)
  --filter <pattern>    Only scenarios whose name matches
  --only <pattern>      Only contenders whose name matches
  --script <folder>     Where agent-chat.js is (dist/cdn)
  --package <folder>    Where the package's index.js is (dist)`;

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    filter: { type: 'string', default: '' },
    only: { type: 'string', default: '' },
    script: { type: 'string', default: fileURLToPath(new URL('../dist/cdn', import.meta.url)) },
    package: { type: 'string', default: fileURLToPath(new URL('../dist', import.meta.url)) },
    help: { type: 'boolean' },
  },
});

function stop(message, code = 1) {
  console.log(message);
  process.exit(code);
}

/**
 * Each file in `scenarios/` exports a list of these by default:
 * - `name`: for the report and `--filter`.
 * - `contenders`: a name for each page of `pages/` that takes part.
 * - `measure({ page, url, corpus, contender })`: opens `url` in a fresh page and returns an object of numbers.
 * - `inNode`: there is no page, and `measure({ corpus, contender, load })` imports the package's entries with `load`.
 * - `targets(figures)`: from the medians by contender, a list of `atMost` and `atLeast`.
 */
async function loadScenarios() {
  const folder = new URL('scenarios/', import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
  return modules.flatMap((module) => module.default).filter(({ name }) => new RegExp(options.filter, 'i').test(name));
}

const load = (entry) => import(pathToFileURL(resolve(options.package, entry)));

async function measureOnce(browser, origin, scenario, contender) {
  const corpus = createCorpus(Number(options.seed));
  if (scenario.inNode) return scenario.measure({ corpus, contender, load });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const url = `${origin}/${scenario.contenders[contender]}`;
  const figures = await scenario.measure({ page, url, corpus, contender });
  await page.close();
  if (errors.length) throw new AggregateError(errors, `${contender} threw in "${scenario.name}".`);
  return figures;
}

/** Contenders take turns, and another goes first each round, so that the machine's drift falls on all alike. */
async function run(browser, origin, scenario) {
  const everyone = Object.keys(scenario.contenders);
  const names = everyone.filter((name) => new RegExp(options.only, 'i').test(name));
  const rounds = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const turn of names.keys()) {
      const name = names[(turn + round) % names.length];
      rounds[name].push(await measureOnce(browser, origin, scenario, name));
    }
  }
  const figures = Object.fromEntries(names.map((name) => [name, summarise(rounds[name])]));
  if (names.length) print(scenario.name, figures, names.length === everyone.length ? scenario.targets(figures) : []);
}

if (options.help) stop(usage, 0);
if (!Number.isInteger(Number(options.seed)) || !(Number(options.rounds) >= 1)) stop(usage);
if (!existsSync(join(options.script, 'agent-chat.js')))
  stop(`No agent-chat.js in ${options.script}. Run npm run build.`);
const scenarios = await loadScenarios();
if (!scenarios.length) stop(`No scenario matches "${options.filter}".`);

const needsPages = scenarios.some(({ inNode }) => !inNode);
if (needsPages) await buildPages();
const site = needsPages ? await serve(resolve(options.script)) : undefined;
const browser = needsPages ? await chromium.launch(chromiumOptions()) : undefined;
try {
  const engine = browser ? `Chromium ${browser.version()}` : `Node ${process.version}`;
  console.log(`${engine}, ${cpus().length} × ${cpus()[0].model}`);
  console.log(`Seed ${options.seed}, median of ${options.rounds}. Times are milliseconds of main-thread CPU.`);
  for (const scenario of scenarios) await run(browser, site?.origin, scenario);
} finally {
  await browser?.close();
  site?.close();
}
