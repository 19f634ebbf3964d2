import type { markdownStrings } from '../en/markdown.js';

export const markdown: typeof markdownStrings = {
  copyCode: '复制代码',
  wrapLines: '自动换行',
  foldCode: '折叠代码',
  expandCode: '展开代码',
  loadImage: (host) => `从 ${host} 加载图片`,
  imageUnavailable: '图片无法显示',
};
