import { expect } from '@open-wc/testing';
import { mockServer } from '../support/mock-server.js';
import { connect, opencodeMock } from './opencode-mock.js';

/** Sends a prompt that must fail, and returns what the reader is told. */
async function refusal(endpoint, settings?) {
  const chat = connect(endpoint, settings);
  chat.shown().draft.set('My draft');
  expect(await chat.controller.send('My draft')).to.equal(false);
  expect(chat.shown().draft.get()).to.equal('My draft');
  expect(chat.texts()).to.be.empty;
  const notice = chat.shown().notices.get('error');
  expect(chat.reports.map(({ problem }) => problem.code)).to.include(notice.code);
  return notice;
}

describe('a failed request names its cause and keeps the draft (synthetic server)', () => {
  const replies = [
    ['not-found', { status: 404, text: 'No such route' }, '404 No such route'],
    ['unauthorized', { status: 401, json: { message: 'Token expired' } }, '401 Token expired'],
    ['forbidden', { status: 403, text: '' }, '403'],
    ['html', { type: 'text/html', text: '<h1>Sign in</h1>' }, 'text/html'],
    ['http', { status: 502, type: 'text/html', text: '<h1>Oops</h1>' }, '502 Bad Gateway'],
    ['malformed', { json: {} }, 'not an event stream'],
  ];
  for (const [code, reply, detail] of replies) {
    it(code, async () => {
      const { url } = await mockServer({ '*': reply });
      const notice = await refusal(`${url}/agent/?key=hush`);
      expect(notice.code).to.equal(code);
      expect(notice.message).to.include(`${url}/agent/event`).and.include(detail).and.not.include('hush');
    });
  }

  it('nothing listens', async () => {
    const mock = await mockServer({});
    await mock.stop();
    expect((await refusal(mock.url)).code).to.equal('unreachable');
  });

  it('CORS, found without sending a credential', async () => {
    const mock = await mockServer({ '*': { json: true } }, { cors: false });
    const notice = await refusal(mock.url, { headers: { authorization: 'Bearer hush-hush' } });
    expect(notice.code).to.equal('cors');
    expect(notice.message).to.include(location.origin);
    expect(JSON.stringify(await mock.requests())).not.to.include('hush');
  });

  it('a redirect, which is not followed', async () => {
    const elsewhere = await opencodeMock();
    const mock = await mockServer({ '*': { status: 307, headers: { location: `${elsewhere.url}/event` } } });
    expect((await refusal(mock.url, { headers: { 'x-api-key': 'hush' } })).message).to.include('redirected');
    expect(await elsewhere.requests()).to.be.empty;
  });

  it('a prompt that is too large, or gets no reply', async () => {
    const mock = await opencodeMock({ 'POST /session/s/prompt_async': { status: 413 } });
    expect((await refusal(mock.url)).status).to.equal(413);
    await mock.route({ 'POST /session/s/prompt_async': { status: 204, delay: 2000 } });
    expect((await refusal(mock.url, { requestTimeoutMs: 400 })).message).to.include('no reply in time');
  });

  it('bad settings, with no secret in the message', async () => {
    const { url } = await opencodeMock();
    for (const [endpoint, settings] of [
      [undefined],
      [url.replace('//', '//user:hush@')],
      [url, { headers: { authorization: 'hush\nhush' } }],
      [url, { model: 'no-provider' }],
    ]) {
      const notice = await refusal(endpoint, settings);
      expect(notice.code).to.equal('configuration');
      expect(notice.message).not.to.include('hush');
    }
  });

  it('a server that quotes the token it refuses', async () => {
    const { url } = await mockServer({ '*': { status: 401, json: { message: 'Bad token hush-hush' } } });
    const { message } = await refusal(url, { headers: { authorization: 'Bearer hush-hush' } });
    expect(message).to.include('Bad token').and.not.include('hush');
  });
});
