import { expect, waitUntil } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/demo/index.js';
import { AgentController } from '../../src/controllers/agent-controller.js';

describe('the demo agent', () => {
  let controller;
  const status = () => controller.state.current.get().run.get()?.status;
  const reaches = (wanted) => waitUntil(() => status() === wanted, wanted, { timeout: 10_000 });
  const roles = () => controller.transcript().messages.map(({ role }) => role);

  beforeEach(() => (controller = new AgentController(createAdapter({ options: { speed: 1000, samples: 'en' } }))));
  afterEach(() => controller.disconnect());

  it('answers a queued prompt after the run that it waited for', async () => {
    await controller.send('markdown');
    await controller.send('more markdown');
    expect(controller.transcript().messages.find(({ queued }) => queued).parts[0].text).to.equal('more markdown');
    await waitUntil(() => roles().length === 4 && status() === 'completed', 'two runs', { timeout: 10_000 });
    expect(roles()).to.eql(['user', 'assistant', 'user', 'assistant']);
    expect(controller.transcript().messages.some(({ queued }) => queued)).to.equal(false);
  });

  it('replaces an answer, and reverts a prompt', async () => {
    await controller.send('markdown');
    await reaches('completed');
    const [prompt, first] = controller.transcript().messages;
    await controller.regenerate();
    await reaches('completed');
    expect(roles()).to.eql(['user', 'assistant']);
    expect(controller.transcript().messages[1].id).not.to.equal(first.id);
    await controller.revert(prompt.id);
    expect(roles()).to.eql([]);
  });

  it('ends the tour with a task that outlives the run', async () => {
    await controller.send('hello');
    await reaches('suspended');
    await controller.answerApproval({ id: controller.state.requests.last.request.id, decision: 'allow' });
    await reaches('completed');
    const { tasks } = controller.state.current.get();
    await waitUntil(() => tasks.last.status === 'completed');
    expect(tasks.last.phases.map((phase) => phase.status)).to.eql(['completed', 'completed', 'completed']);
  });

  it('adds sample sessions, but not one that was deleted', async () => {
    await controller.refresh();
    expect(controller.sessions()).to.have.length(3);
    await controller.deleteSession('sample-0');
    await controller.refresh();
    expect(controller.sessions()).to.have.length(2);
  });
});
