import type { AgentElement } from '../base/agent-element.js';

type Outcome<Value> = { readonly value: Value } | 'loading' | 'failed';

interface Run<Value> {
  readonly dependencies: readonly unknown[];
  outcome: Outcome<Value>;
}

/** Runs a task again when what it depends on changes, and draws its element when it ends. Only the latest run counts. */
export class Loader<Value> {
  #run?: Run<Value>;

  constructor(private readonly host: AgentElement) {}

  /** A task fails by rejecting, or by giving nothing. */
  get(dependencies: readonly unknown[], task: () => Promise<Value | undefined>): Outcome<Value> {
    if (this.#run?.dependencies.every((value, index) => value === dependencies[index])) return this.#run.outcome;
    const run: Run<Value> = (this.#run = { dependencies, outcome: 'loading' });
    // A microtask later, so that the element does not subscribe to what the task reads.
    void Promise.resolve()
      .then(task)
      .catch(() => undefined)
      .then((value) => {
        run.outcome = value === undefined ? 'failed' : { value };
        this.host.requestUpdate();
      });
    return run.outcome;
  }

  readonly retry = (): void => {
    this.#run = undefined;
    this.host.requestUpdate();
  };
}
