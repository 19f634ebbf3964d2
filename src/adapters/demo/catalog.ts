import type { Catalog } from '../../model/workspace.js';

/** The choices change nothing in the script. A command plays the scene of its name. */
export const catalog: Catalog = {
  defaultModel: 'scripted-large',
  models: [
    {
      id: 'scripted-large',
      label: 'Scripted Large',
      thinkingLevels: ['off', 'minimal', 'low', 'medium', 'high', 'adaptive'],
      defaultThinkingLevel: 'medium',
    },
    { id: 'scripted-small', label: 'Scripted Small', thinkingLevels: ['off', 'low'], defaultThinkingLevel: 'off' },
  ],
  agents: [
    { id: 'builder', description: 'Changes code and runs commands' },
    { id: 'reviewer', description: 'Reads and comments' },
  ],
  commands: [
    { id: 'tools', description: 'Every kind of tool card, and files' },
    { id: 'question', description: 'A form with three questions' },
    { id: 'error', description: 'Failures and retries' },
    { id: 'markdown', description: 'Lists, math and code' },
  ],
};
