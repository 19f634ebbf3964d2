import { html } from 'lit';
import { longTask, provided, refactoring, underway } from './support/runs.js';

const trace = html`<agent-trace></agent-trace>`;

export default { title: 'Elements/Trace', component: 'agent-trace' };

export const Finished = { render: () => provided(refactoring(), trace) };
export const Running = { render: () => provided(underway(), trace) };
export const WithoutTimes = {
  render: () =>
    provided(
      refactoring(() => undefined),
      trace,
    ),
};
export const ManyRuns = { render: () => provided([longTask(300)], trace) };
export const Empty = { render: () => provided([], trace) };
