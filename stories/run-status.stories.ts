const summary = {
  turns: 1,
  steps: 4,
  tools: 6,
  usage: { input: 11_000, output: 1300, cost: 0.0525 },
  durationMs: 45_200,
};

export default { title: 'Status/Run status', component: 'agent-run-status' };

export const Waiting = { args: { phase: 'waiting' } };
export const Running = { args: { phase: 'running' } };
export const ProcessingResults = { args: { phase: 'processing' } };
export const NeedsYou = { args: { phase: 'needs-you' } };
export const Stopping = { args: { phase: 'stopping' } };
export const Succeeded = { args: { summary: { ...summary, outcome: 'completed' } } };
export const Failed = { args: { summary: { ...summary, outcome: 'failed', failures: 1 } } };
export const Cancelled = { args: { summary: { ...summary, outcome: 'cancelled' } } };
