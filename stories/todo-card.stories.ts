import { fromProperties } from './support/scenes.js';

const tasks = ['Reproduce the fault', 'Profile the query', 'Add the index', 'Run the tests'];
const plan = (...statuses: string[]) =>
  tasks.map((content, index) => ({ id: content, content, status: statuses[index] }));

export default { title: 'Elements/Todo card', component: 'agent-todo-card', render: fromProperties };

export const NotStarted = { args: { todos: plan('pending', 'pending', 'pending', 'pending') } };
export const InProgress = { args: { todos: plan('completed', 'in_progress', 'pending', 'pending') } };
export const WithCancelled = { args: { todos: plan('completed', 'cancelled', 'in_progress', 'pending') } };
export const Done = { args: { todos: plan('completed', 'completed', 'completed', 'completed') } };
export const Empty = { args: { todos: [] } };
