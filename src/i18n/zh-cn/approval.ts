import type { approvalStrings } from '../en/approval.js';

export const approval: typeof approvalStrings = {
  approvalNeeded: '需要你的批准',
  approvalTitle: (tool) => (tool ? `助手请求使用 ${tool}` : '助手请求授权'),
  askedBy: (names) => `来自 ${names}`,
  queuePosition: (position, total) => `第 ${position} 项，共 ${total} 项`,
  previousRequest: '上一个请求',
  nextRequest: '下一个请求',
  requestDetails: '请求内容',
  appliesTo: '适用于',
  inFolder: '所在目录',
  alwaysCovers: '“始终允许”范围',
  allow: '允许',
  allowAlways: '始终允许',
  deny: '拒绝',
  denyReason: '拒绝理由（可选）',
};
