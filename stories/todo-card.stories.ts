const tasks = ['Reproduce the fault', 'Profile the query', 'Add the index', 'Run the tests'];
const plan = (...statuses: string[]) =>
  tasks.map((content, index) => ({ id: content, content, status: statuses[index] }));

export default { title: 'Tools and agents/Todo card', component: 'agent-todo-card' };

export const NotStarted = { args: { todos: plan('pending', 'pending', 'pending', 'pending') } };
export const InProgress = { args: { todos: plan('completed', 'in_progress', 'pending', 'pending') } };
export const WithCancelled = { args: { todos: plan('completed', 'cancelled', 'in_progress', 'pending') } };
export const Done = { args: { todos: plan('completed', 'completed', 'completed', 'completed') } };
export const Empty = { args: { todos: [] } };
