import { plural } from './plural.js';

export const runStrings = {
  runWaiting: 'Waiting for the agent',
  runRunning: 'Working',
  runProcessing: 'Processing tool results',
  runNeedsYou: 'Waiting for you',
  runStopping: 'Stopping…',
  runCompleted: 'Completed',
  runFailed: 'Failed',
  runCancelled: 'Stopped',
  turns: (count: number) => plural(count, 'turn'),
  steps: (count: number) => plural(count, 'step'),
  tools: (count: number) => plural(count, 'tool'),
  failures: (count: number) => `${count} failed`,
  modelTime: (time: string) => `model ${time}`,
  toolTime: (time: string) => `tools ${time}`,
  firstToken: (time: string) => `first token ${time}`,
  tokenRate: (rate: string) => `${rate} tokens/s`,
  tokensIn: (count: string) => `${count} in`,
  tokensOut: (count: string) => `${count} out`,
};
