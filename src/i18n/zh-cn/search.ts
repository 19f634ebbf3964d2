import type { searchStrings } from '../en/search.js';

export const search: typeof searchStrings = {
  loadOlder: '加载更早的消息',
  jumpToLatest: '回到最新',
  newMessages: (count) => `${count} 条新消息`,
  searchLabel: '搜索对话',
  searchPosition: (position, total) => `${position}/${total}`,
  noMatches: '无匹配项',
  previousMatch: '上一个匹配项',
  nextMatch: '下一个匹配项',
  closeSearch: '关闭搜索',
};
