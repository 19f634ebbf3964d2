export { TodoList, type TodoSummary } from './list.js';
export { TodoError, type TodoChange } from './changes.js';
export { handleTodoCall, todoTool, type TodoResult } from './tool.js';
