import type { Dispatch } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { isProse, type Part, type ToolStatus } from '../../model/parts.js';
import type { Todo } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { TODO_CALL, isToldByTodos, readId, toSkill } from './records.js';

export const answerIdFor = (promptId: string): string => `${promptId}:answer`;

/** Frames carry no ids. The stream and history number an answer's parts alike, so that one can continue the other. */
export function partNamer(messageId: string, isTaken?: (id: string) => unknown): (kind: string) => string {
  const counts = new Map<string, number>();
  return (kind) => {
    let count = counts.get(kind) ?? 0;
    while (isTaken?.(`${messageId}:${kind}:${count}`)) count++;
    counts.set(kind, count + 1);
    return `${messageId}:${kind}:${count}`;
  };
}

/** The todo card follows this call. */
export const firstTodoCall = (messageId: string): string => partNamer(messageId)('todo');

/** The message that one run streams into. */
export class Answer {
  /** Frames were missed, so the rest of this answer must come from history. */
  behind = false;
  /** The run is over, and ends here once history has been fetched. */
  ending = false;
  /** The run's usage has been reported. */
  counted = false;
  readonly #skills = new Map<string, string>();
  readonly #nextId: (kind: string) => string;

  constructor(
    readonly id: string,
    private readonly session: SessionState,
    private readonly dispatch: Dispatch,
  ) {
    this.#nextId = partNamer(id, (partId) => session.messages.get(id)?.parts.get(partId));
  }

  /** Thinking that resumes after text or a skill is a new block. */
  write(type: 'text' | 'reasoning', delta: string): void {
    if (!delta) return;
    const last = this.#last();
    const partId = isProse(last) && last.type === type && last.streaming ? last.id : this.#nextId(type);
    this.dispatch({ type: `${type}.delta`, messageId: this.id, partId, delta });
  }

  endThinking(): void {
    const last = this.#last();
    if (last?.type !== 'reasoning' || !last.streaming) return;
    const part = { id: last.id, type: last.type, streaming: false, endedAt: Date.now() };
    this.dispatch({ type: 'part.update', messageId: this.id, part });
  }

  /** Without an id, a report is of the oldest open call of its name. */
  skill(record: JsonObject, usual: ToolStatus, starts: boolean): void {
    const call = toSkill(record, usual);
    if (isToldByTodos(call)) return;
    const id = readId(record.id);
    const known = id ? this.#skills.get(id) : starts ? undefined : this.#openCall(call.name);
    const partId = known ?? this.#nextId('skill');
    if (id) this.#skills.set(id, partId);
    this.dispatch({ type: 'tool.update', messageId: this.id, partId, ...call });
  }

  todos(todos: readonly Todo[]): void {
    this.dispatch({ type: 'tool.update', messageId: this.id, partId: this.#nextId('todo'), ...TODO_CALL });
    this.dispatch({ type: 'todos.update', todos, messageId: this.id, partId: firstTodoCall(this.id) });
  }

  #last(): Part | undefined {
    return this.session.messages.get(this.id)?.parts.last;
  }

  #openCall(name: string): string | undefined {
    return [...this.session.openTools].find(({ message, partId }) => {
      const part = message.parts.get(partId);
      return message.info.get().id === this.id && part?.type === 'tool' && part.name === name;
    })?.partId;
  }
}
