import { chunksOf } from '../harness/corpus.js';
import { atMost } from '../harness/report.js';
import { timed } from '../harness/tasks.js';
import { callEvents, conversation, repeat, runStart, textMessage, toolCall } from '../traffic/runs.js';

const LONG_TASK_MS = 50;
const FRAME_MS = 16.7;
const FRAMES = 40;
const TENFOLD = 'script, tenfold';

const sizes = { script: 'features.html', [TENFOLD]: 'features.html' };
const sizesAndPackage = { ...sizes, package: 'features-package.html' };

const play = (page, events, text) =>
  page.evaluate((json) => window.bench.play(JSON.parse(json)), JSON.stringify({ frames: [events], text }));

async function once(page, act, options) {
  const { cpu, longest } = await timed(page, act, options);
  return { cpu, 'longest task': longest };
}

async function streamed(page, options) {
  const { cpu, longest } = await timed(page, 'play', options);
  return { 'cpu per frame': cpu / options.frames.length, 'longest task': longest };
}

function targets({ [TENFOLD]: tenfold, ...usual }) {
  const withinBudget = Object.entries(usual).flatMap(([contender, figures]) =>
    Object.entries(figures).flatMap(([name, value]) => {
      const limit = name.startsWith('longest') ? LONG_TASK_MS : name === 'cpu per frame' && FRAME_MS;
      return limit ? atMost(`${contender}, ${name}`, value, limit) : [];
    }),
  );
  const linear = Object.keys(tenfold)
    .filter((name) => name.startsWith('cpu'))
    .map((name) => atMost(`tenfold / usual, ${name}`, tenfold[name] / usual.script[name], 10));
  return [...withinBudget, ...linear];
}

/** A scenario in a whole console. `measure` gets the `scale` of its input. */
const feature = (name, measure, contenders = sizes) => ({
  name: `Console: ${name}`,
  contenders,
  async measure({ page, url, corpus, contender }) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(url);
    return measure({ page, corpus, scale: contender === TENFOLD ? 10 : 1 });
  },
  targets,
});

/** A run opens from history with all but its last calls, and those then come live, an event a frame. */
const toolCalls = (name, homeOf) =>
  feature(
    `1,000 tool calls, ${name}`,
    async ({ page, corpus, scale }) => {
      const calls = repeat(1000 * scale, (index) => toolCall(corpus, index));
      const live = calls.splice(-FRAMES / 2);
      const messages = [textMessage('prompt', 'user', 'Go on')];
      for (const call of calls) {
        if (messages.at(-1).id !== homeOf(call)) messages.push({ id: homeOf(call), role: 'assistant', parts: [] });
        messages.at(-1).parts.push(call);
      }
      // Cards whose code has yet to load would be drawn over many tasks.
      await openConversation(page, corpus, 2);
      await page.evaluate(() => window.bench.openSession({ id: 'long', text: '' }));
      const opening = [{ type: 'history', messages }, { type: 'run.start' }];
      const history = await timed(page, 'play', { frames: [opening], text: calls.at(-1).title });
      const events = [
        ...live.flatMap((call) => callEvents(homeOf(call), call)),
        { type: 'run.end', status: 'completed' },
      ];
      return {
        ...(await streamed(page, { frames: events.map((event) => [event]), text: live.at(-1).title })),
        'cpu from history': history.cpu,
        'longest from history': history.longest,
        'longest in a theme change': (await timed(page, 'setTheme', 'dark')).longest,
      };
    },
    sizesAndPackage,
  );

const deltas = (type, text, fields) =>
  chunksOf(text, FRAMES).map((delta) => ({ type, messageId: 'answer', partId: 'prose', delta, ...fields }));

async function subagents({ page, corpus, scale }) {
  const ids = repeat(20 * scale, (index) => `child-${index}`);
  const update = (id, fields) => ({ type: 'subagent.update', messageId: 'answer', id, ...fields });
  const starts = ids.flatMap((id) => [
    update(id, { status: 'running', prompt: corpus.paragraph(2) }),
    { type: 'run.start', sessionId: id },
  ]);
  const streams = ids.map((id) => deltas('text.delta', corpus.paragraph(12), { sessionId: id }));
  const frames = repeat(FRAMES, (frame) =>
    ids.flatMap((id, child) => [streams[child][frame], update(id, { activity: `Part ${frame}.` })]),
  );
  await play(page, runStart(), 'Go on');
  return streamed(page, { frames: [starts, ...frames], text: `Part ${FRAMES - 1}.` });
}

/** The last 4 KB of a thought come live, and then the answer folds it. */
async function thinking({ page, corpus, scale }) {
  const thought = (bytes) => repeat(bytes / 250, () => corpus.paragraph(4)).join('\n\n');
  const [first] = deltas('reasoning.delta', '');
  await play(page, [...runStart(), { ...first, delta: `${thought(50_000 * scale)}\n\nSo far.\n\n` }], 'So far.');
  const answer = { type: 'text.delta', messageId: 'answer', partId: 'text', delta: 'Decided.' };
  const events = [...deltas('reasoning.delta', thought(4000)), answer];
  return streamed(page, { frames: events.map((event) => [event]), text: 'Decided.' });
}

/** Each frame has a key and a chunk, so a frame's cost is that from a key to its paint. */
async function typing({ page, corpus, scale }) {
  await play(page, runStart(conversation(corpus, 190 * scale)), 'Go on');
  const frames = deltas('text.delta', `${corpus.answer(2000)}\n\nLastword`).map((event) => [event]);
  const keys = corpus.paragraph(3).slice(0, FRAMES);
  const figures = await streamed(page, { frames, keys, text: 'Lastword' });
  if ((await page.locator('textarea').inputValue()) !== keys) throw new Error('The composer lost keys.');
  return figures;
}

/** Shows a conversation, and gives the words that end it. */
async function openConversation(page, corpus, length) {
  const text = `Answer ${length - 1}.`;
  await play(page, [{ type: 'history', messages: conversation(corpus, length) }], text);
  return text;
}

// At 200 messages the list still mounts every row, which is its dearest case.
async function switching({ page, corpus, scale }) {
  const length = 200 * scale - 2;
  await play(page, [{ type: 'history', sessionId: 'other', messages: conversation(corpus, length) }], '');
  await openConversation(page, corpus, 200 * scale);
  const { longest } = await timed(page, 'setTheme', 'dark');
  const figures = await once(page, 'openSession', { id: 'other', text: `Answer ${length - 1}.` });
  return { ...figures, 'longest in a theme change': longest };
}

async function searchAndExport({ page, corpus, scale }) {
  const text = await openConversation(page, corpus, 2000 * scale);
  return {
    ...(await once(page, 'search', 'Answer 1001.')),
    'longest in a Markdown export': (await timed(page, 'export', { format: 'markdown', text })).longest,
    'longest in a JSON export': (await timed(page, 'export', { format: 'json', text })).longest,
  };
}

export default [
  toolCalls('in one message', () => 'answer'),
  toolCalls('one to a message', ({ id }) => `answer-${id}`),
  feature('20 subagents at once', subagents),
  feature('a thought of 50 KB', thinking),
  feature('typing while an answer streams under 190 messages', typing),
  feature('theme change and session switch, 200 messages', switching),
  feature('search and export, 2,000 messages', searchAndExport),
];
