import { replayRuns } from '../shared/client-owned/replay.js';
import { list, object, text } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { removeLastAnswer } from '../shared/take-back.js';
import { toPart } from './parts.js';
import { aiSdkProtocol, expectResponse } from './protocol.js';
import type { UiMessage } from './wire.js';

export const createReplayer: CreateReplayer = (link) =>
  replayRuns(link, aiSdkProtocol(), {
    sessionField: 'id',
    adopt(body, wire, thread) {
      const known = wire.messages.length;
      wire.messages = structuredClone(list(body.messages)) as UiMessage[];
      if (body.trigger === 'regenerate-message') removeLastAnswer(thread.run);
      expectResponse(wire, thread.run);
      const waits = thread.record.waits.map((wait) => {
        const approvals = wire.messages.flatMap(({ parts }) => parts.map(({ approval }) => object(approval)));
        const { approved, reason } = approvals.findLast(({ id }) => id === wait.id) ?? {};
        return wait.approval ? { ...wait, reply: { approved: approved === true, reason: text(reason) } } : wait;
      });
      thread.showAnswers(waits);
      wire.messages.forEach(({ id, role, parts }, index) => {
        const continued = index === wire.response?.index ? (wire.response.shownAs ??= id) : undefined;
        if (index < known && !continued) return;
        thread.run.dispatch({
          type: 'message.update',
          messageId: continued ?? id,
          role: role === 'user' ? role : 'assistant',
          hidden: role === 'system' || undefined,
          parts: parts.flatMap((part, place) => toPart(part, `${place}`) ?? []),
        });
      });
    },
  });
