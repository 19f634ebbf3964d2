import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Watcher } from '../../model/reactive.js';

/** A costly result that outlasts its host's updates, until the state that it read or one of its inputs changes. */
export class Derived<Result> implements ReactiveController {
  readonly #watcher = new Watcher(() => {
    this.#last = undefined;
    this.host.requestUpdate();
  });
  #last?: { readonly inputs: readonly unknown[]; readonly result: Result };

  constructor(private readonly host: ReactiveControllerHost & Node) {
    host.addController(this);
  }

  get(inputs: readonly unknown[], compute: () => Result): Result {
    if (!this.host.isConnected) return compute();
    if (!this.#last?.inputs.every((input, index) => input === inputs[index]))
      this.#last = { inputs, result: this.#watcher.track(compute) };
    return this.#last.result;
  }

  hostDisconnected(): void {
    this.#watcher.stop();
    this.#last = undefined;
  }
}
