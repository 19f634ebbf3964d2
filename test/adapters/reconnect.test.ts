import { aTimeout, expect } from '@open-wc/testing';
import { until } from '../support/dom.js';
import {
  answer,
  busy,
  delta,
  event,
  open,
  opencodeMock,
  prompt,
  sessionRoutes,
  status,
  textPart,
} from './opencode-mock.js';

const opening = event('message.part.updated', { part: textPart('t', '') });
const history = (part, completed?) => sessionRoutes('s', [prompt('u', 'Count'), answer([part], completed)]);
const finished = { ...busy(), ...history(textPart('t', 'one two three', 2), 2) };

function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** A chat in the middle of an answer that reads "one". */
async function midAnswer(settings?) {
  const mock = await opencodeMock({ ...busy('s'), ...history(textPart('t', '')) });
  const chat = await open(mock, settings);
  await mock.write(opening + delta('t', 'one'));
  await until(() => chat.texts()[1] === 'one');
  return { mock, chat };
}

async function expectFinished(chat) {
  await until(() => chat.run() === 'completed');
  expect(chat.texts()).to.deep.equal(['Count', 'one two three']);
  expect(chat.link()).to.equal('online');
}

describe('staying connected (synthetic server)', () => {
  afterEach(() => {
    delete document.hidden;
    delete navigator.onLine;
  });

  it('counts comments as heartbeats, and catches up when they stop', async () => {
    const { mock, chat } = await midAnswer({ heartbeatTimeoutMs: 1000 });
    for (let beat = 0; beat < 12; beat++) await Promise.all([mock.write(': ping\n\n'), aTimeout(100)]);
    expect(await mock.requests('GET /event')).to.have.length(1);
    await mock.route(finished);
    await expectFinished(chat);
    expect(chat.reports).to.be.empty;
  });

  it('keeps streamed text through a refetch, and marks where words may be missing', async () => {
    const { mock, chat } = await midAnswer();
    await mock.route({ 'GET /event': { stream: event('server.connected') + delta('t', ' two') } });
    await mock.cut();
    await until(() => chat.texts()[1] === 'one … two');
    expect(chat.run()).to.equal('running');
  });

  it('doubles nothing when the turn is sent again from its start', async () => {
    const { mock, chat } = await midAnswer();
    await mock.route({ 'GET /event': { stream: status('busy') + opening + delta('t', 'one') + delta('t', ' two') } });
    await mock.cut();
    await until(() => chat.texts()[1].endsWith('two'));
    expect(chat.texts()).to.deep.equal(['Count', 'one two']);
  });

  it('shows replayed thinking once, and leaves the answer before it alone', async () => {
    const earlier = {
      info: { id: 'before', role: 'assistant', time: { created: 1, completed: 2 } },
      parts: [textPart('old', 'Earlier', 2)],
    };
    const mock = await opencodeMock({
      ...busy('s'),
      ...sessionRoutes('s', [earlier, prompt('u', 'Count'), answer([])]),
    });
    const chat = await open(mock);
    const thought = (text, end?) =>
      event('message.part.updated', { part: { ...textPart('r', text, end), type: 'reasoning' } });
    const turn = status('busy') + thought('') + delta('r', 'Hmm') + thought('Hmm', 2) + opening + delta('t', 'one');
    await mock.write(turn);
    await until(() => chat.texts()[3] === 'one');
    const untouched = chat.shown().messages.get('before').parts.get('old');
    await mock.route({ 'GET /event': { stream: turn + delta('t', ' two') } });
    await mock.cut();
    await until(() => chat.texts()[3].endsWith('two'));
    expect(chat.texts()).to.deep.equal(['Earlier', 'Count', 'Hmm', 'one two']);
    expect(chat.shown().messages.get('before').parts.get('old')).to.equal(untouched);
  });

  it('replaces a link that a frozen page brings back, without waiting for the watchdog', async () => {
    const { mock, chat } = await midAnswer();
    await mock.route(finished);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await expectFinished(chat);
  });

  it('keeps the draft when a token expires between turns, and sends it with the next token', async () => {
    const mock = await opencodeMock({ 'POST /session/s/prompt_async': { status: 401 } });
    let token = 'old';
    const chat = await open(mock, { headers: () => aTimeout(5).then(() => ({ authorization: token })) });
    const message = { text: 'See this', files: [{ name: 'a.txt', url: 'data:text/plain,a' }] };
    expect(await chat.controller.send(message)).to.equal(false);
    expect([chat.shown().draft.get(), chat.reports.at(-1).problem.code]).to.deep.equal(['See this', 'unauthorized']);
    token = 'new';
    await mock.route({ 'POST /session/s/prompt_async': { status: 204 } });
    expect(await chat.controller.send(message)).to.equal(true);
    const { headers, body } = (await mock.requests('POST /session/s/prompt_async')).at(-1);
    expect([headers.authorization, body.parts[1].url]).to.deep.equal(['new', 'data:text/plain,a']);
  });

  it('keeps the stream of a hidden page while a background task runs', async () => {
    const mock = await opencodeMock();
    const chat = await open(mock);
    chat.controller.dispatch({ type: 'task.update', id: 'build' });
    setHidden(true);
    await mock.write(event('session.updated', { info: { id: 's', title: 'Still heard' } }));
    await until(() => chat.shown().info.get().title === 'Still heard');
  });

  it('doubles nothing when the snapshot is ahead of the stream', async () => {
    const { mock, chat } = await midAnswer();
    await mock.route({ ...finished, 'GET /event': { stream: delta('t', ' three') + status('idle') } });
    await mock.cut();
    await expectFinished(chat);
  });

  it('ends the run when the snapshot is behind the stream', async () => {
    const { mock, chat } = await midAnswer();
    const closing = event('message.part.updated', { part: textPart('t', 'one two three', 2) });
    await mock.route({ 'GET /event': { stream: closing + status('idle') } });
    await mock.cut();
    await until(() => chat.run() === 'completed');
    await aTimeout(200);
    await expectFinished(chat);
  });

  it('backs off while the server is down, and swaps the requests that changed meanwhile', async () => {
    const { mock, chat } = await midAnswer();
    await mock.write(event('permission.asked', { id: 'old' }));
    await until(() => chat.requests().length);
    await mock.route({ 'GET /event': { status: 503 }, 'GET /permission': { json: [{ id: 'new', sessionID: 's' }] } });
    await mock.cut();
    await until(() => chat.controller.state.connection.get().problem?.status === 503);
    await aTimeout(600);
    expect(chat.link()).to.equal('reconnecting');
    expect((await mock.requests('GET /event')).length).to.be.within(2, 8);
    await mock.route({ 'GET /event': { stream: event('server.connected') } });
    await until(() => chat.requests()[0]?.request.id === 'new');
    expect(chat.requests()).to.have.length(1);
  });

  it('catches up at once when the page is shown again, or back online', async () => {
    for (const wake of [
      () => setHidden(false),
      () => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: false })),
      () => dispatchEvent(new Event('online')),
    ]) {
      const { mock, chat } = await midAnswer({ reconnectDelayMs: 60_000 });
      await mock.route(finished);
      await mock.cut();
      await until(() => chat.link() === 'reconnecting');
      wake();
      await expectFinished(chat);
    }
  });

  it('holds prompts back only when the browser is offline and the server is out of reach', async () => {
    Object.defineProperty(navigator, 'onLine', { value: false, configurable: true });
    const { mock, chat } = await midAnswer();
    expect(chat.controller.canSend).to.equal(true);
    await mock.stop();
    await until(() => chat.link() === 'offline');
    expect(chat.controller.canSend).to.equal(false);
  });

  it('releases the stream of a hidden page once its run is over', async () => {
    const { mock, chat } = await midAnswer();
    setHidden(true);
    await mock.write(status('idle'));
    await until(() => chat.run() === 'completed');
    await mock.write(event('server.heartbeat'));
    while (await mock.streams()) await aTimeout(20);
    await mock.route(finished);
    setHidden(false);
    await until(() => chat.texts()[1] === 'one two three');
    expect(await mock.streams()).to.equal(1);
  });

  it('asks for headers on every request, and recovers from a 401', async () => {
    const mock = await opencodeMock();
    let issued = 0;
    const chat = await open(mock, { headers: () => aTimeout(5).then(() => ({ authorization: `Bearer ${++issued}` })) });
    await mock.route({ 'GET /event': { status: 401 } });
    await mock.cut();
    await until(() => chat.link() === 'failed');
    expect(chat.reports.at(-1).problem.code).to.equal('unauthorized');
    await mock.route({ 'GET /event': { stream: event('server.connected') } });
    expect(await chat.controller.send('Again')).to.equal(true);
    expect(chat.texts()).to.deep.equal(['Again']);
    const sent = (await mock.requests()).map(({ headers }) => headers.authorization);
    expect(new Set(sent).size).to.equal(sent.length);
  });

  it('sends cookies to another origin only when told to', async () => {
    document.cookie = 'portal=1; path=/';
    const cookies = [];
    for (const credentials of [undefined, 'include']) {
      const mock = await opencodeMock();
      await open(mock, { credentials });
      cookies.push((await mock.requests())[0].headers.cookie);
    }
    document.cookie = 'portal=; path=/; max-age=0';
    expect(cookies).to.deep.equal([undefined, 'portal=1']);
  });

  it('reports a frame that is too large, and gets its content from history', async () => {
    const { mock, chat } = await midAnswer({ maxFrameSize: 1000 });
    await mock.route(finished);
    await mock.write(delta('t', 'x'.repeat(2000)));
    await expectFinished(chat);
    expect(chat.reports[0].problem.code).to.equal('too-large');
  });

  it('starts afresh, with the draft, if the session was deleted meanwhile', async () => {
    const { mock, chat } = await midAnswer();
    chat.shown().draft.set('Half typed');
    await mock.route({ 'GET /session/s': { status: 404, json: { name: 'NotFoundError' } } });
    await mock.cut();
    await until(() => chat.shown().isNew);
    expect([chat.shown().notices.get('warning').code, chat.shown().draft.get()]).to.deep.equal([
      'session-gone',
      'Half typed',
    ]);
  });

  it('leaves nothing open after a disconnect', async () => {
    const { mock, chat } = await midAnswer();
    chat.controller.disconnect();
    dispatchEvent(new Event('online'));
    await aTimeout(200);
    expect([await mock.streams(), (await mock.requests('GET /event')).length]).to.deep.equal([0, 1]);
  });
});
