import { framesOf } from '../harness/frames.js';
import { eventsOf } from './pi.js';

const { sent } = framesOf('http');
const { received } = framesOf('sse');

/** pi's events, each with an id. */
export default function encode(turns) {
  let clock = 0;
  return turns.flatMap(({ prompt, steps }, turn) => {
    const events = [
      { type: 'agent_start' },
      ...steps.flatMap((step) => eventsOf(step, ++clock)),
      { type: 'agent_end', status: 'completed' },
    ];
    return [
      sent({ sessionId: 'session', message: prompt }),
      ...events.map((event, index) => received({ ...event, runId: `run-${turn}`, eventId: `event-${index}` })),
    ];
  });
}
