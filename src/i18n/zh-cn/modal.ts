import type { modalStrings } from '../en/modal.js';

export const modal: typeof modalStrings = {
  closeDialog: '关闭',
  tracePane: '轨迹',
  taskPane: '任务',
  artifactPane: '预览',
};
