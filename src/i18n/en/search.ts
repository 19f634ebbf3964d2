export const searchStrings = {
  searchLabel: 'Search the conversation',
  searchPosition: (position: number, total: number) => `${position} of ${total}`,
  noMatches: 'No matches',
  previousMatch: 'Previous match',
  nextMatch: 'Next match',
  closeSearch: 'Close search',
};
