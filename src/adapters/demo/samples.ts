import type { AdapterLink } from '../../model/adapter.js';

const HOUR = 3_600_000;

const samples = [
  {
    hoursAgo: 2,
    en: ['Why is the search page slow?', 'In this script, the `orders` query has **no index** on `created_at`.'],
    zh: ['搜索页面为什么很慢？', '在这个脚本里，`orders` 查询的 `created_at` 字段**没有索引**。'],
  },
  {
    hoursAgo: 27,
    en: ['Draft the release notes', 'A scripted draft: faster checkout, saved carts, and three fixes.'],
    zh: ['起草发布说明', '脚本草稿：结算更快，支持保存购物车，并修复三个问题。'],
  },
  {
    hoursAgo: 100,
    en: ['Explain the refund flow', 'As scripted, a refund is requested, approved by support, then paid out.'],
    zh: ['解释退款流程', '按脚本设定，退款先由用户申请，经客服审批后打款。'],
  },
];

/** Adds the earlier conversations that are neither on record nor deleted. */
export function addSamples({ state, dispatch }: AdapterLink, language: 'en' | 'zh'): void {
  for (const [index, sample] of samples.entries()) {
    const sessionId = `sample-${index}`;
    if (state.sessions.get(sessionId)?.messages.ids.length || state.preferences.get(`deleted:${sessionId}`)) continue;
    const createdAt = Date.now() - sample.hoursAgo * HOUR;
    const messages = sample[language].map((text, turn) => ({
      id: `${sessionId}-${turn}`,
      role: turn ? ('assistant' as const) : ('user' as const),
      createdAt,
      completedAt: createdAt + turn * 4200,
      parts: [{ id: 'text', type: 'text' as const, text }],
    }));
    dispatch({ type: 'session.update', sessionId, createdAt, model: 'scripted-large' });
    dispatch({ type: 'history', sessionId, messages });
  }
}
