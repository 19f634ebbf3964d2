import type { commonStrings } from '../en/common.js';

export const common: typeof commonStrings = {
  copy: '复制',
  copied: '已复制',
  copyFailed: '复制失败',
  stop: '停止',
  tokens: (count) => `${count} token`,
  expiresIn: (time) => `${time}后过期`,
  loadFailed: '部分界面加载失败，请刷新页面重试。',
};
