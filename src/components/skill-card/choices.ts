import { Collection } from '../../model/collection.js';
import type { Json } from '../../model/json.js';

/** What the reader chose in a view. Given a session's memory, it outlasts the view. Reading a choice subscribes to it. */
export class Choices {
  constructor(
    private readonly memory = new Collection<Json>(),
    private readonly prefix = '',
  ) {}

  get<Value extends Json>(name: string): Value | undefined {
    return this.memory.get(`${this.prefix}:${name}`) as Value | undefined;
  }

  set(name: string, value: Json): void {
    this.memory.set(`${this.prefix}:${name}`, value);
  }

  /** The choices of a part of the view. */
  within(name: string): Choices {
    return new Choices(this.memory, `${this.prefix}:${name}`);
  }
}
