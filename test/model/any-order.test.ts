import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { sessionUsage } from '../../src/model/selectors/usage.js';
import { after, end } from './support.js';

const oneOf = fc.constantFrom;
const messageId = oneOf('a', 'b', '__proto__');
const event = (type, fields = {}) => fc.record({ type: oneOf(type), at: oneOf(1000), ...fields });

const anyEvent = fc.oneof(
  event('run.start'),
  event('run.end', { status: oneOf('completed', 'failed', 'cancelled', 'suspended') }),
  event('text.set', { messageId, partId: oneOf('t'), text: oneOf('', 'x', 'xy') }),
  event('reasoning.delta', { messageId, partId: oneOf('r'), delta: oneOf('hm'), offset: oneOf(0, 2, 6) }),
  event('tool.update', {
    messageId,
    partId: oneOf('c', 'd'),
    status: oneOf(undefined, 'pending', 'running', 'completed', 'error'),
  }),
  event('subagent.update', { messageId, id: oneOf('child'), status: oneOf('running', 'completed', 'closed') }),
  event('approval.request', { id: oneOf('p', 'q'), callId: oneOf(undefined, 'c') }),
  event('approval.resolved', { id: oneOf('p', 'q') }),
  event('run.retry', { attempt: oneOf(1, 2), delayMs: oneOf(0, 5) }),
  event('message.update', { messageId, usage: oneOf({ input: 1 }, { input: 5, output: 2 }) }),
  event('message.remove', { messageId }),
  event('part.remove', { messageId, partId: oneOf('t', 'c') }),
  event('history', {
    messages: fc
      .subarray(['a', 'b'])
      .map((ids) => ids.map((id) => ({ id, role: 'assistant', parts: [{ id: 't', type: 'text', text: 'x' }] }))),
  }),
);

const holds = (check) =>
  fc.assert(fc.property(fc.array(anyEvent, { maxLength: 30, size: 'max' }), check), { seed: 1, numRuns: 1500 });

describe('any sequence of valid events', () => {
  it('leaves nothing under way once the run has ended, and the sums right', () => {
    holds((events) => {
      const { controller, session, reports, pending, parts } = after(...events, end());
      const { messages } = controller.transcript();
      const moving = parts().filter(
        ({ type, status, streaming }) =>
          streaming || (type !== 'subagent' && /pending|running|scheduled|active/.test(status)),
      );
      expect([reports, pending(), moving]).to.eql([[], [], []]);
      expect(sessionUsage(session)?.input ?? 0).to.equal(
        messages.reduce((sum, { usage }) => sum + (usage?.input ?? 0), 0),
      );
      expect(parts().filter(({ type }) => type === 'subagent').length).to.be.below(2);
    });
  });

  it('gives the same transcript when each event comes twice', () => {
    holds((events) => {
      const twice = events.flatMap((each) => [each, each]);
      expect(after(...twice).controller.transcript()).to.eql(after(...events).controller.transcript());
    });
  });
});
