import { expect } from '@open-wc/testing';
import { until } from '../support/dom.js';
import {
  answer,
  busy,
  connect,
  delta,
  event,
  open,
  opencodeMock,
  prompt,
  sessionRoutes,
  status,
  textPart,
  toolPart,
} from './opencode-mock.js';

const permission = (id, sessionID = 's') => ({ id, sessionID, permission: 'bash', metadata: { command: 'ls' } });
const task = (id, sessionId) => toolPart(id, 'task', { status: 'running', metadata: { sessionId } });

describe('opencode adapter (synthetic server)', () => {
  it('creates one session for a prompt and its follow-up, in the chosen folder', async () => {
    const mock = await opencodeMock({ 'POST /session': { json: { id: 's' }, delay: 50 } });
    const chat = connect(mock.url, { directory: '/项目 a', model: 'router/vendor/large', agent: 'plan' });
    expect(await Promise.all([chat.controller.send('One'), chat.controller.send('Two')])).to.deep.equal([true, true]);
    const prompts = await mock.requests('POST /session/s/prompt_async');
    expect(await mock.requests('POST /session')).to.have.length(1);
    expect(prompts.map(({ body }) => body.parts[0].text)).to.deep.equal(['One', 'Two']);
    expect(prompts[0].body).to.deep.include({
      agent: 'plan',
      model: { providerID: 'router', modelID: 'vendor/large' },
    });
    for (const { query } of await mock.requests()) expect(query.directory).to.equal('/项目 a');
    expect([chat.controller.sessionId, chat.run()]).to.deep.equal(['s', 'running']);
  });

  it('does not start a run that the stream has already ended', async () => {
    const mock = await opencodeMock({ 'POST /session/s/prompt_async': { status: 204, delay: 300 } });
    const chat = await open(mock);
    const sending = chat.controller.send('Hi');
    const error = (message) => event('session.error', { error: { name: 'UnknownError', data: { message } } });
    await mock.write(error('Model not found') + error('Error: Model not found\n    at run'));
    await sending;
    expect(chat.run()).to.equal('failed');
    expect(chat.shown().notices.get('error').message).to.equal('Model not found');
  });

  it('sends a denial under both keys, so that csc cannot take it for an approval', async () => {
    const mock = await opencodeMock({
      ...busy('s'),
      'GET /permission': { json: ['p', 'q', 'r'].map((id) => permission(id)) },
      '*': { json: true },
    });
    const chat = await open(mock);
    await chat.controller.answerApproval({ id: 'p', decision: 'deny', reason: 'Not now' });
    const refusal = await chat.controller.answerApproval({ id: 'q', decision: 'misspelt' }).catch(String);
    expect(refusal).to.include('must be allow, always or deny');
    await chat.controller.answerApproval({ id: 'q', decision: 'deny' });
    await chat.controller.answerApproval({ id: 'r', decision: 'always' });
    expect((await mock.requests()).filter(({ body }) => body).map(({ body }) => body)).to.deep.equal([
      { reply: 'reject', behavior: 'reject', message: 'Not now' },
      { reply: 'reject', behavior: 'reject' },
      { reply: 'always', behavior: 'always' },
    ]);
    expect(chat.requests()).to.be.empty;
  });

  it("takes only the server's own 404 for an expired request or a lost session", async () => {
    const mock = await opencodeMock({ ...busy('s'), 'GET /permission': { json: [permission('p')] } });
    const chat = await open(mock);
    await chat.controller.answerApproval({ id: 'p', decision: 'allow' });
    expect(chat.requests()).to.have.length(1);
    await mock.route({ 'POST /permission/p/reply': { status: 404, json: { _tag: 'PermissionNotFoundError' } } });
    await chat.controller.answerApproval({ id: 'p', decision: 'allow' });
    expect(chat.shown().notices.get('info').code).to.equal('expired');

    await mock.route({ 'GET /session/s': { status: 404, json: { message: 'No route' } } });
    await chat.controller.refresh();
    expect(chat.controller.sessionId).to.equal('s');
    await mock.route({ 'GET /session/s': { status: 404, json: { name: 'NotFoundError' } } });
    await chat.controller.refresh();
    expect(chat.shown().notices.get('warning').code).to.equal('session-gone');
  });

  it("restores a grandchild's request, with odd ids encoded", async () => {
    const mock = await opencodeMock({
      ...busy('s', '__proto__', 'a/b?'),
      ...sessionRoutes('s', [answer([task('t1', '__proto__')])]),
      ...sessionRoutes('__proto__', [answer([task('t2', 'a/b?')])], 's'),
      ...sessionRoutes('a/b?', [], '__proto__'),
      'GET /permission': { json: [permission('p#1', 'a/b?'), permission('foreign', 'other')] },
      'POST /permission/p%231/reply': { json: true },
    });
    const chat = await open(mock);
    expect(chat.requests().map(({ session }) => session.id)).to.deep.equal(['a/b?']);
    expect(await chat.controller.answerApproval({ id: 'p#1', decision: 'allow' })).to.equal(true);
  });

  it('follows descendants as the stream announces them, and takes a cancelled task for no failure', async () => {
    const mock = await opencodeMock(busy('s'));
    const chat = await open(mock);
    const born = (id, parentID) => event('session.created', { sessionID: id, info: { id, parentID } });
    await mock.write(
      born('child', 's') + born('grandchild', 'child') + event('permission.asked', permission('p', 'grandchild')),
    );
    const { session } = await until(() => chat.requests()[0]);
    expect(session.parent.get().parent.get()).to.equal(chat.shown());
    const state = { status: 'error', error: 'Task cancelled', metadata: { sessionId: 'child' }, time: { end: 2 } };
    await mock.write(event('message.part.updated', { part: toolPart('t', 'task', state) }));
    expect((await until(() => chat.parts()[1])).status).to.equal('cancelled');
  });

  it('clears on the server the requests that a stop abandons', async () => {
    const mock = await opencodeMock({ ...busy('s'), 'GET /permission': { json: [permission('p')] } });
    await (await open(mock)).controller.stop();
    const posts = (await mock.requests()).filter(({ body }) => body);
    expect(posts.map(({ call }) => call)).to.deep.equal(['POST /session/s/abort', 'POST /permission/p/reply']);
    expect(posts[1].body.reply).to.equal('reject');
  });

  it('shows a task that failed before it had a child, and fails the card of one that had', async () => {
    const mock = await opencodeMock({ ...busy('s') });
    const chat = await open(mock);
    const failed = (id) => toolPart(id, 'task', { status: 'error', error: 'No such agent', time: { end: 2 } });
    const parts = [failed('t1'), task('t2', 'child'), failed('t2')];
    await mock.write(parts.map((part) => event('message.part.updated', { part })).join(''));
    await until(() => chat.parts()[2]?.status === 'failed');
    expect(chat.parts().map(({ hidden }) => hidden)).to.deep.equal([false, true, undefined]);
  });

  it('pages back through history', async () => {
    const page = (messages, headers?) => ({ 'GET /session/s/message': { json: messages, headers } });
    const mock = await opencodeMock(page([prompt('u2', 'New')], { 'x-next-cursor': 'c=1' }));
    const chat = await open(mock, { pageSize: 1 });
    await mock.route(page([prompt('u1', 'Old'), answer([], 2)]));
    await chat.controller.loadOlder();
    expect(chat.texts()).to.deep.equal(['Old', 'New']);
    expect(chat.controller.transcript().messages[1].outcome).to.equal('completed');
    expect(chat.shown().cursor.get()).to.equal(undefined);
    expect((await mock.requests('GET /session/s/message'))[1].query).to.deep.equal({ limit: '1', before: 'c=1' });
  });

  it('measures the context against the window of the model', async () => {
    const tokens = { input: 100, output: 20, reasoning: 3, cache: { read: 1000, write: 0 } };
    const mock = await opencodeMock({
      'GET /config/providers': { json: { providers: [{ id: 'p', models: { m: { limit: { context: 5000 } } } }] } },
      ...sessionRoutes('s', [{ info: { id: 'a', role: 'assistant', providerID: 'p', modelID: 'm', tokens } }]),
    });
    expect((await open(mock)).shown().context.get()).to.include({ used: 1123, max: 5000 });
    expect((await open(mock, { contextWindow: 9000 })).shown().context.get().max).to.equal(9000);
    const listed = await open(mock, { models: [{ id: 'p/m', contextWindow: 7000 }] });
    expect(listed.shown().context.get().max).to.equal(7000);
    expect(await mock.requests('GET /config/providers')).to.have.length(1);
  });

  it('reports bad frames, hands on unknown ones, skips strangers, and goes on', async () => {
    const mock = await opencodeMock();
    const chat = await open(mock);
    await mock.write(
      'data: {oops\n\n' +
        event('message.updated', { info: 7 }) +
        event('novelty') +
        event('permission.asked', permission('p', 'stranger')) +
        status('busy') +
        event('message.part.updated', { part: textPart('t', '') }) +
        delta('t', 'Fine'),
    );
    await until(() => chat.texts()[0] === 'Fine');
    expect(chat.reports.map(({ problem, event }) => problem?.code ?? event.type)).to.deep.equal([
      'malformed',
      'malformed',
      'novelty',
    ]);
    expect(chat.controller.state.sessions.get('stranger')).to.equal(undefined);
  });

  it('marks where words may have been lost, after a cut or a reload, until the whole text comes', async () => {
    const mock = await opencodeMock(busy('s'));
    const chat = await open(mock);
    await mock.write(event('message.part.updated', { part: textPart('t', '') }) + delta('t', 'Do'));
    await until(() => chat.texts()[0] === 'Do');
    await mock.route(sessionRoutes('s', [answer([textPart('t', '')])]));
    await chat.controller.loadSession();
    await mock.write(delta('t', ','));
    await until(() => chat.texts()[0] === 'Do,');
    await mock.cut();
    await until(async () => (await mock.requests('GET /session/s/message')).length === 3);
    const reloaded = await open(mock);
    await mock.write(delta('t', 'delete') + delta('t', ' it'));
    await until(() => `${chat.texts()}|${reloaded.texts()}` === 'Do, … delete it|… delete it');
    await mock.write(event('message.part.updated', { part: textPart('t', 'Do, but never delete it', 2) }));
    await until(() => chat.texts()[0] === 'Do, but never delete it');
  });

  it('sends any text file as plain text, and gives back one that would break the session', async () => {
    const mock = await opencodeMock();
    const chat = await open(mock);
    const file = (mediaType, data = 'aGk=') => ({ name: 'a', mediaType, url: `data:${mediaType};base64,${data}` });
    expect(await chat.controller.send({ text: 'See', files: [file('application/zip', '/w==')] })).to.equal(false);
    expect(chat.shown().notices.last.message).to.include('"a" is none of these');
    const types = ['text/markdown', 'application/json', 'video/mp2t', 'image/svg+xml', 'image/png', 'application/pdf'];
    await chat.controller.send({ text: '', files: types.map((type) => file(type)) });
    const prompts = await mock.requests('POST /session/s/prompt_async');
    expect(prompts.map(({ body }) => body.parts.map(({ mime }) => mime))).to.deep.equal([
      [...Array(4).fill('text/plain'), 'image/png', 'application/pdf'],
    ]);
  });
});
