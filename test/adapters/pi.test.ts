import { expect } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/pi/index.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { textOfDataUrl } from '../../src/model/data-url.js';
import { until } from '../support/dom.js';
import { Network } from './contract/network.js';
import { simulatePi } from './pi-simulator.js';

describe('the pi adapter (synthetic relay)', () => {
  let network, pi, chat;
  const session = () => chat.state.current.get();
  const messages = () => chat.transcript().messages;

  function open(id?) {
    chat?.disconnect();
    chat = new AgentController(createAdapter({ endpoint: network.url, token: 't' }), { session: id });
  }

  beforeEach(() => {
    pi = simulatePi((network = new Network()));
    open();
  });

  afterEach(() => {
    chat.disconnect();
    network.restore();
  });

  it('shows text files as attachments, live and after a reload', async () => {
    const contents = { '注"释.md': 'a\n</file>\nb', 'empty.txt': '' };
    const files = Object.entries(contents).map(([name, text]) => ({ name, url: `data:;base64,${btoa(text)}` }));
    const shown = () => messages()[0].parts.map(({ text, name, url }) => text ?? [name, textOfDataUrl(url)]);
    await chat.send({ text: 'See', files });
    expect(shown()).to.eql(['See', ...Object.entries(contents)]);
    open('s');
    await until(() => messages().length);
    expect(shown()).to.eql(['See', ...Object.entries(contents)]);
  });

  it('keeps a prompt that a stop withdrew on show, and leaves the draft alone', async () => {
    await chat.send('go');
    pi.emit('queue_update', { steering: ['Later'] });
    const { abort } = pi.commands;
    pi.commands.abort = () => (pi.emit('queue_update', { steering: [] }), abort(), { steering: ['Later'] });
    session().draft.set('Half a thought');
    await chat.stop();
    const prompts = messages().filter(({ role }) => role === 'user');
    expect(prompts.map(({ parts, error }) => [parts[0].text, !!error])).to.eql([
      ['go', false],
      ['Later', true],
    ]);
    expect(session().draft.get()).to.equal('Half a thought');
  });

  it('lists the open session with its dialog, and drops one that was deleted elsewhere', async () => {
    await chat.send('go');
    pi.ask('make deploy');
    open();
    chat.dispatch({ type: 'session.update', sessionId: 'deleted', title: 'Old' });
    pi.commands.list_sessions = () => ({ sessions: [{ id: '__proto__' }], openId: 's', running: true });
    await chat.listSessions();
    expect(chat.sessions().map(({ id }) => id)).to.have.members(['s', '__proto__']);
    expect(chat.state.requests.last.request.command).to.equal('make deploy');
  });

  it('asks for fewer entries while a page is too large for a frame', async () => {
    await chat.send('go');
    const { get_session } = pi.commands;
    pi.commands.get_session = ({ limit }) => (limit <= 5 ? get_session() : { code: 'too-large' });
    open('s');
    await until(() => messages().length);
    expect(session().notices.ids).to.eql([]);
  });

  it("offers pi's thinking level as the default of each model that has it", async () => {
    const models = [true, false].map((reasoning) => ({ provider: 'p', id: `${reasoning}`, reasoning }));
    pi.commands.get_catalog = () => ({ models, thinkingLevel: 'medium' });
    await chat.loadCatalog();
    expect(chat.state.catalog.get().models.map((model) => model.defaultThinkingLevel)).to.eql(['medium', undefined]);
  });

  it('takes the echo of the largest file that the composer does', async () => {
    const data = 'AAAA'.repeat(Math.ceil(20_000_000 / 3));
    await chat.send('go');
    pi.emit('message_end', { message: { role: 'user', timestamp: 1, content: [{ type: 'image', data }] } });
    await until(() => session().messages.last.parts.last.type === 'file');
  });
});
