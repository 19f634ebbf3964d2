import { AsyncDirective, directive } from 'lit/async-directive.js';
import { Watcher } from '../../model/reactive.js';

class Live extends AsyncDirective {
  #draw: () => unknown = () => undefined;
  readonly #watcher = new Watcher(() => this.reconnected());

  render(draw: () => unknown): unknown {
    this.#draw = draw;
    return this.isConnected ? this.#watcher.track(draw) : draw();
  }

  protected override disconnected(): void {
    this.#watcher.stop();
  }

  protected override reconnected(): void {
    this.setValue(this.render(this.#draw));
  }
}

/** A piece of a template that follows the state it reads by itself, without updating the element around it. */
export const live = directive(Live);
