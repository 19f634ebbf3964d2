import { plural } from './plural.js';

export const usageStrings = {
  calls: (count: number) => plural(count, 'call'),
  context: 'Context',
  contextInUse: 'Context in use',
  estimated: 'estimated',
  unknown: 'unknown',
  thisRun: 'This run',
  totalSpent: 'Total spent',
  budget: 'Budget',
  input: 'Input',
  output: 'Output',
  reasoning: 'Reasoning',
  cacheRead: 'Cache read',
  cacheWrite: 'Cache write',
  cost: 'Cost',
};
