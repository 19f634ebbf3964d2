export const RED_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEklEQVR4nGP4z8CAFWEXHbQSACj/P8Fu7N9hAAAAAElFTkSuQmCC',
  'base64',
);

export const projectFiles = { 'red.png': RED_PNG, 'keep.txt': 'Keep me.\n' };

const wrapped = (id, args) => ['tool_call', { id, args }];
const counting = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join(' ');
export const SLOW_TEXT = counting(40);

export const scripts = {
  'Check the project': [
    {
      reasoning: 'First a plan.',
      text: 'Planning.',
      tool: wrapped('progress_card', { plan: [{ step: 'Run the check', status: 'in_progress' }] }),
    },
    { reasoning: 'Now the command.', tool: ['exec', { command: 'touch allowed.txt' }] },
    { tool: ['exec', { command: 'rm keep.txt' }] },
    { text: 'The check is done.' },
  ],
  'Ask me': [
    {
      tool: wrapped('ask_user', {
        questions: [
          {
            id: 'db',
            header: 'Database',
            question: 'Which database?',
            options: [{ label: 'SQLite' }, { label: 'Postgres' }],
          },
        ],
      }),
    },
    (result) => ({ text: `You chose ${/Database: (\w+)/.exec(result)?.[1]}.` }),
  ],
  'Look at the picture': [{ tool: ['read', { path: 'red.png' }] }, { text: 'It is red.\nMEDIA:./red.png' }],
  'Count slowly': [
    { text: 'Reading first.', tool: ['read', { path: 'keep.txt' }] },
    { text: SLOW_TEXT, wordDelayMs: 120 },
  ],
  'Change course': [{ text: 'Course changed.' }],
  'Never end': [{ text: counting(500), wordDelayMs: 100 }],
  'Hand it over': [
    { tool: wrapped('sessions_spawn', { task: 'Read the note', label: 'Reader' }) },
    { tool: ['sessions_yield', {}] },
    { text: 'The reader is back.' },
  ],
  'Read the note': [{ tool: ['read', { path: 'keep.txt' }] }, { text: 'The note says to keep it.' }],
};
