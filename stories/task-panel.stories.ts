const ago = (seconds: number) => Date.now() - seconds * 1000;

const release = {
  id: 'release',
  status: 'running',
  kind: 'workflow',
  description: 'Release 2.4',
  startedAt: ago(95),
  usage: { other: 48_200, cost: 0.31 },
  phases: [{ title: 'Build', status: 'completed' }, { title: 'Test', status: 'running' }, { title: 'Publish' }],
};
const finished = [
  ['completed', 'agent', 'Review the migration', 'It is safe to run twice.'],
  ['failed', 'shell', 'Lint the project', '3 errors in cart.ts'],
  ['stopped', 'shell', 'Watch the tests'],
].map(([status, kind, description, summary], index) => ({
  id: status,
  status,
  kind,
  description,
  summary,
  startedAt: ago(300),
  endedAt: ago(200 + index * 40),
}));

export default { title: 'Tools and agents/Task panel', component: 'agent-task-panel' };

export const Running = { args: { tasks: [release, ...finished] } };
export const Finished = { args: { tasks: finished } };
export const Empty = { args: { tasks: [] } };
