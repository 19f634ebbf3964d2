import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { AgentError } from '../../model/problem.js';
import { MAX_FRAME_SIZE, frameTooLarge, type FrameOptions } from './frames.js';

export interface SseHandlers extends FrameOptions {
  readonly onEvent: (event: EventSourceMessage) => void;
  /** Called for any bytes at all, so that comments count as heartbeats. */
  readonly onActivity?: () => void;
}

const WORK_SLICE_MS = 8;

// A message, since a hidden tab delays timers.
const yieldToPage = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Reads server-sent events until the body ends. */
export async function readEvents(
  { body }: Response,
  { onEvent, onActivity, maxFrameSize = MAX_FRAME_SIZE }: SseHandlers,
): Promise<void> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const events: EventSourceMessage[] = [];
  let tooLarge = false;
  let worked = 0;
  const parser = createParser({
    maxBufferSize: maxFrameSize,
    onEvent: (event) => (tooLarge ||= event.data.length > maxFrameSize) || events.push(event),
    onError: ({ type }) => (tooLarge ||= type === 'max-buffer-size-exceeded'),
  });
  try {
    while (!tooLarge) {
      const { value } = await reader.read().catch(() => {
        throw new AgentError('unreachable', 'The event stream broke off.');
      });
      if (!value) return;
      onActivity?.();
      parser.feed(decoder.decode(value, { stream: true }));
      for (const event of events.splice(0)) {
        const start = performance.now();
        onEvent(event);
        worked += performance.now() - start;
        if (worked < WORK_SLICE_MS) continue;
        worked = 0;
        await yieldToPage();
      }
    }
    throw frameTooLarge(maxFrameSize);
  } finally {
    reader.cancel().catch(() => {});
  }
}
