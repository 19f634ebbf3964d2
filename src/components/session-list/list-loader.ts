import { untracked } from '../../model/reactive.js';
import { isImported } from '../../model/selectors/transcript.js';
import type { AgentElement } from '../base/agent-element.js';

/** Fetches the backend's sessions, once for each connection. */
export class ListLoader {
  status?: 'loading' | 'failed';
  #connection?: AbortSignal;

  constructor(
    private readonly host: AgentElement,
    private readonly onLoad: () => void,
  ) {}

  /** Call it while rendering, so that a new connection is heard of. */
  follow(): void {
    const { agent } = this.host;
    const connection = agent?.can('listSessions') || agent?.can('loadSession') ? agent.signal : undefined;
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.status = undefined;
    if (connection) untracked(() => void this.load());
  }

  async load(): Promise<void> {
    const [agent, connection] = [this.host.agent!, this.#connection];
    this.status = 'loading';
    const listed = (await agent.listSessions()) || !agent.can('listSessions');
    // Drawing thousands of sessions must not lengthen the task that took them in.
    await new Promise((resolve) => setTimeout(resolve));
    if (connection !== this.#connection) return;
    this.status = listed ? undefined : 'failed';
    this.onLoad();
    // No backend lists these.
    for (const session of agent.state.sessions.values()) {
      if (isImported(session) && !session.messages.last) void agent.loadSession(session.id);
    }
  }
}
