import { expect } from '@open-wc/testing';
import { TodoError, TodoList, handleTodoCall, todoTool } from '../../src/server/todos/index.js';

const plan = [
  { id: '1', content: 'Read', status: 'completed' },
  { id: '2', content: 'Write', status: 'in_progress' },
  { id: '3', content: 'Test', status: 'pending' },
];
const result = (content, fields: object = { toolName: 'todo' }) => ({ role: 'tool', content, ...fields });

describe('the todo list for agents', () => {
  let list;
  const call = (input?) => JSON.parse(handleTodoCall(list, input).content);
  const merge = (...todos) => call({ todos, merge: true }).todos;

  beforeEach(() => (list = new TodoList()).replace(plan));

  it('reads when no todos are given', () => {
    const summary = { total: 3, pending: 1, in_progress: 1, completed: 1, cancelled: 0 };
    for (const input of [undefined, '', '{}', { merge: true }, { todos: null }]) {
      expect(call(input)).to.eql({ todos: plan, summary });
    }
  });

  it('replaces from JSON text, and starts an item as pending', () =>
    expect(call('{"todos":[{"id":"a","content":"New"}]}').todos).to.eql([
      { id: 'a', content: 'New', status: 'pending' },
    ]));

  it('clears on an empty replace, but not on an empty merge', () => {
    expect(merge()).to.eql(plan);
    expect(call({ todos: [] }).todos).to.eql([]);
  });

  it('keeps the content when only a status is merged, which the schema allows', () => {
    expect(merge({ id: '3', status: 'cancelled', content: null })[2]).to.eql({ ...plan[2], status: 'cancelled' });
    expect(todoTool.parameters.properties.todos.items.required).to.eql(['id']);
  });

  it('keeps the status when only content is merged', () =>
    expect(merge({ id: '1', content: 'Skim' })[0]).to.eql({ ...plan[0], content: 'Skim' }));

  it('takes 1 and "1" for the same id, and appends any new id', () => {
    const todos = merge({ id: '__proto__', content: 'Odd' }, { id: 1, status: 'pending' }, { id: 0, content: 'Zero' });
    expect(todos.map(({ id }) => id)).to.eql(['1', '2', '3', '__proto__', '0']);
  });

  it('keeps several items in progress', () => {
    merge({ id: '3', status: 'in_progress' });
    expect(list.summary().in_progress).to.equal(2);
  });

  const many = (length) => Array.from({ length }, (_, id) => ({ id: `n${id}`, content: 'x' }));
  for (const [name, input, cause] of [
    ['duplicate ids', { todos: [plan[0], { ...plan[1], id: 1 }] }, 'todos[1].id is used twice'],
    ['items without ids', { todos: [{ content: 'a' }, { content: 'b' }], merge: true }, 'todos[0].id is required'],
    ['an unknown status', { todos: [{ id: '1', status: 'done' }], merge: true }, 'status must be one of'],
    [
      'a new item without content',
      { todos: [{ id: '3', status: 'completed' }, { id: '9' }], merge: true },
      'todos[1].content',
    ],
    ['todos as a string', { todos: 'Read, write' }, 'must be an array'],
    ['a null item', { todos: [null] }, 'todos[0] must be an object'],
    ['merge as a string', { todos: [], merge: 'true' }, '"merge"'],
    ['broken JSON', '{"todos":[', 'JSON object'],
    ['overlong content', { todos: [{ id: '1', content: 'x'.repeat(4001) }] }, '4000'],
    ['growth past the limit', { todos: many(498), merge: true }, 'at most 500'],
  ]) {
    it(`answers ${name} with a tool error, and changes nothing`, () => {
      const { content, isError } = handleTodoCall(list, input);
      expect(JSON.parse(content).error).to.include(cause);
      expect([isError, list.read()]).to.eql([true, plan]);
    });
  }

  it('throws on a bad direct write, and hands out copies', () => {
    expect(() => list.merge([{ id: '9' }])).to.throw(TodoError);
    list.read()[0].content = 'Changed';
    expect(list.read()).to.eql(plan);
  });

  it('restores from a tool name on the message or in its metadata', () => {
    const { content } = handleTodoCall(list);
    for (const fields of [
      { toolName: 'todo' },
      { metadata: { toolName: 'todo' } },
      { metadata: '{"toolName":"todo"}' },
    ]) {
      expect(TodoList.fromHistory([result('{"todos":[]}'), result(content, fields)]).read()).to.eql(plan);
    }
  });

  it('restores the newest valid result, even an empty one', () => {
    const history = [
      result(handleTodoCall(list).content),
      result('Timed out'),
      result(handleTodoCall(list, { todos: 1 }).content),
      result('{"todos":[null]}'),
      result('{"todos":[]}', { toolName: 'search', metadata: '{' }),
      { role: 'user', toolName: 'todo', content: '{"todos":[]}' },
      null,
    ];
    expect(TodoList.fromHistory(history).read()).to.eql(plan);
    expect(TodoList.fromHistory([...history, result('{"todos":[]}')]).read()).to.eql([]);
  });

  it('gives only the open items, one a line, for after compaction', () => {
    merge({ id: '3', content: 'Test\nall' });
    const [, ...lines] = list.openItemsText().split('\n');
    expect(lines.map((line) => JSON.parse(line).content)).to.eql(['Write', 'Test\nall']);
    merge({ id: '2', status: 'completed' }, { id: '3', status: 'cancelled' });
    expect(list.openItemsText()).to.equal(undefined);
  });
});
