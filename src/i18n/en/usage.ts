import { plural } from './plural.js';

export const usageStrings = {
  calls: (count: number) => plural(count, 'call'),
  context: 'Context',
  unknown: 'unknown',
  budget: 'Budget',
};
