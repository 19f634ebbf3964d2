export const todoStrings = {
  plan: 'Plan',
  planProgress: (done: number, total: number) => `${done} of ${total} done`,
  todoPending: 'To do',
  todoInProgress: 'In progress',
  todoCompleted: 'Done',
  todoCancelled: 'Cancelled',
};
