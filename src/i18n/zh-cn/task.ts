import type { taskStrings } from '../en/task.js';

export const task: typeof taskStrings = {};
