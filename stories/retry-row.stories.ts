const retry = { attempt: 2, maxAttempts: 5, reason: '429 Too Many Requests' };

export default { title: 'Status/Retry row', component: 'agent-retry-row' };

export const Scheduled = { args: { retry: { ...retry, status: 'scheduled', retryAt: Date.now() + 90_000 } } };
export const Active = { args: { retry: { ...retry, status: 'active' } } };
export const Cancelled = { args: { retry: { ...retry, status: 'cancelled' } } };
export const Completed = { args: { retry: { ...retry, status: 'completed' } } };
