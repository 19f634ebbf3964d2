export const searchStrings = {
  loadOlder: 'Load earlier messages',
  jumpToLatest: 'Jump to latest',
  newMessages: (count: number) => `${count} new`,
  searchLabel: 'Search the conversation',
  searchPosition: (position: number, total: number) => `${position} of ${total}`,
  noMatches: 'No matches',
  previousMatch: 'Previous match',
  nextMatch: 'Next match',
  closeSearch: 'Close search',
};
