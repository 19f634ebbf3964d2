/** A promise that a test resolves, to let a held answer go on. */
function latch() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open: () => open() });
}

export const latches = { reload: latch(), never: latch() };

const shell = (cmd) => ({
  tool: ['exec_command', { cmd, sandbox_permissions: 'require_escalated', justification: 'It writes a file.' }],
});
const v1 = (name, input) => ({ tool: [name, input, 'multi_agent_v1'] });
const v2 = (name, input) => ({ tool: [name, input, 'collaboration'] });
const childOf = ([spawned]) => JSON.parse(spawned).agent_id;
const options = ['SQLite', 'Postgres'].map((label) => ({ label, description: `Use ${label}.` }));

export const scripts = {
  'Check the project': [
    {
      reasoning: 'A plan comes first.',
      tool: ['update_plan', { plan: [{ step: 'Run the check', status: 'in_progress' }] }],
    },
    shell('echo sum-$((6*7)) | tee allowed.txt'),
    { text: 'The check passed.' },
  ],
  'Leave a mark': [shell('touch denied.txt'), { text: 'I left no mark.' }],
  'Write the notes': [
    { tool: ['apply_patch', '*** Begin Patch\n*** Add File: notes.md\n+first line\n*** End Patch\n'] },
    {
      tool: [
        'apply_patch',
        '*** Begin Patch\n*** Update File: notes.md\n*** Move to: read.md\n@@\n-first line\n+second line\n*** End Patch\n',
      ],
    },
    { text: 'The notes are written.' },
  ],
  'Answer slowly': [{ text: 'Before the reload, and after it.', holdAt: 3, hold: latches.reload }],
  'Start counting': [{ text: 'One two three.', holdAt: 2, hold: latches.never }],
  'Now backwards': [{ text: 'Three two one.' }],
  'Never finish': [{ text: 'This goes on for ever.', holdAt: 3, hold: latches.never }],
  'Use a bad line': [{ text: 'Whole at last.', drops: 1 }],
  'Say hello': [{ text: 'Hello there.' }],
  'Plan the storage': [
    {
      tool: [
        'request_user_input',
        { questions: [{ id: 'db', header: 'Database', question: 'Which database?', options }] },
        'message_user',
      ],
    },
    ([answer]) => ({ text: `You chose ${JSON.parse(answer).answers.db.answers}.` }),
  ],
  'Delegate the old way': [
    v1('spawn_agent', { message: 'Count the files here.' }),
    (results) => v1('wait_agent', { targets: [childOf(results)] }),
    (results) => v1('close_agent', { target: childOf(results) }),
    { text: 'The child has counted.' },
  ],
  'Delegate the new way': [
    v2('spawn_agent', { task_name: 'count_files', message: 'Count the files here.', fork_turns: 'none' }),
    v2('wait_agent', {}),
    { text: 'The child has counted.' },
  ],
  'Count the files here': [shell('touch counted.txt'), { text: 'There is one file.' }],
};
