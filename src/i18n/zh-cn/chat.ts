import type { chatStrings } from '../en/chat.js';

export const chat: typeof chatStrings = {
  message: '消息',
  placeholder: '输入消息…',
  send: '发送',
  conversation: '对话',
  welcome: '有什么可以帮你？',
  loading: '正在加载…',
  you: '你',
  assistant: '助手',
  copyAnswer: '复制回答',
  announceStart: '助手正在处理。',
  announceEnd: '助手已完成。',
  announceStop: '助手已停止。',
  announceFailure: '助手未能完成。',
  announceRequest: '助手正在等待你的答复。',
};
