import type { messageStrings } from '../en/message.js';

export const message: typeof messageStrings = {
  copyPrompt: '复制消息',
  editPrompt: '编辑消息',
  editCancel: '取消',
  editSubmit: '重新发送',
  editReplaces: '此消息之后的内容将被替换。',
  editWaits: '助手就绪后才能发送。',
  editFailed: '修改未能发送，请重试。',
  editLeavesOut: (names) => `以下附件已无法获取，不会再次发送：${names}`,
  regenerateAnswer: '重新生成',
  rateGood: '回答有帮助',
  rateBad: '回答没帮助',
  promptQueued: '排队中',
  followUpQuestions: '追问建议',
  quickPrompts: '快捷提问',
};
