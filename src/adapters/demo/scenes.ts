import { createId } from '../../model/id.js';
import type { PartUpdate } from '../../model/parts.js';
import type { QuestionAnswer } from '../../model/requests.js';
import type { Stage } from './stage.js';

const CHART =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAMgAAABuAQMAAABY084uAAAABlBMVEX///8rf//kf/DLAAAAAXRSTlMAQObYZgAAADFJREFUeNpjYBgFAwn+////YVRmVGZUZhDKIHGHjww/kByVIVIGiTsqMyozomVGPAAA+GTxZxCWNIcAAAAASUVORK5CYII=';

async function introduce(stage: Stage, english: string, chinese: string): Promise<void> {
  await stage.beginStep();
  await stage.stream('text', stage.line(`This is a **scripted demo**. ${english}`, `这是**脚本演示**。${chinese}`));
}

const addPart = (stage: Stage, part: PartUpdate): void =>
  stage.emit({ type: 'part.update', messageId: stage.messageId, part });

export async function askQuestions(stage: Stage): Promise<void> {
  await introduce(stage, 'Before a release, I would ask you this.', '发布之前，我会先问你几个问题。');
  const id = createId('call');
  await stage.call({ name: 'ask_user' }, id);
  const option = (label: string, description?: string) => ({ label, description });
  stage.emit({
    type: 'question.request',
    id,
    callId: id,
    title: stage.line('Release settings', '发布设置'),
    submitLabel: stage.line('Plan the release', '生成发布计划'),
    questions: [
      {
        text: stage.line('Where should it go first?', '先发布到哪个环境？'),
        allowCustom: true,
        options: [
          option(
            stage.line('Staging (Recommended)', '预发环境（推荐）'),
            stage.line('Nobody outside the team sees it.', '仅团队内部可见。'),
          ),
          option(stage.line('Production', '生产环境'), stage.line('Customers get it at once.', '客户会立即使用。')),
        ],
      },
      {
        text: stage.line('Which checks should run?', '需要运行哪些检查？'),
        type: 'multiple',
        options: [option('Lint'), option('E2E'), option('Lighthouse')],
      },
      { text: stage.line('On which day?', '哪一天发布？'), type: 'date', optional: true },
    ],
  });
  stage.endStep(90);
  stage.emit({ type: 'run.end', status: 'suspended' });
}

export async function thankForAnswers(stage: Stage, { id, answers }: QuestionAnswer): Promise<void> {
  const messageId = stage.run.session.tools.get(id)?.message.info.get().id ?? stage.messageId;
  stage.emit({ type: 'tool.update', messageId, partId: id, status: answers ? 'completed' : 'denied', output: answers });
  const chosen = answers
    ?.flat()
    .map((answer) => `\`${answer.replaceAll('`', '')}\``)
    .join(', ');
  await stage.conclude(
    answers
      ? stage.line(`A real agent would now go on with ${chosen}.`, `真实的代理会按 ${chosen} 继续。`)
      : stage.line('You cancelled, so I stop here.', '你已取消，我就此停止。'),
  );
}

export async function stumble(stage: Stage): Promise<void> {
  await introduce(stage, 'Here is how trouble looks.', '下面演示出错时的样子。');
  await stage.tool(
    { name: 'bash', input: { command: 'npm run deploy' } },
    { exitCode: 1, output: 'Uploading 14 files\n\x1b[31mError: the bucket "shop-prod" does not exist\x1b[0m\n' },
  );
  await stage.tool({ name: 'webfetch', input: { url: 'https://status.example/api' } }, { status: 'timeout' });
  stage.emit({
    type: 'notice',
    level: 'warning',
    message: stage.line('The provider is under load (scripted).', '模型提供方负载较高（脚本演示）。'),
  });
  for (const attempt of [1, 2]) {
    stage.emit({ type: 'run.retry', attempt, maxAttempts: 2, reason: '503 Service Unavailable', delayMs: 2000 });
    await stage.wait(2500);
  }
  stage.endStep(60);
  stage.fail(
    stage.line(
      'The provider is still unavailable after 2 retries (scripted).',
      '重试 2 次后模型提供方仍不可用（脚本演示）。',
    ),
  );
}

export async function useTools(stage: Stage): Promise<void> {
  await introduce(stage, 'Each kind of tool has a card of its own: open them.', '每类工具都有专属卡片，可以逐个展开。');
  addPart(stage, {
    id: 'memory',
    type: 'marker',
    kind: 'memory',
    title: 'AGENTS.md',
    detail: 'Prefer small commits. Run the tests before each.',
  });
  await stage.tool(
    { name: 'glob', input: { pattern: 'src/**/*.ts' } },
    { matches: 2, output: 'src/checkout/total.ts\nsrc/checkout/page.ts' },
  );
  await stage.tool(
    { name: 'websearch', input: { query: 'Intl.NumberFormat currency' } },
    { output: 'Intl.NumberFormat formats money for a locale.' },
  );
  await stage.tool(
    { name: 'webfetch', input: { url: 'https://docs.example/money' } },
    { output: 'Keep amounts in cents, and round once, at the end.' },
  );
  await stage.tool(
    {
      name: 'write',
      input: {
        filePath: 'src/money.ts',
        content:
          "export const money = (cents: number) =>\n  (cents / 100).toLocaleString('en', { style: 'currency', currency: 'USD' });\n",
      },
    },
    { created: true },
  );
  await stage.tool(
    { name: 'edit', input: { filePath: 'src/checkout/page.ts' } },
    {
      diff: '--- a/src/checkout/page.ts\n+++ b/src/checkout/page.ts\n@@ -18,3 +18,3 @@\n   const due = cartTotal(cart.items);\n-  label.textContent = `$${due / 100}`;\n+  label.textContent = money(due);\n }\n',
    },
  );

  await stage.tool(
    {
      name: 'write',
      input: { filePath: 'preview/receipt.html', content: '<h1>Receipt</h1>\n<p>3 mugs: <b>$36.00</b></p>\n' },
    },
    { created: true },
  );

  const build = await stage.call({ name: 'bash', input: { command: 'npm run build' } });
  for (let percent = 0; percent <= 100; percent += 10) {
    build({ outputDelta: `\rBundling \x1b[36m${percent}%\x1b[0m` });
    await stage.wait(80);
  }
  const modules = Array.from({ length: 400 }, (_, index) => `compiled src/module-${index + 1}.ts\n`);
  build({ outputDelta: `\n${modules.join('')}\x1b[32mDone\x1b[0m\n`, status: 'completed', exitCode: 0 });

  const skill = await stage.call({
    name: 'sales_report',
    label: stage.line('Sales report', '销售报表'),
    input: { quarter: 'Q4' },
  });
  for (const [index, step] of stage.line('Querying,Aggregating,Drawing', '查询,汇总,绘图').split(',').entries()) {
    skill({
      percent: 20 + index * 30,
      step,
      detail: stage.line(`${(index + 1) * 4200} rows`, `${(index + 1) * 4200} 行`),
    });
    await stage.wait(450);
  }
  skill({
    status: 'completed',
    percent: 100,
    tokens: 1840,
    output: { orders: 12_600, growth: 0.18 },
    files: [{ name: 'q4.png', mediaType: 'image/png', url: CHART }],
  });
  addPart(stage, { id: 'hooks', type: 'marker', kind: 'hook', title: 'format, lint' });
  addPart(stage, {
    id: 'compaction',
    type: 'marker',
    kind: 'compaction',
    detail: 'Added a money formatter, and the build passes.',
  });
  stage.endStep(420);

  await stage.beginStep();
  await stage.stream(
    'text',
    stage.line('Prices now go through one formatter, and the build passes.', '价格已统一由一个函数格式化，构建通过。'),
  );
  addPart(stage, {
    id: 'source',
    type: 'source',
    title: stage.line('Handling money', '金额处理'),
    url: 'https://docs.example/money',
  });
  stage.endStep(40);
  stage.emit({ type: 'run.end', status: 'completed' });
}

export const showMarkdown = (stage: Stage): Promise<void> =>
  stage.conclude(
    [
      stage.line('## A scripted sample', '## 脚本演示样例'),
      stage.line(
        'Text can be **bold**, *slanted*, ~~struck~~ or `code`. Prices such as $12 and $40 stay prices, and <tenant> stays visible.',
        '**加粗紧邻标点。**也没有问题，耗时3~5天不会被划掉，~~作废~~才会，<tenant> 也会原样显示。',
      ),
      stage.line(
        '- [x] Lists\n- [ ] Tasks\n  - Nested, with [a link](https://docs.example)',
        '- [x] 列表\n- [ ] 任务\n  - 嵌套，并带有[链接](https://docs.example)',
      ),
      stage.line('> The area of a circle is $\\pi r^2$.', '> 圆的面积是 $\\pi r^2$。'),
      '$$\\sum_{k=1}^{n} k = \\frac{n(n+1)}{2}$$',
      '```python\ndef triangle(n: int) -> int:\n    """The sum of 1 to n."""\n    return n * (n + 1) // 2\n```',
      '![chart](https://images.example/chart.png)',
    ].join('\n\n'),
  );
