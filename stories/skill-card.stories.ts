import type { ToolCall } from '../src/index.js';
import { after, scene, type Kit } from './support/scenes.js';

export default {
  title: 'Tools and agents/Skill card',
  component: 'agent-skill-card',
  parameters: { docs: { story: { autoplay: true } } },
};

const closed = (tool: Partial<ToolCall>) => ({ args: { tool: { name: 'bash', status: 'completed', ...tool } } });

/** Opens the card on the canvas, as a reader would. */
async function play({ canvasElement }: { canvasElement: HTMLElement }) {
  const card = canvasElement.querySelector('agent-skill-card')!;
  await card.updateComplete;
  card.shadowRoot!.querySelector<HTMLElement>('[aria-expanded=false]')?.click();
}

const open = (tool: Partial<ToolCall>, setup?: (kit: Kit) => void) => ({
  ...scene({ setup }, closed(tool).args),
  play,
});

const input = { command: 'npm run deploy' };

export const NonZeroExit = open({ input, exitCode: 1, output: 'Uploading\n\x1b[31mError: no such bucket\x1b[0m\n' });
export const Pending = closed({ status: 'pending', inputText: '{"command":"npm run dep' });
export const Running = closed({ status: 'running', input, startedAt: Date.now() });
export const Progress = closed({
  name: 'report',
  label: 'Sales report',
  status: 'running',
  percent: 40,
  step: 'Querying',
  detail: '4,200 rows',
});
export const WaitingForApproval = after(
  { type: 'tool.update', messageId: 'm', partId: 'call', name: 'bash', status: 'running', input },
  { type: 'approval.request', id: 'request', callId: 'call', ...input },
);
export const WaitingForAnswer = closed({ name: 'question', status: 'running', input: { question: 'Which region?' } });
export const Completed = closed({
  input,
  output: 'Deployed\n',
  decision: 'allow',
  durationMs: 4200,
  tokens: 1840,
  cost: 0.002,
});
export const Failed = open({ name: 'find_order', status: 'error', input: { id: 1042 }, error: 'No such order.' });
export const Denied = closed({ status: 'denied', input });
export const TimedOut = closed({ status: 'timeout', input, durationMs: 120_000 });
export const Interrupted = closed({ status: 'interrupted', input });

export const Json = open({ name: 'find_order', input: { id: 1042 }, output: { paid: true, items: ['lamp', 'desk'] } });
export const LongLog = open({ input, exitCode: 0 }, ({ element }) => {
  const output = Array.from({ length: 100_000 }, (_, index) => `\x1b[32mok\x1b[0m module-${index}.ts\n`).join('');
  element.tool = { ...element.tool, output };
});
export const Read = open({ name: 'read', input: { path: 'src/tax.ts' }, output: 'export const RATE = 0.2;' });
export const Glob = open({
  name: 'glob',
  input: { pattern: 'src/*.ts' },
  matches: 2,
  output: 'src/tax.ts\nsrc/cart.ts',
});
export const Grep = open({
  name: 'grep',
  input: { pattern: 'RATE' },
  matches: 2,
  output: 'src/tax.ts:1:export const RATE = 0.2;\nsrc/cart.ts:14:  return net * RATE;',
});
export const Edit = open({
  name: 'edit',
  input: { path: 'src/cart.ts', oldText: 'return net * RATE;', newText: 'return net * (1 + RATE);' },
});
export const HugeDiff = open({ name: 'edit' }, ({ element }) => {
  const lines = Array.from({ length: 10_000 }, (_, index) => `-var v${index};\n+let v${index};\n`).join('');
  element.tool = { ...element.tool, diff: `@@ -1,10000 +1,10000 @@\n${lines}` };
});
export const Write = open({
  name: 'write',
  created: true,
  input: { path: 'src/tax.ts', content: 'export const RATE = 0.2;\n' },
});
export const WebFetch = open({
  name: 'webfetch',
  input: { url: 'https://docs.example/money' },
  output: 'Keep amounts in cents.',
});
export const WebSearch = open({
  name: 'websearch',
  input: { query: 'rounding money' },
  output: [{ title: 'Handling money', url: 'https://docs.example/money', snippet: 'Round once, at the end.' }],
});
export const Image = closed({
  name: 'plot',
  files: [
    {
      name: 'q4.png',
      url: 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAMgAAABuAQMAAABY084uAAAABlBMVEX///8rf//kf/DLAAAAAXRSTlMAQObYZgAAADFJREFUeNpjYBgFAwn+////YVRmVGZUZhDKIHGHjww/kByVIVIGiTsqMyozomVGPAAA+GTxZxCWNIcAAAAASUVORK5CYII=',
    },
  ],
});

export const HostBody = open(
  { name: 'forecast', input: { city: 'Oslo' }, output: 'light snow' },
  ({ registerToolBody }) => {
    registerToolBody('forecast', ({ output }) => `Tomorrow: ${output}`);
  },
);
