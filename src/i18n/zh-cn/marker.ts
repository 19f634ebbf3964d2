import type { markerStrings } from '../en/marker.js';

export const marker: typeof markerStrings = {
  retryAttempt: (attempt, max) => (max ? `第 ${attempt} 次，共 ${max} 次` : `第 ${attempt} 次`),
  retryScheduled: (time) => `${time}后重试`,
  retryActive: '正在重试',
  retryCompleted: '已重试',
  retryFailed: '重试失败',
  retryCancelled: '已取消重试',
  markerCompaction: '已压缩较早的消息',
  markerSubtask: '子任务',
  markerHook: '钩子',
  markerMemory: '记忆',
  markerDiagnostics: '诊断',
  markerAttachment: '附件',
  markerFailed: '失败',
  file: '文件',
  sources: '来源',
};
