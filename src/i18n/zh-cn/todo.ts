import type { todoStrings } from '../en/todo.js';

export const todo: typeof todoStrings = {
  plan: '计划',
  planProgress: (done, total) => `已完成 ${done} 项，共 ${total} 项`,
  todoPending: '待办',
  todoInProgress: '进行中',
  todoCompleted: '已完成',
  todoCancelled: '已取消',
};
