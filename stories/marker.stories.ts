export default { title: 'Conversation/Marker', component: 'agent-marker' };

export const Compaction = { args: { marker: { kind: 'compaction', detail: 'The fault was traced to cartTotal.' } } };
export const Subtask = { args: { marker: { kind: 'subtask', title: 'List the exports' } } };
export const FailedHook = {
  args: { marker: { kind: 'hook', title: 'lint', failed: true, detail: 'total.ts:4 no-unused-vars' } },
};
export const Memory = { args: { marker: { kind: 'memory', title: 'AGENTS.md', detail: 'Prefer small commits.' } } };
export const Diagnostics = { args: { marker: { kind: 'diagnostics', title: '2 warnings in total.ts' } } };
export const MessageError = { args: { problem: { message: 'The model refused the request (400).' } } };
