import type { thinkingStrings } from '../en/thinking.js';

export const thinking: typeof thinkingStrings = {
  thinking: '思考中',
  thought: '已思考',
  thoughtFor: (time) => `已思考 ${time}`,
  redacted: '模型提供方已隐藏这段推理内容。',
};
