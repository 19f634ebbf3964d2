import { branchOf } from '../../model/branch.js';
import type { CreateReplayer } from '../shared/recording.js';
import { object, objects } from '../shared/read.js';
import { restoreHistory } from './history.js';
import { UpstreamTranslator } from './upstream.js';

/** Plays the lines of `pi --mode rpc`. They name no session, so there is one, called `pi`. */
export const createReplayer: CreateReplayer = (link) => {
  const translator = new UpstreamTranslator(link, link.state.session('pi'), (act) => act());
  return ({ dir, data }) => {
    const frame = object(data);
    const reply = object(frame.data);
    if (dir === 'in' || frame.type === 'extension_ui_response') translator.take(data);
    if (frame.type !== 'response' || !frame.success) return;
    if (frame.command === 'get_state') translator.describe(reply);
    if (frame.command === 'get_entries') {
      restoreHistory(translator, branchOf(objects(reply.entries), reply.leafId), { goesOn: translator.isRunning });
    }
  };
};
