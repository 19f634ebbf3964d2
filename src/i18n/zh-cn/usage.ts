import type { usageStrings } from '../en/usage.js';

export const usage: typeof usageStrings = {
  calls: (count) => `${count} 次调用`,
  context: '上下文',
  contextInUse: '当前上下文',
  estimated: '估算',
  unknown: '未知',
  thisRun: '本次运行',
  totalSpent: '累计消耗',
  budget: '预算',
  input: '输入',
  output: '输出',
  reasoning: '推理',
  cacheRead: '缓存读取',
  cacheWrite: '缓存写入',
  cost: '费用',
};
