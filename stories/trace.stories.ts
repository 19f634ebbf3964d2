import { longTask, refactoring, repeatTurns, underway } from './support/runs.js';
import { after, scene } from './support/scenes.js';

export default { title: 'Navigation/Trace', component: 'agent-trace' };

export const Finished = after(...refactoring());
export const Running = after(...underway());
export const WithoutTimes = after(...refactoring(() => undefined));
export const ManyRuns = scene({ setup: repeatTurns }, { events: [longTask(2)] });
export const Empty = after();
