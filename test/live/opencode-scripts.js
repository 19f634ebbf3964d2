const bash = (command) => ({ tool: ['bash', { command }] });

const plan = (first, second) => ({
  tool: [
    'todowrite',
    {
      todos: [
        { content: 'Run the check', status: first, priority: 'high' },
        { content: 'Report back', status: second, priority: 'low' },
      ],
    },
  ],
});

const options = ['Vitest', 'Mocha'].map((label) => ({ label, description: `Use ${label}` }));

export const notes = Array.from({ length: 30 }, (_, index) => `line ${index + 1}.\n`).join('');

export const projectFiles = { 'math.js': 'export const add = (a, b) => a - b;\n', 'notes.txt': notes };

const editNotes = (oldString, newString) => [
  { tool: ['read', { filePath: 'notes.txt' }] },
  { tool: ['edit', { filePath: 'notes.txt', oldString, newString }] },
  { text: `It now says ${newString}` },
];

/** What the scripted model does for each prompt. */
export const scripts = {
  'Check the project': [
    { reasoning: 'A plan comes first.', ...plan('in_progress', 'pending') },
    bash('echo "sum-$((6 * 7))" | tee allowed.txt'),
    plan('completed', 'completed'),
    { text: 'The check **passed**.' },
  ],
  'Leave a mark': [bash('touch mark.txt')],
  'Delegate the count': [
    { tool: ['task', { description: 'Count lines', prompt: 'Count the lines of math.js', subagent_type: 'general' }] },
    { text: 'The helper has counted.' },
  ],
  'Count the lines': [bash('wc -l math.js | tee counted.txt'), (result) => ({ text: `Counted: ${result}` })],
  'Talk at length': [{ text: `Here we go ${'on and '.repeat(500)}the end.`, wordDelayMs: 100 }],
  'Ask me': [
    { tool: ['question', { questions: [{ header: 'Runner', question: 'Which test runner?', options }] }] },
    (result) => ({ text: `You chose ${/="(\w+)"/.exec(result)?.[1]}.` }),
  ],
  'Fix the sum': [
    { tool: ['read', { filePath: 'math.js' }] },
    { tool: ['edit', { filePath: 'math.js', oldString: 'a - b', newString: 'a + b' }] },
    { text: 'The sum is fixed.' },
  ],
  'Edit the top': editNotes('line 2.', 'second.'),
  'Edit the end': editNotes('line 29.', 'last but one.'),
  'Please deploy': [bash('touch deployed.txt'), { text: 'Deployed.' }],
  Hello: [{ text: 'Hello there.' }],
  'Be patient': [{ refusals: 1, text: 'Through at last.' }],
};
