/** Causes that the elements explain in the reader's language. */
export type ProblemCode =
  | 'unreachable'
  | 'cors'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'html'
  | 'http'
  | 'malformed'
  | 'too-large'
  | 'pairing'
  | 'stalled'
  | 'expired'
  | 'session-gone'
  | 'configuration'
  | 'storage'
  | 'turn-limit'
  | 'budget-limit';

/** Something that went wrong. With a `code`, `message` is the detail under the explanation. */
export interface Problem {
  readonly message: string;
  readonly code?: ProblemCode;
  /** The HTTP status, if there was one. */
  readonly status?: number;
}

/** What adapters throw to name a cause. */
export class AgentError extends Error implements Problem {
  override name = 'AgentError';

  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export function toProblem(error: unknown): Problem {
  if (error instanceof AgentError) return { message: error.message, code: error.code, status: error.status };
  return { message: error instanceof Error ? error.message : String(error) };
}
