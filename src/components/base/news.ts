import { onDemand } from '../../controllers/on-demand.js';
import { chatStrings } from '../../i18n/en/chat.js';
import { isActive, type Notice } from '../../model/records.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { AgentState, SessionState } from '../../model/state.js';
import type { Voice } from './voice.js';

const explainModule = onDemand(() => import('../notices/explain.js'));

export const isTroubled = (state: AgentState, session: SessionState): boolean =>
  !!session.notices.ids.length || !['online', 'connecting'].includes(state.connection.get().status);

export interface News {
  /** Stays the same for as long as it is the same event. */
  readonly key: object | string;
  readonly text: string;
  readonly urgent?: boolean;
}

/** All that a screen reader should have been told of the session on show. */
export function currentNews({ host, sawRun }: Voice): News[] {
  const { state } = host.agent;
  const session = state.current.get();
  const strings = host.localize(chatStrings);
  const notices = session.notices.values();
  const run = session.run.get();
  const connection = state.connection.get();
  const news: News[] = [];
  const words = isTroubled(state, session) ? explainModule() : undefined;
  const tell = (key: News['key'], notice: Omit<Notice, 'id'>) =>
    news.push({ key, text: words?.explain(host, notice).summary ?? notice.message, urgent: notice.level === 'error' });

  if (isActive(run) && run.status !== 'suspended') {
    news.push({ key: `start:${session.key}`, text: strings.announceStart });
  } else if (run && sawRun === session) {
    const isExplained = notices.some(({ level }) => level === 'error');
    if (run.status === 'completed') news.push({ key: run, text: strings.announceEnd });
    if (run.status === 'cancelled') news.push({ key: run, text: strings.announceStop });
    if (run.status === 'failed') news.push({ key: run, text: isExplained ? '' : strings.announceFailure });
  }
  for (const { kind, request, session: asker } of requestsOf(state, session))
    news.push({ key: `${kind}:${asker.key}:${request.id}`, text: strings.announceRequest });
  if (words === undefined) return news;
  for (const notice of notices) tell(notice, notice);
  const trouble = words?.connectionNotice(host, connection, notices);
  if (trouble) tell(connection.status, trouble);
  return news;
}
