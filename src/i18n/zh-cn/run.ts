import type { runStrings } from '../en/run.js';

export const run: typeof runStrings = {
  runWaiting: '等待回复',
  runRunning: '处理中',
  runProcessing: '正在处理工具结果',
  runNeedsYou: '等待你的操作',
  runStopping: '正在停止…',
  runCompleted: '已完成',
  runFailed: '失败',
  runCancelled: '已停止',
  turns: (count) => `${count} 轮`,
  steps: (count) => `${count} 步`,
  tools: (count) => `${count} 次工具调用`,
  failures: (count) => `${count} 次失败`,
  modelTime: (time) => `模型 ${time}`,
  toolTime: (time) => `工具 ${time}`,
  firstToken: (time) => `首字 ${time}`,
  tokenRate: (rate) => `${rate} token/秒`,
  tokensIn: (count) => `输入 ${count}`,
  tokensOut: (count) => `输出 ${count}`,
};
