const reviewer = {
  id: '019a3c5e-7b21-7f40-9d2c-5e81a4c07b9f',
  title: 'Review the login flow',
  role: 'reviewer',
  prompt:
    'Read everything under src/auth and report any way in which a session could outlive a logout. Look at cookies, refresh tokens and the cache in front of the profile service, and give a file and line for each finding.',
};

export default { title: 'Tools and agents/Subagent card', component: 'agent-subagent-card' };

export const Running = {
  args: { subagent: { ...reviewer, status: 'running', activity: 'Reading src/auth/session.ts' } },
};
export const Done = {
  args: {
    subagent: {
      ...reviewer,
      status: 'completed',
      result: 'The token is compared with `==`. Use a **constant-time** check.',
      usage: { input: 9200, output: 640 },
    },
  },
};
export const Failed = {
  args: { subagent: { ...reviewer, status: 'failed', error: 'The model refused the request (400).' } },
};
export const Closed = { args: { subagent: { ...reviewer, status: 'closed' } } };
export const WithoutPrompt = {
  args: { subagent: { id: reviewer.id, status: 'running', name: 'Agent 2', path: '/root/fix_login_bug' } },
};
