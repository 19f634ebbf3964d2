import type { ReactiveController } from 'lit';
import { Watcher } from '../../model/reactive.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { announce } from './announcer.js';
import type { ConnectedElement } from './connected-element.js';

/** An element's live region. It is there from the start, since screen readers miss what a new one says. */
export class Voice implements ReactiveController {
  readonly region = Object.assign(document.createElement('div'), { role: 'status', style: 'position:fixed' });
  /** The session that was last seen at work. A run that ended before we looked is history. */
  sawRun?: SessionState;
  readonly #watcher = new Watcher(() => this.hostUpdated());

  constructor(readonly host: ConnectedElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, region } = this;
    if (!host.isConnected || !host.isOutermost) return this.#watcher.stop();
    if (!region.parentNode) host.renderRoot.prepend(region);
    this.#watcher.track(() => {
      const session = host.agent.state.current.get();
      if (isActive(session.run.get())) this.sawRun = session;
      announce(this);
    });
  }

  hostDisconnected(): void {
    this.#watcher.stop();
  }
}
