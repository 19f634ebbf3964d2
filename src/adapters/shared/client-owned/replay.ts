import type { AdapterLink } from '../../../model/adapter.js';
import type { Json, JsonObject } from '../../../model/json.js';
import { object, required, text } from '../read.js';
import type { RecordedFrame } from '../recording.js';
import type { AnyWire, Protocol, RunReader } from './protocol.js';
import { Thread } from './thread.js';

export interface RecordedRequests<Wire extends AnyWire> {
  /** The field of a body that names its session. */
  readonly sessionField: string;
  /** Takes a recorded body as the conversation, and shows the messages and answers that are new in it. */
  adopt(body: JsonObject, wire: Wire, thread: Thread<Wire>): void;
}

/** Plays recorded requests and their replies. No client tool runs: its result is in the next request. */
export function replayRuns<Wire extends AnyWire>(
  link: AdapterLink,
  protocol: Protocol<Wire>,
  requests: RecordedRequests<Wire>,
): (frame: RecordedFrame) => void {
  let thread: Thread<Wire> | undefined;
  let reader: RunReader | undefined;

  function begin(body: JsonObject): void {
    const current = (thread = new Thread(link, link.state.session(required(body, requests.sessionField)), protocol));
    const { wire } = current.record;
    current.run.dispatch({ type: 'run.start' });
    requests.adopt(body, wire, current);
    current.save({ wire, waits: [] });
    reader = protocol.read(wire, current.run, () => current.save());
  }

  return ({ dir, via, method, status = 0, data }) => {
    if (dir === 'out') return method === 'GET' ? reader?.reopened?.() : begin(object(data));
    if (!thread || !reader || reader.isOver) return;
    if (status >= 400) thread.end('failed', { code: 'http', status, message: `${status} ${text(data) ?? ''}`.trim() });
    if (via !== 'sse') return;
    reader.take(data as Json);
    const result = reader.isOver ? reader.result() : undefined;
    if (result?.waits?.length) thread.suspendOn(result.waits);
    else if (result) thread.end(result.status, result.error);
  };
}
