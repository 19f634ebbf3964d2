import type { markdownStrings } from '../en/markdown.js';

export const markdown: typeof markdownStrings = {
  copyCode: '复制代码',
};
