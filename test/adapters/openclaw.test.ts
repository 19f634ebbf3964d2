import { expect, waitUntil } from '@open-wc/testing';
import { createStore, entries } from 'idb-keyval';
import { createAdapter } from '../../src/adapters/openclaw/index.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { Network } from './contract/network.js';
import { DEVICE_TOKEN, simulate } from './openclaw-mock.js';

const TOKEN = 'gateway-token-0123456789';
const until = (read) => waitUntil(read, `${read}`, { interval: 5, timeout: 10_000 });
const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));

describe('the OpenClaw adapter on a synthetic Gateway', () => {
  let network, gateway, controller;
  const session = () => controller.state.current.get();
  const status = () => session().run.get()?.status;
  const texts = () => controller.transcript().messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));

  function open(options, id) {
    controller?.disconnect();
    const settings = { endpoint: network.url, token: TOKEN, options: { reconnectDelayMs: 2, ...options } };
    controller = new AgentController(createAdapter(settings), {
      session: id,
      storage: { name: `openclaw-${Math.random()}` },
    });
  }

  async function refusal(prompt = 'keep me') {
    expect(await controller.send(prompt)).to.equal(false);
    expect(session().draft.get()).to.include(prompt.text ?? prompt);
    return session().notices.last;
  }

  async function turn(prompt, ...steps) {
    await controller.send(prompt);
    for (const step of steps) step();
    gateway.say(`re ${prompt.text ?? prompt}`);
    gateway.finish();
    await until(() => status() === 'completed');
  }

  beforeEach(() => (gateway = simulate((network = new Network()))));
  afterEach(() => {
    controller.disconnect();
    network.restore();
    delete crypto.subtle;
    sessionStorage.clear();
  });

  describe('handshake', () => {
    it('is another device once it has been reset', async () => {
      open();
      await turn('a');
      await controller.reset();
      await until(() => gateway.sent('connect').length === 2);
      const [first, second] = gateway.sent('connect');
      expect(second.device.id).not.to.equal(first.device.id);
    });

    it('does not repeat a token that is quoted as the link closes', async () => {
      gateway.methods.connect = () => network.links.forEach((link) => link.close(1008, `bad ${TOKEN}`));
      open();
      expect((await refusal()).message).to.include('1008 bad …');
    });

    it('signs the challenge with one lasting key that cannot be read, and stores no token', async () => {
      open();
      await turn('a');
      open();
      await until(() => gateway.sent('connect').length === 2);
      const [first, { device, scopes, caps, auth }] = gateway.sent('connect');
      expect([device.id, device.signedAt, auth]).to.eql([first.device.id, 1234, { token: TOKEN }]);
      expect(caps).to.include.members(['tool-events', 'exec-approvals']);
      const key = await crypto.subtle.importKey('raw', fromBase64Url(device.publicKey), 'Ed25519', false, ['verify']);
      const signed = `v2|${device.id}|webchat-ui|webchat|operator|${scopes}|1234|${TOKEN}|${device.nonce}`;
      expect(
        await crypto.subtle.verify('Ed25519', key, fromBase64Url(device.signature), new TextEncoder().encode(signed)),
      ).to.equal(true);

      const stored = await entries(createStore('agent-chat-openclaw', 'device'));
      expect(stored.map(([name, { privateKey }]) => [name, privateKey.extractable])).to.eql([['keys', false]]);
      const kept = JSON.stringify([stored, { ...sessionStorage }, { ...localStorage }, network.addresses]);
      expect(kept).not.to.include(TOKEN).and.not.include(DEVICE_TOKEN);
    });

    it('sends the secret as a password where the Gateway wants one', async () => {
      open({ auth: 'password' });
      await turn('a');
      expect(gateway.sent('connect')[0].auth).to.eql({ password: TOKEN });
    });

    const refusals = [
      [{ details: { code: 'PAIRING_REQUIRED', requestId: 'ab-12' } }, 'pairing', /openclaw devices approve ab-12$/],
      [{ details: { code: 'PAIRING_REQUIRED', requestId: 'a; b' } }, 'pairing', /openclaw devices list$/],
      [{ code: 'NOT_PAIRED', message: 'pairing required' }, 'pairing', /openclaw devices list$/],
      [{ details: { code: 'CONTROL_UI_ORIGIN_NOT_ALLOWED' } }, 'cors', /"http:.*" to gateway.controlUi.allowedOrigins/],
      [{ message: 'too old', details: { code: 'PROTOCOL_MISMATCH' } }, 'configuration', /protocols 3 and 4.*too old/],
      [{ message: `bad ${TOKEN}`, details: { code: 'AUTH_TOKEN_MISMATCH' } }, 'unauthorized', /^bad …$/],
    ];
    for (const [error, code, words] of refusals) {
      it(`explains ${JSON.stringify(error.details ?? error)}, and connects once it is put right`, async () => {
        const { connect } = gateway.methods;
        gateway.methods.connect = () => ({ error });
        open();
        const notice = await refusal();
        expect(notice.code).to.equal(code);
        expect(notice.message).to.match(words);
        gateway.methods.connect = connect;
        await turn('a');
      });
    }

    it('refuses a connection that was granted no scopes', async () => {
      gateway.hello = { auth: { scopes: [] } };
      open();
      expect(await refusal()).to.include({
        code: 'forbidden',
        message: 'The Gateway did not grant this device operator.read and operator.write.',
      });
    });

    it('says that it needs HTTPS where there is no WebCrypto', async () => {
      Object.defineProperty(crypto, 'subtle', { value: undefined, configurable: true });
      open();
      expect((await refusal()).message).to.include('HTTPS');
      expect(gateway.requests).to.eql([]);
    });

    it('waits for a Gateway that is still starting', async () => {
      const { connect } = gateway.methods;
      gateway.methods.connect = (params) =>
        gateway.requests.length > 2 ? connect(params) : { error: { code: 'UNAVAILABLE' } };
      open();
      await until(() => gateway.requests.length === 3 && controller.state.connection.get().status === 'online');
    });

    it('gives up on a socket that sends no challenge', async () => {
      network.onSocket = () => {};
      open({ requestTimeoutMs: 20 });
      expect((await refusal()).message).to.include('Is the endpoint an OpenClaw Gateway?');
    });
  });

  describe('prompts', () => {
    it('applies choices once, and keeps a session with its agent', async () => {
      open({ agent: 'Writer', model: 'p/m' });
      await turn({ text: 'a', thinkingLevel: 'low' });
      await turn({ text: 'b', thinkingLevel: 'low' });
      expect(controller.sessionId).to.match(/^agent:writer:chat_/);
      expect(gateway.sent('sessions.patch')).to.eql([
        { key: controller.sessionId, model: 'p/m', thinkingLevel: 'low' },
      ]);
      expect((await refusal({ text: 'c', agent: 'main' })).message).to.include('stays with its agent');
    });

    it('sends files as bare base64, and refuses what the Gateway cannot take', async () => {
      open();
      const file = (bytes) => ({ name: 'a.png', url: `data:image/png;base64,${btoa('x'.repeat(bytes))}` });
      expect(await refusal({ text: 'a', files: [file(31)] })).to.include({ code: 'too-large' });
      expect(await refusal('x'.repeat(100_000))).to.include({ code: 'too-large' });
      expect(await refusal({ text: 'a', files: [{ url: '/uploads/a' }] })).to.include({ code: 'configuration' });
      await turn({ text: 'a', files: [file(30)] });
      expect(gateway.sent('chat.send').map(({ attachments }) => attachments)).to.eql([
        [{ type: 'image', mimeType: 'image/png', fileName: 'a.png', content: btoa('x'.repeat(30)) }],
      ]);
    });

    it('runs a prompt once if the link is lost before its reply', async () => {
      const send = gateway.methods['chat.send'];
      gateway.methods['chat.send'] = (params) => {
        if (!gateway.prompts.length) network.cut();
        return send(params);
      };
      open();
      await turn('a');
      await until(() => `${texts()}` === 'a,re a');
      expect([gateway.prompts, gateway.sent('chat.send').length]).to.eql([['a'], 2]);
    });
  });

  describe('runs', () => {
    it('fetches history when the Gateway has dropped events', async () => {
      open();
      await controller.send('a');
      gateway.unheard(() => (gateway.say('One'), gateway.tool('x'), gateway.say('Two')));
      gateway.heartbeat();
      await until(() => `${texts()}` === 'a,One,Two');
      expect(status()).to.equal('running');
    });

    it('polls a quiet run, which stays open for as long as the Gateway confirms it', async () => {
      open({ pollIntervalMs: 10, stallTimeoutMs: 30 });
      await controller.send('a');
      await until(() => gateway.sent('chat.history').length > 6);
      expect(status()).to.equal('running');
      gateway.methods['chat.history'] = () => ({ messages: gateway.rows });
      await until(() => session().notices.last?.code === 'stalled');
    });

    it('lets a failed model call recover, and fails the run if it does not', async () => {
      open({ recoveryTimeoutMs: 300 });
      await turn('a', () => gateway.agent('lifecycle', { phase: 'error', error: 'First' }));
      await controller.send('b');
      gateway.agent('lifecycle', { phase: 'error', error: 'Second' });
      await until(() => status() === 'failed');
      expect(session().notices.last.message).to.equal('Second');
    });

    it('closes a subagent by cancelling its task, and says so if that is refused', async () => {
      open();
      await controller.send('a');
      const task = { id: 't', status: 'running', sessionKey: gateway.key, childSessionKey: 'child' };
      const replies = [{ cancelled: false, reason: 'Not yours' }, { cancelled: true }];
      gateway.methods['tasks.list'] = () => ({ tasks: [{ ...task, id: 'other', childSessionKey: 'other' }, task] });
      gateway.methods['tasks.cancel'] = () => replies.shift();
      gateway.emit('task', { task });
      await until(() => session().subagents.get('child'));
      expect([await controller.closeSubagent('child'), session().notices.last.message]).to.eql([false, 'Not yours']);
      expect(await controller.closeSubagent('child')).to.equal(true);
      expect(gateway.sent('tasks.cancel')).to.eql([{ taskId: 't' }, { taskId: 't' }]);
    });

    it("answers a plugin's approval by its own method, and reads one that is gone as expired", async () => {
      gateway.methods['plugin.approval.resolve'] = () => ({ error: { details: { reason: 'APPROVAL_NOT_FOUND' } } });
      open();
      await controller.send('a');
      gateway.emit('plugin.approval.requested', {
        id: 'p',
        request: { sessionKey: gateway.key, title: 'Post?', toolName: 'post' },
      });
      await until(() => controller.state.requests.last);
      await controller.answerApproval({ id: 'p', decision: 'always' });
      expect(gateway.sent('plugin.approval.resolve')).to.eql([{ id: 'p', decision: 'allow-always' }]);
      expect([controller.state.requests.ids, session().notices.last.code]).to.eql([[], 'expired']);
    });
  });

  it("fetches a file only from the Gateway's media route", async () => {
    open();
    await turn('a');
    network.onRequest = () => ({ json: 'bytes' });
    const read = async (url) => {
      gateway.methods['artifacts.download'] = () => ({ url });
      return (await controller.readArtifact('file'))?.text();
    };
    expect(await read('/api/chat/media/outgoing/1')).to.equal('"bytes"');
    const count = network.addresses.length;
    for (const url of ['/api/chat/media/../../../logout', '/api/chat/media/%2e%2e/x', '/api/users', undefined])
      expect(await read(url)).to.equal(undefined);
    expect(network.addresses).to.have.length(count);
  });

  it('lists first the agent that a new session gets', async () => {
    gateway.methods['agents.list'] = () => ({ defaultId: 'b', agents: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] });
    for (const [agent, order] of [
      [undefined, 'b,a,c'],
      ['c', 'c,a,b'],
    ]) {
      open({ agent });
      await controller.loadCatalog();
      expect(
        controller.state.catalog
          .get()
          .agents.map(({ id }) => id)
          .join(),
      ).to.equal(order);
    }
  });

  describe('sessions', () => {
    it("keeps other agents' new sessions out of one agent's list", async () => {
      gateway.methods['sessions.list'] = () => ({ sessions: [] });
      open({ agent: 'writer' });
      await controller.listSessions();
      for (const key of ['agent:main:a', 'agent:writer:b'])
        gateway.emit('sessions.changed', { sessionKey: key, session: { key } });
      await until(() => controller.state.sessions.get('agent:writer:b'));
      expect(controller.sessions().map(({ id }) => id)).to.eql(['agent:writer:b']);
    });

    it('pages by whole turns, while new rows shift the offsets', async () => {
      open();
      for (const prompt of 'abc')
        await turn(
          prompt,
          () => gateway.tool('1'),
          () => gateway.tool('2'),
        );
      open({ pageSize: 4 }, gateway.key);
      await until(() => `${texts()}` === 'c,re c' && !session().loading.get());
      await turn('d');
      for (let pages = 0; session().cursor.get() && pages < 5; pages++) await controller.loadOlder();
      expect(texts()).to.eql([...'abcd'].flatMap((prompt) => [prompt, `re ${prompt}`]));
      expect(session().tools.ids).to.have.length(6);
    });

    it('tells a session that is gone from a key that the host has chosen', async () => {
      open({}, 'agent:main:chat_1');
      await until(() => session().notices.last?.code === 'session-gone');
      open({}, 'agent:main:ticket-7');
      await controller.loadSession();
      await turn('a');
      expect(gateway.key).to.equal('agent:main:ticket-7');
    });

    it('takes a session out of the archive again if it cannot be deleted', async () => {
      open();
      await turn('a');
      expect(await controller.deleteSession(controller.sessionId)).to.equal(false);
      expect(gateway.sent('sessions.patch').map(({ archived }) => archived)).to.eql([true, false]);
    });
  });
});
