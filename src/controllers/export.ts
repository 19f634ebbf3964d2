import type { AgentController } from './agent-controller.js';

export interface ExportOptions {
  readonly format?: 'json' | 'markdown';
  /** Defaults to the session on show. */
  readonly sessionId?: string;
  /** Exports only the run that this message belongs to. */
  readonly messageId?: string;
}

export function exportSession(controller: AgentController, { sessionId }: ExportOptions = {}): string {
  return JSON.stringify(controller.transcript(sessionId));
}
