import {
  Ban,
  Check,
  CircleAlert,
  CircleDashed,
  CircleSlash,
  ClockAlert,
  Hand,
  LoaderCircle,
  MessageCircleQuestion,
} from 'lucide';
import { isUnderway, type ToolCall } from '../../model/parts.js';
import { decisionKey } from '../../model/reducers/requests.js';
import type { Decision } from '../../model/requests.js';
import { hasFailed } from '../../model/selectors/runs.js';
import { requestFor, toolKind } from '../../model/selectors/tools.js';
import type { AgentElement } from '../base/agent-element.js';

/** Each state has its own words and shape, so that colour is never the only sign. */
export const looks = {
  pending: { label: 'toolPending', shape: CircleDashed, tone: 'quiet' },
  running: { label: 'toolRunning', shape: LoaderCircle, tone: 'running' },
  approval: { label: 'toolNeedsApproval', shape: Hand, tone: 'waiting' },
  question: { label: 'toolNeedsAnswer', shape: MessageCircleQuestion, tone: 'waiting' },
  completed: { label: 'toolCompleted', shape: Check, tone: 'quiet' },
  error: { label: 'toolError', shape: CircleAlert, tone: 'failed' },
  timeout: { label: 'toolTimeout', shape: ClockAlert, tone: 'failed' },
  denied: { label: 'toolDenied', shape: Ban, tone: 'stopped' },
  interrupted: { label: 'toolInterrupted', shape: CircleSlash, tone: 'stopped' },
} as const;

export type CallState = keyof typeof looks;

/** What the row says of a call, which takes in its open request and the user's decision. */
export function stateOf(
  { agent, sessionState }: Pick<AgentElement, 'agent' | 'sessionState'>,
  call: ToolCall,
  partId: string | undefined,
): { state: CallState; decision?: Decision } {
  const id = call.callId ?? partId;
  const session = id === undefined ? undefined : sessionState;
  const decision = call.decision ?? (session?.memory.get(decisionKey(id!)) as Decision | undefined);
  const status = typeof call.status === 'string' && Object.hasOwn(looks, call.status) ? call.status : 'pending';
  const request = agent && session && isUnderway(status) ? requestFor(agent.state, session, id!) : undefined;
  if (request) return { state: request.kind };
  // Backends report a denial as an error, or as a result that says so.
  if (decision === 'deny') return { state: 'denied' };
  if (status === 'running' && toolKind(call) === 'question') return { state: 'question' };
  return { state: status === 'completed' && hasFailed(call) ? 'error' : status, decision };
}
