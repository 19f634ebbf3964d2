import { existsSync, readdirSync } from 'node:fs';
import { chunksOf } from '../harness/corpus.js';
import { atMost } from '../harness/report.js';

/** What a linear cost may grow by at ten times the size, for the larger heap. */
const MOST_GROWTH = 2;

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const say = (text) => ({ chunks: chunksOf(text, Math.ceil(text.length / 16)) });
const call = (id, output, count = 1) => ({ id, command: `make ${id}`, chunks: chunksOf(output, count) });
const turn = (corpus, steps) => ({ prompt: corpus.paragraph(1), steps });

/**
 * Synthetic conversations. A turn is `{ prompt, steps }`. A step is text, `{ chunks }`, or a shell command,
 * `{ id, command, chunks }`, whose chunks are its output.
 */
const workloads = {
  'long answer': (corpus, scale) => [turn(corpus, [say(corpus.answer(8000 * scale))])],
  'long output': (corpus, scale) => [
    turn(corpus, [call('call_0', corpus.code(200 * scale), 200 * scale), say(corpus.paragraph(1))]),
  ],
  'many tools': (corpus, scale) => [
    turn(corpus, repeat(100 * scale, (n) => [call(`call_${n}`, corpus.code(3)), say(corpus.paragraph(1))]).flat()),
  ],
  'many messages': (corpus, scale) => repeat(20 * scale, () => turn(corpus, [say(corpus.paragraph(4))])),
};

/** About the length of a value's JSON, without writing it. */
function sizeOf(value) {
  if (typeof value === 'string') return value.length + 2;
  if (!value || typeof value !== 'object') return 4;
  return Object.entries(value).reduce((sum, [key, inner]) => sum + key.length + 4 + sizeOf(inner), 2);
}

function expectShown({ messages }, turns) {
  const parts = messages.flatMap(({ role, parts }) => (role === 'assistant' ? parts : []));
  const steps = turns.flatMap(({ steps }) => steps);
  const letters = (texts) => texts.join('').replace(/\s/g, '');
  const said = letters(parts.map(({ type, text }) => (type === 'text' ? text : '')));
  const calls = parts.filter(({ type, status }) => type === 'tool' && status === 'completed');
  if (said !== letters(steps.flatMap(({ id, chunks }) => (id ? [] : chunks)))) throw new Error('Text was lost.');
  if (calls.length !== steps.filter(({ id }) => id).length) throw new Error('A tool call did not complete.');
}

/** The CPU seconds that each of `works` takes. They take turns, and the faster of two runs counts, as the warm one. */
async function secondsOf(...works) {
  const best = works.map(() => Infinity);
  for (const [index, work] of [...works.entries(), ...works.entries()]) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    best[index] = Math.min(best[index], (user + system) / 1e6);
  }
  return best;
}

/**
 * Plays the usual size ten times, and ten times the size once. Growth is by the byte, which is also by the event
 * unless the protocol repeats what it has sent.
 */
async function compare(corpus, workload, encode, play) {
  const turns = [1, 10].map((scale) => workloads[workload](corpus, scale));
  const [usual, large] = turns.map(encode);
  for (const [index, frames] of [usual, large].entries()) expectShown((await play(frames)).transcript(), turns[index]);
  const [tenfold, once] = await secondsOf(
    () => Promise.all(repeat(10, () => play(usual))),
    () => play(large),
  );
  return {
    'events a second': (10 * usual.length) / tenfold,
    'at ten times': large.length / once,
    growth: once / sizeOf(large) / (tenfold / 10 / sizeOf(usual)),
  };
}

const scenario = (name, encode, loadPlayer) => ({
  name: `Events: ${name}`,
  inNode: true,
  contenders: workloads,
  measure: async ({ corpus, contender, load }) => compare(corpus, contender, encode, await loadPlayer(load)),
  targets: (figures) =>
    Object.entries(figures).map(([workload, { growth }]) => atMost(`${workload}, growth of cost`, growth, MOST_GROWTH)),
});

/** The controller's own events. */
const toEvents = (turns) =>
  turns.flatMap(({ prompt, steps }, n) => [
    { type: 'message.update', messageId: `u${n}`, role: 'user', parts: [{ id: 't', type: 'text', text: prompt }] },
    { type: 'run.start' },
    ...steps.flatMap(({ id, command, chunks }, index) => {
      const place = { messageId: `a${n}`, partId: `${index}` };
      if (!id) return chunks.map((delta) => ({ type: 'text.delta', ...place, delta }));
      const updates = [
        { name: 'bash', status: 'running', input: { command } },
        ...chunks.map((outputDelta) => ({ outputDelta })),
        { status: 'completed' },
      ];
      return updates.map((update) => ({ type: 'tool.update', ...place, ...update }));
    }),
    { type: 'run.end', status: 'completed' },
  ]);

async function loadController(load) {
  const { AgentController } = await load('controllers/agent-controller.js');
  return (events) => {
    const controller = new AgentController();
    for (const event of events) controller.dispatch(event);
    return controller;
  };
}

const longSession = {
  name: 'Events: 200,000 through the bare controller',
  inNode: true,
  contenders: { ours: null },
  async measure({ corpus, load }) {
    const play = await loadController(load);
    const exchange = (n) => turn(corpus, [call(`call_${n}`, corpus.code(20), 20), say(corpus.paragraph(30))]);
    const events = toEvents(repeat(2000, exchange)).slice(0, 200_000);
    const tenth = events.slice(0, events.length / 10);
    const [usual, whole] = await secondsOf(
      () => repeat(10, () => play(tenth)),
      () => play(events),
    );
    return {
      events: events.length,
      cpu: whole * 1000,
      'events a second': events.length / whole,
      growth: whole / usual,
    };
  },
  targets: ({ ours }) => [atMost('growth of cost', ours.growth, MOST_GROWTH)],
};

/** A protocol's file in `traffic/` exports by default a function from turns to a recording. */
const protocols = readdirSync(new URL('../../src/adapters/', import.meta.url));
const adapters = protocols.flatMap((protocol) => {
  const traffic = new URL(`../traffic/${protocol}.js`, import.meta.url);
  const loadReplay = async (load) => (await load('testing/index.js')).replay.bind(null, protocol);
  return existsSync(traffic) ? import(traffic).then((module) => scenario(protocol, module.default, loadReplay)) : [];
});

export default [
  scenario('the bare controller', toEvents, loadController),
  longSession,
  ...(await Promise.all(adapters)),
];
