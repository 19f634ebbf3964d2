import { expect } from '@open-wc/testing';
import { loadAdapter } from '../../src/adapters/registry.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { until } from '../support/dom.js';
import { Network } from './contract/network.js';
import { simulateCsc } from './csc-simulator.js';

describe('csc adapter (synthetic server)', () => {
  let network, backend, controller;
  const session = () => controller.state.current.get();
  const request = () => controller.state.requests.last?.request;
  const parts = () => controller.transcript().messages.flatMap((message) => message.parts);
  const sent = (call) => backend.requests.findLast((request) => request.call === call);

  async function start({ protocol = 'csc', wrapped = false, ...options } = {}) {
    network = new Network();
    backend = simulateCsc(network, { wrapped });
    controller = new AgentController(loadAdapter(protocol, { endpoint: network.url, options }));
    expect(await controller.send('Go')).to.equal(true);
  }

  afterEach(() => {
    controller.disconnect();
    network.restore();
  });

  // Configured as opencode, the chat understands csc only through a gateway that wraps its events.
  for (const setup of [
    { protocol: 'csc' },
    { protocol: 'csc', wrapped: true },
    { protocol: 'opencode', wrapped: true },
  ]) {
    const refusals = {
      'a denial': (id) => controller.answerApproval({ id, decision: 'deny' }),
      'a denial with a reason': (id) => controller.answerApproval({ id, decision: 'deny', reason: 'Not now' }),
      'a stop': () => controller.stop(),
    };
    for (const [name, refuse] of Object.entries(refusals)) {
      it(`never takes ${name} for an approval: ${JSON.stringify(setup)}`, async () => {
        await start(setup);
        backend.ask('make deploy');
        await refuse((await until(request)).id);
        expect(backend.decisions).to.eql(['deny']);
      });
    }
  }

  it('has a simulator that approves what lacks "behavior", as csc does', async () => {
    await start();
    backend.ask('make deploy');
    await fetch(`${network.url}/permission/req-1/reply`, { method: 'POST', body: '{"reply":"reject"}' });
    expect(backend.decisions).to.eql(['allow']);
  });

  it('shows the command that it asks about, and then that it was denied', async () => {
    await start();
    backend.ask('make deploy');
    expect((await until(request)).command).to.equal('make deploy');
    await controller.answerApproval({ id: 'req-1', decision: 'deny', reason: 'Not now' });
    await until(() => parts()[1].status === 'denied');
    expect(parts()[1].input).to.eql({ command: 'make deploy' });
  });

  it('takes its own 404 for an expired request', async () => {
    await start();
    backend.ask('ls');
    backend.routes['POST /permission/req-1/reply'] = {
      status: 404,
      json: { error: 'NOT_FOUND', message: 'not found' },
    };
    await controller.answerApproval({ id: (await until(request)).id, decision: 'allow' });
    expect([request(), session().notices.last.code]).to.eql([undefined, 'expired']);
  });

  it('restores a question once, though it is listed as a permission too, and keeps the answer', async () => {
    await start();
    const asked = {
      id: 'q',
      sessionID: 's',
      questions: [{ question: 'Which?', options: [{ label: 'A' }], custom: false }],
    };
    backend.routes['GET /question'] = { json: [asked] };
    backend.routes['GET /permission'] = {
      json: { permissions: [{ id: 'q', sessionID: 's', permission: 'askuserquestion' }] },
    };
    backend.routes['POST /question/q/reply'] = { json: { resolved: true } };
    await controller.loadSession();
    expect(controller.state.requests.values().map(({ kind }) => kind)).to.eql(['question']);
    const answering = controller.answerQuestion({ id: 'q', answers: [['A']] });
    backend.emit('session.question_replied', { request_id: 'q', action: 'accept' });
    backend.emit('question.replied', { requestID: 'q' });
    await answering;
    expect(parts().at(-1)).to.deep.include({ outcome: 'answered', answers: [['A']] });
  });

  it('sends its folder header, mode and model, and refuses what csc would drop', async () => {
    await start({ directory: '/项目', permissionMode: 'plan', model: 'vendor/fast' });
    for (const { headers } of backend.requests)
      expect(headers['x-csc-directory']).to.equal(encodeURIComponent('/项目'));
    expect(sent('POST /session').body).to.eql({ permission_mode: 'plan' });
    expect(sent('POST /session/s/prompt_async').body.model).to.eql({ modelID: 'vendor/fast' });
    expect(['followUp', 'revert', 'compact'].filter((method) => controller.can(method))).to.eql([]);
    backend.finish();
    await until(() => controller.canSend);
    expect(await controller.send({ text: 'See', files: [{ url: 'data:,a' }] })).to.equal(false);
    expect(session().notices.last.message).to.include('attachments');
    await controller.send({ text: '/review main', command: 'review' });
    expect(backend.prompts).to.eql(['Go', '/review main']);
  });

  it('lists, renames and deletes sessions, and loads the catalog and changes', async () => {
    await start();
    const models = { 'vendor/fast': { name: 'Fast', limit: { context: 200_000 } } };
    Object.assign(backend.routes, {
      'GET /provider/capabilities': { json: { connected: [{ id: 'p', default_model: 'vendor/fast', models }] } },
      'GET /agent': { json: [{ name: 'Plan' }] },
      'GET /command': { json: [{ name: 'review' }] },
      'GET /session/s/diff': {
        json: { diffs: [{ file: 'a.js', status: 'added', additions: 1, patch: '@@ -1 +1,2 @@\n a\n+b' }] },
      },
      'PATCH /session/s': { json: {} },
      'DELETE /session/s': { json: { deleted: true } },
    });
    await Promise.all([controller.refresh(), controller.loadCatalog(), controller.loadChanges()]);
    const catalog = controller.state.catalog.get();
    expect([catalog.models[0].id, catalog.defaultModel, catalog.agents[0].id, catalog.commands[0].id]).to.eql([
      'vendor/fast',
      'vendor/fast',
      'Plan',
      'review',
    ]);
    expect(session().info.get().changes[0]).to.include({ path: 'a.js', status: 'modified', additions: 1 });
    expect(controller.sessions()[0].title).to.equal('Synthetic');
    expect(await controller.renameSession('s', 'Notes')).to.equal(true);
    expect(sent('PATCH /session/s').body).to.eql({ title: 'Notes' });
    expect(await controller.deleteSession('s')).to.equal(true);
  });

  it('keeps what was streamed when history adds nothing', async () => {
    await start();
    backend.say('Done');
    await until(() => parts()[1]?.text);
    const ids = [...session().messages.ids];
    await controller.loadSession();
    backend.finish();
    await until(() => controller.canSend);
    await controller.loadSession();
    backend.stored.pop();
    await controller.loadSession();
    expect([session().messages.ids, parts()[1].text]).to.eql([ids, 'Done']);
  });

  it('fails a run that does not recover from an API error', async () => {
    await start({ recoveryTimeoutMs: 20 });
    backend.emit('session.error', { error: { subtype: 'api_error', message: 'Overloaded' } });
    await until(() => session().run.get().status === 'failed');
    expect(session().notices.last.message).to.equal('Overloaded');
  });

  it('has csc ask before edits, also in a session whose process has ended', async () => {
    const started = () => backend.requests.filter(({ call }) => call === 'POST /session').map(({ body }) => body);
    async function sendAgain() {
      backend.finish();
      await until(() => controller.canSend);
      expect(await controller.send('More')).to.equal(true);
    }
    await start();
    await sendAgain();
    expect(started()).to.eql([{ permission_mode: 'default' }]);
    backend.routes['GET /session/s'] = { json: { id: 's', status: 'stopped', cwd: '/project' } };
    await sendAgain();
    expect(started()[1]).to.eql({
      session_id: 's',
      resume_session_id: 's',
      cwd: '/project',
      permission_mode: 'default',
    });
  });
});
