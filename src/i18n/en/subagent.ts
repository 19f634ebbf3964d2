import { plural } from './plural.js';

export const subagentStrings = {
  subagents: (count: number) => plural(count, 'subagent'),
  subagentsDone: (done: number, total: number) => `${done}/${total} finished`,
  subagentPending: 'Starting',
  subagentRunning: 'Running',
  subagentNeedsYou: 'Needs you',
  subagentCompleted: 'Done',
  subagentFailed: 'Failed',
  subagentCancelled: 'Stopped',
  subagentClosed: 'Closed',
  noPrompt: (title: string) => `No task description was given. It was started as “${title}”.`,
  result: 'Result',
  transcript: 'Transcript',
  noTranscript: 'This subagent has no messages to show.',
  copyThreadId: 'Copy thread id',
  closeSubagent: 'Close',
  closingSubagent: 'Closing…',
  closeFailed: 'Could not close',
};
