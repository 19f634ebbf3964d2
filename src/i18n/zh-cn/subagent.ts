import type { subagentStrings } from '../en/subagent.js';

export const subagent: typeof subagentStrings = {
  subagents: (count) => `${count} 个子代理`,
  subagentsDone: (done, total) => `已结束 ${done}/${total}`,
  subagentPending: '启动中',
  subagentRunning: '运行中',
  subagentNeedsYou: '等待你的操作',
  subagentCompleted: '已完成',
  subagentFailed: '失败',
  subagentCancelled: '已停止',
  subagentClosed: '已关闭',
  noPrompt: (title) => `未提供任务描述，启动时的名称为“${title}”。`,
  result: '结果',
  transcript: '对话记录',
  noTranscript: '该子代理没有可显示的消息。',
  copyThreadId: '复制线程 ID',
  closeSubagent: '关闭',
  closingSubagent: '正在关闭…',
  closeFailed: '关闭失败',
};
