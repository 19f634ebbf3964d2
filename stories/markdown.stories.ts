import { scene } from './support/scenes.js';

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

export default { title: 'Conversation/Markdown', component: 'agent-markdown' };

export const Answer = { args: { text: answer } };
/** Written in uneven bursts, as a network would. */
export const Streaming = scene(
  {
    async setup({ element }) {
      const text = 'The **health check** timed out because `max_retry` was 0.\n\n1. Raise the limit\n2. Restart it';
      for (let start = 0; start < text.length;) {
        element.appendText(text.slice(start, (start += 4 + (start % 7))));
        await new Promise((resolve) => setTimeout(resolve, 90));
      }
      element.streaming = false;
    },
  },
  { streaming: true },
);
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
export const FenceRenderer = scene(
  {
    setup({ registerFenceRenderer }) {
      registerFenceRenderer('progress', (source) => {
        const value = Number(source);
        if (Number.isNaN(value)) throw new Error('Not a number');
        return Object.assign(document.createElement('progress'), { max: 100, value, ariaLabel: 'Progress' });
      });
    },
  },
  { text: `${fence('progress', '72')}\n\n${fence('progress', 'not a number')}` },
);
export const Chinese = {
  args: { lang: 'zh-CN', text: `**审批已通过。**请继续部署，详见https://docs.example/x，耗时3~5天。\n\n${code}` },
};
export const MixedDirections = {
  args: { text: 'The reply was:\n\n> تم النشر بنجاح.\n\n- הבדיקות עברו\n- Tests passed' },
};
