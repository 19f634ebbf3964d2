import { createId } from '../../model/id.js';
import type { Task } from '../../model/workspace.js';
import type { Stage } from './stage.js';

const PHASE_MS = 1400;

/** Leaves files behind, for the previews. */
export async function writeReport(stage: Stage): Promise<void> {
  const write = (filePath: string, content: string) =>
    stage.tool({ name: 'write', input: { filePath, content } }, { created: true });
  await stage.beginStep();
  await write(
    'reports/undercharged.csv',
    stage.line('Order,Item,Quantity,Charged,Due\n', '订单,商品,数量,实收,应收\n') +
      stage.line('1041,Mug,3,12,36\n1057,"Tea, green",2,8,16\n', '1041,杯子,3,12,36\n1057,绿茶,2,8,16\n'),
  );
  await write(
    'reports/fix.md',
    stage.line(
      '# Checkout total\n\nThe sum ignored `quantity`. **Two orders** were undercharged.\n',
      '# 结算总价\n\n求和时忽略了 `quantity`，**两笔订单**少收了款。\n',
    ),
  );
}

/** Starts a task that outlives the run. */
export async function checkInBackground(stage: Stage): Promise<void> {
  const [id, callId] = [createId('task'), createId('call')];
  const description = stage.line('Run the whole test suite', '运行全部测试');
  const titles = stage.line('Lint,Unit tests,Browser tests', '代码检查,单元测试,浏览器测试').split(',');
  const report = (reached: number, task?: Partial<Task>): void => {
    const statusOf = (index: number) => (index < reached ? 'completed' : index === reached ? 'running' : 'pending');
    const phases = titles.map((title, index) => ({ title, status: statusOf(index) }));
    stage.emit({ type: 'task.update', id, phases, ...task });
  };
  const advance = async (): Promise<void> => {
    for (let reached = 1; reached <= titles.length; reached++) {
      await stage.wait(PHASE_MS);
      report(reached);
    }
    const summary = stage.line('All 214 tests pass (scripted).', '214 个测试全部通过（脚本演示）。');
    report(titles.length, {
      status: 'completed',
      summary,
      toolCalls: 3,
      usage: { input: 900, output: 120, cost: 0.0045 },
    });
  };
  await stage.tool({ name: 'workflow', title: description, input: { phases: titles } }, { output: id }, callId);
  report(0, { callId, description, kind: 'workflow' });
  stage.endStep(120);
  advance().catch(() => stage.run.dispatch({ type: 'task.update', id, status: 'stopped' }));
}
