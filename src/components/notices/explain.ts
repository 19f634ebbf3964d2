import { adapterStrings } from '../../i18n/en/adapter.js';
import { noticeStrings } from '../../i18n/en/notice.js';
import type { Problem, ProblemCode } from '../../model/problem.js';
import type { Connection, Notice } from '../../model/records.js';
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

const GAP = '\0';

/** Adapters know no language, so their own sentences are recognised here. A backend's words stay as they are. */
function inReadersLanguage(host: AgentElement, message: string): string {
  const strings = host.localize(adapterStrings);
  for (const key of Object.keys(adapterStrings) as (keyof typeof adapterStrings)[]) {
    const [english, local] = [adapterStrings[key], strings[key]];
    if (typeof english === 'string') {
      if (english === message) return local as string;
      continue;
    }
    const [before, after] = english(GAP).split(GAP) as [string, string];
    const value = message.slice(before.length, message.length - after.length);
    if (english(value) === message) return (local as typeof english)(value);
  }
  return message;
}

/** A problem in plain words in the reader's language, and the backend's own words as the detail. */
export function explain(host: AgentElement, { code, message }: Problem): { summary: string; detail?: string } {
  const known = code && Object.hasOwn(explanations, code);
  const words = message && inReadersLanguage(host, String(message));
  return known ? { summary: host.localize(noticeStrings)[explanations[code]], detail: words } : { summary: words };
}

/** What there is to say about the connection, beside `notices`. */
export function connectionNotice(
  host: AgentElement,
  { status, problem }: Connection,
  notices: readonly Notice[],
): Omit<Notice, 'id'> | undefined {
  if (status === 'reconnecting' || status === 'offline')
    return { level: 'warning', message: host.localize(noticeStrings)[status] };
  // A send that fails for the same reason has said it already.
  if (status !== 'failed' || !problem || notices.some(({ code }) => code && code === problem.code)) return undefined;
  return { ...problem, level: 'error' };
}
