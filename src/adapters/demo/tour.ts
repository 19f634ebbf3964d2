import { createId } from '../../model/id.js';
import type { TodoStatus } from '../../model/records.js';
import type { ApprovalAnswer } from '../../model/requests.js';
import { checkInBackground, writeReport } from './report.js';
import type { Stage } from './stage.js';

const COMMAND = 'npm test -- --filter checkout';
const FILE = 'src/checkout/total.ts';
const OLD_LINE = 'return items.reduce((sum, item) => sum + item.price, 0);';
const NEW_LINE = 'return items.reduce((sum, item) => sum + item.price * item.quantity, 0);';

function plan(stage: Stage, ...statuses: TodoStatus[]): void {
  const tasks = [
    stage.line('Find where the total is computed', '找到计算总价的位置'),
    stage.line('Have two subagents review it', '请两个子代理分别审查'),
    stage.line('Fix it and run the tests', '修复并运行测试'),
  ];
  stage.emit({
    type: 'todos.update',
    todos: tasks.map((content, index) => ({ id: `${index}`, content, status: statuses[index] ?? 'pending' })),
  });
}

/** The user's words as inline code, so that they stay as typed. */
function quote(prompt: string): string {
  const characters = [...prompt.replace(/[\s`]+/g, ' ').trim()];
  return `\`${characters.slice(0, 80).join('')}${characters.length > 80 ? '…' : ''}\``;
}

async function explore(stage: Stage): Promise<void> {
  await stage.beginStep();
  await stage.stream(
    'reasoning',
    stage.line(
      `The user wrote ${quote(stage.prompt)}. I have no model behind me, so I will play a small bug fix: **plan**, look around, delegate, then ask before running anything.`,
      `用户输入了 ${quote(stage.prompt)}。我背后没有真实模型，所以演示一次小的缺陷修复：先**制定计划**，再查阅代码、分派任务，运行命令前先征求同意。`,
    ),
  );
  await stage.stream(
    'text',
    stage.line(
      `I am a **scripted demo**, not a real model. You said ${quote(stage.prompt)}, so here is how an agent at work looks.`,
      `我是**脚本演示**，不是真实模型。你说了 ${quote(stage.prompt)}，下面演示代理的工作过程。`,
    ),
  );
  const files = stage.attachments.map(quote).join(', ');
  if (files) await stage.stream('text', stage.line(`I received ${files}.`, `已收到 ${files}。`));
  plan(stage, 'in_progress');
  await stage.tool(
    { name: 'grep', input: { pattern: 'cartTotal', path: 'src' } },
    {
      matches: 2,
      output: `${FILE}:3:export function cartTotal(items: Item[]) {\nsrc/checkout/page.ts:18:  const due = cartTotal(cart.items);`,
    },
  );
  await stage.tool(
    { name: 'read', input: { filePath: FILE } },
    { output: `import type { Item } from './item';\n\nexport function cartTotal(items: Item[]) {\n  ${OLD_LINE}\n}` },
  );
  stage.endStep(210);
}

async function delegate(stage: Stage): Promise<void> {
  plan(stage, 'completed', 'in_progress');
  await stage.beginStep();
  const review = stage.subagent(
    {
      title: stage.line('Review the arithmetic', '审查计算逻辑'),
      role: 'reviewer',
      prompt: stage.line(
        `Read ${FILE} and say whether the total is right for a cart with several of one item.`,
        `阅读 ${FILE}，判断同一商品购买多件时总价是否正确。`,
      ),
    },
    async (child) => {
      await child.tool(
        { name: 'read', input: { filePath: 'src/checkout/item.ts' } },
        { output: 'export interface Item { price: number; quantity: number }' },
      );
      await child.stream(
        'text',
        stage.line(
          'The sum ignores `quantity`, so three mugs cost the same as one.',
          '求和时忽略了 `quantity`，买三个杯子和买一个价格相同。',
        ),
      );
    },
  );
  const coverage = stage.subagent(
    {
      title: stage.line('Check the test coverage', '检查测试覆盖'),
      role: 'tester',
      prompt: stage.line(
        'Find the checkout tests and list the cases that they miss.',
        '找到结算相关的测试，列出遗漏的场景。',
      ),
    },
    async (child) => {
      await child.tool(
        { name: 'glob', input: { pattern: 'test/checkout/**' } },
        { matches: 1, output: 'test/checkout/total.test.ts' },
      );
      await child.wait(500);
      await child.stream(
        'text',
        stage.line(
          'One test buys two of an item, and it is the one that fails.',
          '只有一个测试购买了两件商品，失败的正是它。',
        ),
      );
    },
  );
  await Promise.all([review, coverage]);
  stage.endStep(160);
}

/** The tour, up to the approval that it waits for. */
export async function startTour(stage: Stage): Promise<void> {
  await explore(stage);
  await delegate(stage);
  plan(stage, 'completed', 'completed', 'in_progress');
  await stage.beginStep();
  await stage.tool(
    { name: 'edit', input: { filePath: FILE, oldString: `  ${OLD_LINE}`, newString: `  ${NEW_LINE}` } },
    {},
  );
  const id = createId('call');
  await stage.call({ name: 'bash', status: 'pending', input: { command: COMMAND } }, id);
  stage.endStep(140);
  stage.emit({
    type: 'approval.request',
    id,
    callId: id,
    tool: 'bash',
    title: stage.line('Run the checkout tests to confirm the fix', '运行结算测试以确认修复'),
    command: COMMAND,
    acceptsReason: true,
  });
  stage.emit({ type: 'run.end', status: 'suspended' });
}

export async function finishTour(stage: Stage, { id, decision, reason }: ApprovalAnswer): Promise<void> {
  const messageId = stage.run.session.tools.get(id)?.message.info.get().id ?? stage.messageId;
  const call = { type: 'tool.update', messageId, partId: id } as const;
  const denied = decision === 'deny';
  stage.emit({ ...call, status: denied ? 'denied' : 'running' });
  if (!denied) {
    for (const test of ['an empty cart costs nothing', 'one item costs its price', 'quantity multiplies the price']) {
      await stage.wait(260);
      stage.emit({ ...call, outputDelta: `\x1b[32m✓\x1b[0m ${test}\n` });
    }
    stage.emit({ ...call, outputDelta: '\n3 passed, 0 failed\n', status: 'completed', exitCode: 0 });
  }
  plan(stage, 'completed', 'completed', denied ? 'cancelled' : 'completed');

  if (!denied) {
    await writeReport(stage);
    await checkInBackground(stage);
  }

  const why = reason ? ` (${quote(reason)})` : '';
  const verdict = denied
    ? stage.line(
        `You denied the command${why}, so **the tests did not run** and the fix is unchecked.`,
        `你拒绝了该命令${why}，因此**测试没有运行**，修复尚未验证。`,
      )
    : stage.line(
        `You allowed [the test run](#tool:${id}), and **all 3 tests pass**.`,
        `你允许了[运行测试](#tool:${id})，**3 个测试全部通过**。`,
      );
  await stage.conclude(
    [
      `${stage.line('The total ignored how many of each item were in the cart. ', '总价没有考虑每种商品的数量。')}${verdict}`,
      `\`\`\`ts\nexport function cartTotal(items: Item[]) {\n  ${NEW_LINE}\n}\n\`\`\``,
      stage.line(
        '| Cart | Before | After |\n|---|--:|--:|\n| 1 mug | $12 | $12 |\n| 3 mugs | $12 | $36 |',
        '| 购物车 | 修复前 | 修复后 |\n|---|--:|--:|\n| 1 个杯子 | ¥12 | ¥12 |\n| 3 个杯子 | ¥12 | ¥36 |',
      ),
    ].join('\n\n'),
    stage
      .line('Show the tools|Ask me a question|Show an error|Show markdown', '演示工具|向我提问|演示错误|演示排版')
      .split('|'),
  );
}
