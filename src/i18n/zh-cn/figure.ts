import type { figureStrings } from '../en/figure.js';

export const figure: typeof figureStrings = {
  contextInUse: '当前上下文',
  estimated: '估算',
  thisRun: '本次运行',
  totalSpent: '累计消耗',
  input: '输入',
  output: '输出',
  reasoning: '推理',
  cacheRead: '缓存读取',
  cacheWrite: '缓存写入',
  cost: '费用',
  step: (number) => `第 ${number} 步`,
  model: '模型',
  compactions: '压缩次数',
  errors: '错误次数',
};
