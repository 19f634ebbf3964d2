import { branchOf } from '../../model/branch.js';
import type { CreateReplayer } from '../shared/recording.js';
import { number, object, objects } from '../shared/read.js';
import { restoreHistory } from './history.js';
import { UpstreamTranslator } from './upstream.js';

/** Plays the lines of `pi --mode rpc`. They name no session, so there is one, called `pi`. */
export const createReplayer: CreateReplayer = (link) => {
  const translator = new UpstreamTranslator(link, link.state.session('pi'), (act) => act());
  /** When the recording began. Messages carry their own times, so durations need the same clock. */
  let origin: number | undefined;
  let elapsed = 0;
  translator.now = () => (origin === undefined ? Date.now() : origin + elapsed);
  return ({ t = elapsed, dir, data }) => {
    const frame = object(data);
    const sentAt = number(object(frame.message).timestamp);
    elapsed = t;
    if (sentAt !== undefined) origin ??= sentAt - t;
    const reply = object(frame.data);
    if (dir === 'in' || frame.type === 'extension_ui_response') translator.take(data);
    if (frame.type !== 'response' || !frame.success) return;
    if (frame.command === 'get_state') translator.describe(reply);
    if (frame.command === 'get_entries') {
      restoreHistory(translator, branchOf(objects(reply.entries), reply.leafId), { goesOn: translator.isRunning });
    }
  };
};
