import type { ReactiveController } from 'lit';
import { onDemand } from '../../controllers/on-demand.js';
import { Watcher } from '../../model/reactive.js';
import { isActive } from '../../model/records.js';
import type { AgentState, SessionState } from '../../model/state.js';
import type { ConnectedElement } from './connected-element.js';

const announcerModule = onDemand(() => import('./announcer.js'));

export const isTroubled = (state: AgentState, session: SessionState): boolean =>
  !!session.notices.ids.length || !['online', 'connecting'].includes(state.connection.get().status);

/** An element's live region. It is there from the start, and the announcer is fetched with the first thing to say. */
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
      const { state } = host.agent;
      const session = state.current.get();
      if (isActive(session.run.get())) this.sawRun = session;
      announcerModule(!(this.sawRun || state.requests.ids.length || isTroubled(state, session)))?.announce(this);
    });
  }

  hostDisconnected(): void {
    this.#watcher.stop();
  }
}
