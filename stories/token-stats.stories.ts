const usage = { input: 1200, output: 800, calls: 3, cost: 0.0156 };

export default { title: 'Status/Token stats', component: 'agent-token-stats' };

export const Running = { args: { running: true, usage, context: { used: 24_000, max: 200_000 } } };
export const Idle = { args: { usage, context: { used: 24_000, max: 200_000 } } };
export const Filling = { args: { usage, context: { used: 130_000, max: 200_000 } } };
export const NearlyFull = { args: { usage, context: { used: 184_000, max: 200_000 } } };
export const Unknown = { args: {} };
export const NearBudget = { args: { usage, budget: 2400, context: { used: 24_000, max: 200_000 } } };
export const OverBudget = { args: { usage, budget: 2000, context: { used: 24_000, max: 200_000 } } };
