import type { JsonObject } from '../../model/json.js';
import { requestKey, type SessionState } from '../../model/state.js';
import { object, required, texts } from '../shared/read.js';
import type { CscTranslator } from './translator.js';

/** A permission as opencode would shape it. csc gives only the tool's input. */
export function toPermission(request: JsonObject): JsonObject {
  const metadata = object(request.metadata);
  const { command, description, url, query } = object(metadata.input);
  const patterns = texts(request.patterns);
  return {
    ...request,
    metadata: { command, description, ...metadata },
    patterns: patterns.length ? patterns : texts([url, query]),
  };
}

/** A request has been answered, and the event may not say how. */
export function settleRequest(translator: CscTranslator, session: SessionState, type: string, data: JsonObject): void {
  const id = required({ id: data.requestID ?? data.request_id }, 'id');
  const pending = translator.link.state.requests.get(requestKey(session, id));
  const isRefusal = type === 'question.rejected' || data.behavior === 'deny' || data.action === 'decline';
  // Our own answer is settled by its reply, which knows all of it.
  if (!pending || (pending.answering && !isRefusal)) return;
  translator.emit(
    session,
    pending.kind === 'question'
      ? { type: 'question.resolved', id, outcome: isRefusal ? 'cancelled' : 'answered' }
      : {
          type: 'approval.resolved',
          id,
          decision: isRefusal ? 'deny' : data.behavior === 'allow' ? 'allow' : undefined,
        },
  );
}
