import { replayRuns } from '../shared/client-owned/replay.js';
import { object, objects, text } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { Display } from './display.js';
import { approvalField } from './interrupts.js';
import { agUiProtocol } from './protocol.js';
import { fieldsOf } from './schema-form.js';
import { readMessages } from './wire.js';

export const createReplayer: CreateReplayer = (link) =>
  replayRuns(link, agUiProtocol(), {
    sessionField: 'threadId',
    adopt(body, wire, thread) {
      const waits = thread.record.waits.map((wait) => {
        const { status, payload } = objects(body.resume).find(({ interruptId }) => interruptId === wait.id) ?? {};
        const schema = object(wait.detail);
        if (wait.approval) {
          const given = object(payload)[approvalField(schema) ?? 'approved'] ?? payload;
          return { ...wait, reply: { approved: status === 'resolved' && given === true } };
        }
        const fields = fieldsOf(schema);
        const values = fields.length ? fields.map(([name]) => object(payload)[name]) : [payload];
        const answers = values.map((value) => [value ?? []].flat().map((item) => text(item) ?? JSON.stringify(item)));
        return status === 'resolved' ? { ...wait, reply: { answers } } : wait;
      });
      thread.showAnswers(waits);
      thread.run.dispatch({ type: 'session.update', shared: body.state });
      new Display(wire, thread.run).snapshot(readMessages(body.messages));
    },
  });
