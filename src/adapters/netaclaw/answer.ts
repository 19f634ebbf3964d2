import type { Dispatch } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { isProse, isUnderway, type Part, type ToolStatus } from '../../model/parts.js';
import type { Todo } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { TODO_CALL, isToldByTodos, readId, toSkill } from './records.js';

export const answerIdFor = (promptId: string): string => `${promptId}:answer`;

/** Frames carry no ids. The stream and history number an answer's parts alike, so that one can continue the other. */
export function nextPartId(messageId: string, kind: string, parts: readonly Part[]): string {
  const prefix = `${messageId}:${kind}:`;
  return prefix + parts.filter(({ id }) => id.startsWith(prefix)).length;
}

/** The message that one run streams into. */
export class Answer {
  /** Frames were missed, so the rest of this answer must come from history. */
  behind = false;
  /** The run is over, and ends here once history has been fetched. */
  ending = false;
  /** The run's usage has been reported. */
  counted = false;
  readonly #skills = new Map<string, string>();

  constructor(
    readonly id: string,
    private readonly session: SessionState,
    private readonly dispatch: Dispatch,
  ) {}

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
    const isIt = (part: Part): boolean => part.type === 'tool' && part.name === call.name && isUnderway(part.status);
    const known = id ? this.#skills.get(id) : starts ? undefined : this.#parts().find(isIt)?.id;
    const partId = known ?? this.#nextId('skill');
    if (id) this.#skills.set(id, partId);
    this.dispatch({ type: 'tool.update', messageId: this.id, partId, ...call });
  }

  todos(todos: readonly Todo[]): void {
    this.dispatch({ type: 'tool.update', messageId: this.id, partId: this.#nextId('todo'), ...TODO_CALL });
    const first = this.#parts().find(({ hidden }) => hidden);
    this.dispatch({ type: 'todos.update', todos, messageId: this.id, partId: first?.id });
  }

  #last(): Part | undefined {
    return this.session.messages.get(this.id)?.parts.last;
  }

  #parts(): Part[] {
    return this.session.messages.get(this.id)?.parts.values() ?? [];
  }

  #nextId(kind: string): string {
    return nextPartId(this.id, kind, this.#parts());
  }
}
