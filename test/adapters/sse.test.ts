import { expect } from '@open-wc/testing';
import { readEvents } from '../../src/adapters/shared/sse.js';

const bytes = (text) => new TextEncoder().encode(text);

const body = (...chunks) =>
  new Response(
    new ReadableStream({
      start(stream) {
        for (const chunk of chunks) stream.enqueue(chunk);
        stream.close();
      },
    }),
  );

describe('server-sent events (synthetic)', () => {
  for (const [name, end] of Object.entries({ LF: '\n', CRLF: '\r\n' })) {
    it(`reads the same events from a body with ${name} endings cut at any byte`, async () => {
      const whole = bytes(['data: 已完成🎉', '', ': keep-alive', '', 'data: a', 'data: b', '', ''].join(end));
      for (let cut = 0; cut <= whole.length; cut++) {
        const events = [];
        await readEvents(body(whole.slice(0, cut), whole.slice(cut)), { onEvent: ({ data }) => events.push(data) });
        expect(events, `cut at ${cut}`).to.deep.equal(['已完成🎉', 'a\nb']);
      }
    });
  }

  it('refuses a frame that never ends', async () => {
    const reading = readEvents(body(bytes(`data: ${'x'.repeat(200)}`)), { maxFrameSize: 100, onEvent() {} });
    expect((await reading.catch((error) => error)).code).to.equal('too-large');
  });

  it('lets the page run during a flood', async () => {
    let handled = 0;
    let handledAtTimer;
    await readEvents(body(bytes('data: x\n\n'.repeat(200))), {
      onEvent() {
        if (!handled++) setTimeout(() => (handledAtTimer = handled));
        for (const end = performance.now() + 1; performance.now() < end;);
      },
    });
    expect(handled).to.equal(200);
    expect(handledAtTimer).to.be.below(100);
  });
});
