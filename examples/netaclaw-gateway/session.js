import { randomUUID } from 'node:crypto';
import { TodoList } from './helpers.js';

/** One conversation, in memory. */
export class Session {
  id = randomUUID();
  createdAt = Date.now();
  /** History as NetaClaw stores it, kept up to date while a run streams. */
  rows = [];
  /** The same in the provider's own format, since thinking must go back to it unchanged. */
  transcript = [];
  /** Aborts the run under way. */
  run;
  title;
  agentId;
  thinkLevel;
  deleted = false;

  add(role, fields) {
    const row = { id: randomUUID(), role, content: '', metadata: {}, createdAt: Date.now(), ...fields };
    this.rows.push(row);
    return row;
  }

  describe() {
    const { id, title, agentId, thinkLevel, createdAt, rows } = this;
    return {
      id,
      title,
      agentId,
      thinkLevel,
      createdAt,
      updatedAt: rows.at(-1)?.createdAt,
      isRunning: !!this.run,
      todoSummary: TodoList.fromHistory(rows).summary(),
      lastMessage: rows.findLast(({ role, content }) => role !== 'tool' && content)?.content.slice(0, 200),
    };
  }
}
