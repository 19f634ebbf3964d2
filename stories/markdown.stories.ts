import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../src/components/markdown/define.js';
import { registerFenceRenderer } from '../src/components/markdown/markdown.js';
import { fromProperties } from './support/scenes.js';

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

const code = fence(
  'ts',
  `// Gives up after three tries.
export function retry<T>(run: () => Promise<T>, left = 3): Promise<T> {
  return run().catch((error) => (left ? retry(run, left - 1) : Promise.reject(error)));
}`,
);

const answer = `## Why the deploy failed

The **health check** timed out because \`max_retry\` was 0. See the [runbook](https://docs.example/runbook).

1. Raise the limit
   - in staging first
2. Restart the service

${code}

| Service | State | p95 (ms) |
|---|---|--:|
| api | **Degraded** | 1,204 |
| worker | Healthy | 87 |

> Retries hide faults. Keep the alert.

- [x] Find the cause
- [ ] Ship the fix`;

/** Writes the answer in uneven bursts, as a network would. */
async function write(element) {
  if (!element || element.text) return;
  for (let start = 0; start < answer.length;) {
    element.appendText(answer.slice(start, (start += 4 + (start % 17))));
    await new Promise((resolve) => setTimeout(resolve, 90));
    if (!element.isConnected) return;
  }
  element.streaming = false;
}

registerFenceRenderer('progress', (source) => {
  const value = Number(source);
  if (Number.isNaN(value)) throw new Error('Not a number');
  return Object.assign(document.createElement('progress'), { max: 100, value, ariaLabel: 'Progress' });
});

export default { title: 'Elements/Markdown', component: 'agent-markdown', render: fromProperties };

export const Answer = { args: { text: answer } };
export const Streaming = { render: () => html`<agent-markdown streaming ${ref(write)}></agent-markdown>` };
export const UnfinishedMarkup = {
  args: { streaming: true, text: 'Next I will **check the [runbook](https://docs.example/ru' },
};
export const Code = { args: { text: `${code}\n\n${fence('diff', '- max_retry: 0\n+ max_retry: 3')}` } };
export const LongCode = {
  args: {
    text: fence(
      'python',
      lines(40, (n) => `check("host-${n}", timeout=${n * 5})`),
    ),
  },
};
export const LongTable = {
  args: {
    text: `| Host | Note | Load |\n|---|---|--:|\n${lines(60, (n) => `| web-${n} | Answers its checks | ${n}% |`)}`,
  },
};
export const Formulas = {
  args: {
    text: 'Plans cost $12 or $40. The wait is \\(t_n = 2^n\\), so in all:\n\n$$\n\\sum_{n=0}^{k} 2^n = 2^{k+1} - 1\n$$',
  },
};
export const FormulasOff = { args: { ...Formulas.args, noMath: true } };
export const ImagePlaceholder = { args: { text: '![Latency by hour](https://charts.example/latency.png)' } };
export const RawHtml = {
  args: {
    text: 'Put <tenant> in Map<K,V> and press <kbd>Esc</kbd>.\n\n<details>\n<summary>Logs</summary>\n\nAll **quiet**.\n\n</details>',
  },
};
export const FenceRenderer = { args: { text: `${fence('progress', '72')}\n\n${fence('progress', 'not a number')}` } };
export const Chinese = {
  args: { lang: 'zh-CN', text: `**审批已通过。**请继续部署，详见https://docs.example/x，耗时3~5天。\n\n${code}` },
};
export const MixedDirections = {
  args: { text: 'The reply was:\n\n> تم النشر بنجاح.\n\n- הבדיקות עברו\n- Tests passed' },
};
