const prompts = ['Check the tests. List what they miss.', 'Check the docs. List what is out of date.'];
const team = (...statuses: string[]) =>
  statuses.map((status, index) => ({ id: `thread-${index}`, status, prompt: prompts[index] }));

export default { title: 'Tools and agents/Subagent group', component: 'agent-subagent-group' };

export const Running = { args: { subagents: team('completed', 'running') } };
export const Done = { args: { subagents: team('completed', 'completed') } };
export const OneFailed = { args: { subagents: team('failed', 'completed') } };
