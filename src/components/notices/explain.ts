import { noticeStrings } from '../../i18n/en/notice.js';
import type { Problem, ProblemCode } from '../../model/problem.js';
import type { AgentElement } from '../base/agent-element.js';

const explanations: Record<ProblemCode, keyof typeof noticeStrings> = {
  unreachable: 'problemUnreachable',
  cors: 'problemCors',
  unauthorized: 'problemUnauthorized',
  forbidden: 'problemForbidden',
  'not-found': 'problemNotFound',
  html: 'problemHtml',
  http: 'problemHttp',
  malformed: 'problemMalformed',
  'too-large': 'problemTooLarge',
  pairing: 'problemPairing',
  stalled: 'problemStalled',
  expired: 'problemExpired',
  'session-gone': 'problemSessionGone',
  configuration: 'problemConfiguration',
  storage: 'problemStorage',
  'turn-limit': 'problemTurnLimit',
  'budget-limit': 'problemBudgetLimit',
};

/** A problem in plain words in the reader's language, and the backend's own words as the detail. */
export function explain(host: AgentElement, { code, message }: Problem): { summary: string; detail?: string } {
  const known = code && Object.hasOwn(explanations, code);
  return known ? { summary: host.localize(noticeStrings)[explanations[code]], detail: message } : { summary: message };
}
