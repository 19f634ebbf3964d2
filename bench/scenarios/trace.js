import { createRandom } from '../harness/random.js';
import { atMost } from '../harness/report.js';
import { timed } from '../harness/tasks.js';

const SUBAGENTS = 9;
const ANSWERS_EACH = 50;
const OWN_ANSWERS = 41;

/**
 * A synthetic run of just over 1,000 spans. Each answer is a model call and one step: 1 turn, 9 answers that start a subagent
 * of 50 answers, and 41 more.
 */
function syntheticRun() {
  const { pick } = createRandom(1000);
  let [now, count] = [Date.UTC(2026, 0, 1), 0];
  const tick = () => (now += pick([40, 250, 900, 2400]));
  const tool = () => ({
    id: `call${++count}`,
    type: 'tool',
    name: pick(['read', 'bash', 'grep']),
    status: count % 40 ? 'completed' : 'error',
    input: { path: `src/file-${count}.ts` },
    output: `line of file ${count}\n`.repeat(20),
  });
  const answer = (step) => {
    const [createdAt, startedAt] = [tick(), tick()];
    const part = { ...step(), startedAt, endedAt: tick() };
    const usage = { input: 9000, output: 200 };
    return { id: `answer-${part.id}`, role: 'assistant', createdAt, completedAt: now, usage, parts: [part] };
  };
  const answers = (length, step) => Array.from({ length }, () => answer(step));
  const children = [];
  const subagent = () => {
    const id = `subagent${children.length}`;
    children.push({ type: 'history', sessionId: id, messages: answers(ANSWERS_EACH, tool) });
    return { id, type: 'subagent', status: 'completed', title: `Review part ${children.length}` };
  };
  const prompt = { id: 'ask', role: 'user', createdAt: now, parts: [{ id: 'text', type: 'text', text: 'Review it' }] };
  const messages = [prompt, ...answers(SUBAGENTS, subagent), ...answers(OWN_ANSWERS, tool)];
  return { events: [{ type: 'history', messages }, ...children], last: `file-${count}.ts` };
}

export default [
  {
    name: 'Trace: open and browse 1,000 spans',
    contenders: { ours: 'trace.html' },
    async measure({ page, url }) {
      const { events, last } = syntheticRun();
      await page.goto(url);
      await page.evaluate((events) => window.bench.load(events), events);
      const opening = await timed(page, 'open', { first: 'file-1.ts' });
      const browsing = await timed(page, 'browse', { last });
      return {
        cpu: opening.cpu,
        'longest task': opening.longest,
        'shown after (clock)': opening.result,
        'longest task, browsing': browsing.longest,
      };
    },
    targets: ({ ours }) => ['longest task', 'longest task, browsing'].map((name) => atMost(name, ours[name], 50)),
  },
];
