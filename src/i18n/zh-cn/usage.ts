import type { usageStrings } from '../en/usage.js';

export const usage: typeof usageStrings = {
  calls: (count) => `${count} 次调用`,
  context: '上下文',
  unknown: '未知',
  budget: '预算',
};
