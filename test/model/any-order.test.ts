import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { restoreConversation } from '../../src/controllers/restore.js';
import { isActive } from '../../src/model/records.js';
import { addUsage } from '../../src/model/usage.js';
import { storeConversation } from '../../src/model/stored.js';
import { checkState } from '../support/well-typed.js';
import { after, end, start } from './support.js';

const oneOf = fc.constantFrom;
const messageId = oneOf('a', 'b', '__proto__');
const requestId = oneOf('p', '__proto__');
const CHILD = 'constructor';
const event = (type, fields = {}) => fc.record({ type: oneOf(type), at: oneOf(1000), ...fields });
const storedParts = fc.subarray([
  { id: 't', type: 'text', text: 'x' },
  { id: 'r', type: 'reasoning', text: 'hm', streaming: true },
  { id: 'c', type: 'tool', name: 'bash', status: 'running' },
  { id: 'd', type: 'tool', name: 'bash', status: 'completed' },
]);

/** What a run can still say after its end. */
const content = [
  event('text.set', { messageId, partId: oneOf('t'), text: oneOf('', 'x', 'xy') }),
  event('text.delta', { messageId, partId: oneOf('__proto__'), delta: oneOf('ab'), offset: oneOf(0, 2, 4) }),
  event('reasoning.delta', { messageId, partId: oneOf('r'), delta: oneOf('hm'), offset: oneOf(0, 2, 6) }),
  event('tool.update', {
    messageId,
    partId: oneOf('c', 'd'),
    status: oneOf(undefined, 'pending', 'running', 'completed', 'error'),
  }),
  event('part.update', {
    messageId,
    part: oneOf(
      { id: 't', type: 'text', streaming: true },
      { id: 'f', type: 'file', name: 'a.txt' },
      { id: 'f', type: 'data', name: 'chart', data: [1] },
    ),
  }),
  event('run.retry', { attempt: oneOf(1, 2), delayMs: oneOf(0, 5) }),
  event('usage.update', { messageId, usage: oneOf({ input: 3 }), context: oneOf({ used: 1 }, { max: 9 }) }),
  event('todos.update', { todos: fc.subarray([{ id: '__proto__', content: 'Plan', status: 'pending' }]) }),
  event('artifact.update', { id: requestId, name: oneOf('a.txt', undefined) }),
];

const ownEvent = fc.oneof(
  ...content,
  event('run.start', { runId: oneOf(undefined, 'r1', '__proto__') }),
  event('run.end', { runId: oneOf(undefined, 'r1'), status: oneOf('completed', 'failed', 'cancelled', 'suspended') }),
  event('approval.request', { id: requestId, callId: oneOf(undefined, 'c') }),
  event('approval.resolved', { id: requestId, outcome: oneOf(undefined, 'expired') }),
  event('question.request', { id: oneOf('q', 'toString'), questions: oneOf([{ text: 'Which?' }]) }),
  event('question.resolved', { id: oneOf('q', 'toString'), answers: oneOf(undefined, [['This']]) }),
  event('task.update', { id: requestId, status: oneOf(undefined, 'running', 'completed') }),
  event('session.update', { title: oneOf('One', 'Two') }),
  event('notice', { level: oneOf('warning'), message: oneOf('Careful'), id: requestId }),
  event('notice.remove', { id: requestId }),
  event('message.update', { messageId, usage: oneOf({ input: 1 }, { input: 5, output: 2 }), rating: oneOf('good') }),
  event('message.update', { messageId: oneOf('u'), role: oneOf('user'), queued: fc.boolean() }),
  event('message.remove', { messageId }),
  event('part.remove', { messageId, partId: oneOf('t', 'c') }),
  event('history', {
    messages: fc.uniqueArray(fc.record({ id: messageId, role: oneOf('assistant'), parts: storedParts }), {
      selector: ({ id }) => id,
    }),
    cursor: oneOf(undefined, 'more'),
    older: oneOf(undefined, true),
  }),
);

const anyEvent = fc.oneof(
  { weight: 12, arbitrary: ownEvent },
  { weight: 3, arbitrary: ownEvent.map((own) => ({ ...own, sessionId: CHILD })) },
  event('subagent.update', { messageId, id: oneOf(CHILD), status: oneOf('running', 'completed', 'closed') }),
);

const sequence = (arbitrary) => fc.array(arbitrary, { maxLength: 30, size: 'max' });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1000 });

const isMoving = ({ type, status, streaming }) =>
  streaming || (type !== 'subagent' && /pending|running|scheduled|active/.test(status));

function expectConsistent(session) {
  const messages = session.messages.values();
  const place = ({ message, partId }) => messages.includes(message) && message.parts.get(partId)?.type;
  expect(session.tools.values().map(place)).to.eql(session.tools.ids.map(() => 'tool'));
  expect(session.subagents.values().map(place)).to.eql(session.subagents.ids.map(() => 'subagent'));
  expect(session.messages.ids).to.eql(messages.map(({ info }) => info.get().id));
  const sum = messages.reduce((total, { info }) => addUsage(total, info.get().usage), undefined);
  expect(session.spent.get()?.input ?? 0).to.equal(sum?.input ?? 0);
}

describe('any sequence of valid events', () => {
  it('keeps records well typed, and indexes and sums in step', () => {
    holds(sequence(anyEvent), (events) => {
      const { controller, reports, parts } = after(...events);
      expect([reports, checkState(controller.state)]).to.eql([[], undefined]);
      controller.state.sessions.values().forEach(expectConsistent);
      expect(parts().filter(({ type }) => type === 'subagent').length).to.be.below(2);
    });
  });

  it('leaves nothing under way once the runs have ended', () => {
    holds(sequence(anyEvent), (events) => {
      const { controller, pending, parts } = after(...events, { ...end(), sessionId: CHILD }, end());
      const active = controller.state.sessions.values().filter(({ run }) => isActive(run.get()));
      expect([pending(), active, [...parts(), ...parts(CHILD)].filter(isMoving)]).to.eql([[], [], []]);
    });
  });

  it('starts nothing again with what comes late for a run that has ended', () => {
    holds(sequence(anyEvent), sequence(fc.oneof(...content)), (events, late) => {
      const { ids, emit, parts } = after(start, ...events, end());
      // Content for a message that nobody knows is that of a new run.
      emit(...late.filter(({ messageId }) => !messageId || ids().includes(messageId)));
      expect(parts().filter(isMoving)).to.eql([]);
    });
  });

  it('gives the same transcript when each event comes twice', () => {
    holds(sequence(anyEvent), (events) => {
      const twice = events.flatMap((each) => [each, each]);
      expect(after(...twice).controller.transcript()).to.eql(after(...events).controller.transcript());
    });
  });

  it('shows the same conversation after a reload', () => {
    const stored = ({ controller: { state } }, id) =>
      JSON.parse(JSON.stringify(storeConversation(state, state.session(id))));
    const shown = ({ info, messages, todos, context, artifacts }) => ({ info, messages, todos, context, artifacts });
    holds(sequence(ownEvent), (events) => {
      const [live, reloaded] = [after(...events, end()), after()];
      const { id } = live.session;
      restoreConversation(reloaded.controller, stored(live, id));
      expect(shown(stored(reloaded, id))).to.eql(shown(stored(live, id)));
    });
  });
});
