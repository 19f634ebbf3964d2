import { expect } from '@open-wc/testing';
import { loadAdapter } from '../../../src/adapters/registry.js';
import { AgentController } from '../../../src/controllers/agent-controller.js';
import { Network, tick } from './network.js';

const SECRET = 'secret-0123456789';
const FAULTS = 200;

const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

async function until(read, describe = () => `${read}`) {
  for (let turns = 0, deadline = Date.now() + 10_000; !read(); turns++) {
    if (Date.now() > deadline) throw new Error(`Never true: ${describe()}`);
    await (turns < 50 ? tick() : new Promise((resolve) => setTimeout(resolve, 2)));
  }
}

/**
 * What every adapter must do. `simulate(network)` sets the network's handlers to those of a synthetic backend with one
 * conversation, and returns:
 *
 * - `options`: the adapter's options. Its endpoint is `network.url`, and it is given a `token` and `headers`.
 * - `prompts`: the text of each prompt taken. Taking one starts a run.
 * - `say(delta)`, `tool(output)`, `finish()`, `fail(message)`: what the agent does next in that run. `tool` is one whole
 *   successful call. They go on, and history records them, whether or not a client is listening.
 * - `ask(command)` and `decisions` (`allow` or `deny`), with the trait `approves`. After a decision the run goes on,
 *   on a new stream if that is the protocol's way. An `allow` or `deny` also ends the call that asked.
 * - `stopped`: true once the client has stopped the run, which the backend then ends as it really would.
 * - `garble()`: sends a frame that is not JSON, one of an unknown type, and one of a known type with no other fields.
 * - `heartbeat()`, if the protocol has one, and `repeat()`, if it can send again what the client has had.
 *
 * Traits: `stops`, `approves`, and `resumes` if the whole answer still arrives after a link is lost mid-run.
 */
export function adapterContract(protocol, simulate, { stops = true, approves = true, resumes = true } = {}) {
  let stores = 0;
  const cleanups = [];
  const cleanUp = () =>
    cleanups
      .splice(0)
      .reverse()
      .forEach((cleanup) => cleanup());

  function setUp({ random, ...timing } = {}) {
    const network = new Network(random);
    const backend = simulate(network);
    const storage = { name: `${protocol}-${Date.now()}-${stores++}` };
    const heart = setInterval(() => backend.heartbeat?.(), 20);
    cleanups.push(
      () => network.restore(),
      () => clearInterval(heart),
      () => sessionStorage.clear(),
    );

    /** A page load. */
    function load() {
      const settings = {
        endpoint: network.url,
        token: async () => SECRET,
        headers: async () => ({ authorization: `Bearer ${SECRET}` }),
        options: { reconnectDelayMs: 2, ...timing, ...backend.options },
      };
      const controller = new AgentController(loadAdapter(protocol, settings), { storage });
      const reports = [];
      controller.onReport((report) => reports.push(report));
      cleanups.push(() => controller.disconnect());
      const session = () => controller.state.current.get();
      const status = () => session().run.get()?.status;
      const parts = (role) =>
        controller
          .transcript()
          .messages.filter((message) => message.role === role && !message.hidden)
          .flatMap((message) => message.parts);
      const text = (role) =>
        parts(role)
          .map((part) => (part.type === 'text' ? part.text : ''))
          .join('');
      const view = () => ({
        asked: text('user'),
        said: text('assistant').replace(/\s/g, ''),
        tools: parts('assistant')
          .filter(({ type }) => type === 'tool')
          .map((part) => part.status),
      });
      return {
        controller,
        reports,
        session,
        status,
        view,
        request: () => controller.state.requests.last?.request,
        isIdle: () => !['waiting', 'running', 'suspended'].includes(status()),
        shows: (expected) =>
          until(
            () => Object.entries(expected).every(([key, value]) => `${view()[key]}` === `${value}`),
            () => `${JSON.stringify(expected)}, but ${JSON.stringify(view())}`,
          ),
        async send(prompt) {
          const count = backend.prompts.length;
          void controller.send(prompt);
          await until(
            () => backend.prompts.length > count && status() === 'running',
            () => `the prompt was taken: ${JSON.stringify([backend.prompts, status(), reports])}`,
          );
        },
      };
    }
    return { network, backend, load, chat: load() };
  }

  describe(`the ${protocol} adapter keeps the contract`, () => {
    afterEach(cleanUp);

    it('streams turns in order, and shows the same after a reload', async () => {
      const { backend, chat, load, network } = setUp();
      await chat.send('你好');
      backend.say('已完成');
      backend.say('🎉');
      await chat.shows({ said: '已完成🎉' });
      backend.tool('output');
      backend.say('A');
      backend.finish();
      await until(() => chat.status() === 'completed');
      await chat.send('again');
      backend.say('B');
      backend.finish();
      await until(chat.isIdle);
      const expected = { asked: '你好again', said: '已完成🎉AB', tools: ['completed'] };
      await chat.shows(expected);
      expect(backend.prompts).to.eql(['你好', 'again']);
      expect(chat.reports.filter(({ type }) => type === 'error')).to.eql([]);

      chat.controller.disconnect();
      await until(() => !network.links.size);
      await load().shows(expected);
      expect(JSON.stringify([network.addresses, { ...sessionStorage }, { ...localStorage }])).not.to.include(SECRET);
    });

    it('gives the prompt back, with a cause, when the backend is down', async () => {
      const { chat, network, backend } = setUp();
      network.down = true;
      expect(await chat.controller.send('keep me')).to.equal(false);
      expect([chat.session().draft.get(), chat.session().notices.last.code, chat.view().asked]).to.eql([
        'keep me',
        'unreachable',
        '',
      ]);
      network.down = false;
      await chat.send('keep me');
      expect(backend.prompts).to.eql(['keep me']);
    });

    it("shows a failure in the backend's words, and takes the next prompt", async () => {
      const { backend, chat } = setUp();
      await chat.send('go');
      backend.say('Partly');
      backend.fail('The model is overloaded');
      await until(() => chat.status() === 'failed');
      expect(chat.session().notices.last.message).to.include('The model is overloaded');
      await chat.send('again');
    });

    it('reports bad frames, and goes on', async () => {
      const { backend, chat } = setUp();
      await chat.send('go');
      backend.say('A');
      backend.garble();
      backend.say('B');
      backend.finish();
      await until(() => chat.status() === 'completed');
      await chat.shows({ said: 'AB' });
      expect(chat.reports.map(({ type }) => type)).to.include.members(['error', 'unknown']);
    });

    it('mixes nothing when the user switches session mid-run', async () => {
      const { backend, chat } = setUp();
      await chat.send('go');
      backend.say('A');
      await chat.shows({ said: 'A' });
      const first = chat.session();
      await chat.controller.openSession();
      backend.say('B');
      await until(() => first.messages.last.parts.values().some(({ text }) => text?.includes('B')));
      expect(chat.view()).to.eql({ asked: '', said: '', tools: [] });
      await chat.controller.openSession(first.id);
      backend.say('C');
      backend.finish();
      await chat.shows({ asked: 'go', said: 'ABC' });
      await until(chat.isIdle);
    });

    it(stops ? 'stops a run, which is no error' : 'offers no stop', async () => {
      const { backend, chat } = setUp();
      await chat.send('go');
      expect(chat.controller.can('stop')).to.equal(stops);
      if (!stops) return;
      backend.say('So far');
      await chat.shows({ said: 'Sofar' });
      await chat.controller.stop();
      await until(() => backend.stopped && chat.status() === 'cancelled');
      expect([chat.session().notices.ids, chat.view().said]).to.eql([[], 'Sofar']);
    });

    for (const decision of approves ? ['allow', 'deny'] : []) {
      it(`keeps an approval over a reload, then sends "${decision}" once`, async () => {
        const { backend, chat: before, load } = setUp();
        await before.send('go');
        backend.ask('make deploy');
        await until(() => before.request() && before.status() !== 'waiting');
        for (let turns = 0; turns < 20; turns++) await tick();
        before.controller.disconnect();
        const chat = load();
        await until(chat.request);
        expect(JSON.stringify([chat.request(), chat.controller.transcript()])).to.include('make deploy');
        expect(backend.decisions).to.eql([]);
        for (const given of [decision, 'allow'])
          void chat.controller.answerApproval({ id: chat.request().id, decision: given });
        await until(() => backend.decisions.length && !chat.request());
        backend.say('Done');
        backend.finish();
        await chat.shows({ said: 'Done' });
        await until(chat.isIdle);
        expect(backend.decisions).to.eql([decision]);
      });
    }

    it(`converges through ${FAULTS} seeded cuts, stalls and repeats`, async function () {
      this.timeout(120_000);
      const words = ['一', 'b', '🎉', 'd', 'e', 'f', 'g', 'h', 'i', 'j'];
      for (let seed = 1, faults = 0; faults < FAULTS; seed++) {
        const random = seeded(seed * 7919);
        // A stall takes real time to notice, so only some runs have one, and only they have short time-outs.
        let stalls = seed % (resumes ? 6 : 50) === 0 ? 1 : 0;
        const timing = stalls && {
          heartbeatTimeoutMs: 400,
          pollIntervalMs: 100,
          stallTimeoutMs: resumes ? 60_000 : 400,
        };
        const { backend, chat, network } = setUp({ random, ...timing });
        const history = [];
        await chat.send('go');
        const steps = words.map((word) => () => backend.say(word));
        steps.splice(5, 0, () => backend.tool('output'));
        const breakAt = Math.floor(random() * (steps.length + 1));
        for (const [index, step] of [...steps, () => backend.finish()].entries()) {
          if (resumes ? random() < 0.45 : index === breakAt) {
            const fault = stalls-- > 0 ? 'stall' : resumes && backend.repeat && random() < 0.4 ? 'repeat' : 'cut';
            (fault === 'repeat' ? backend : network)[fault]();
            history.push(`${fault} before step ${index}`);
            faults++;
          }
          step();
          for (let turns = Math.floor(random() * 8); turns > 0; turns--) await tick();
          if (resumes && random() < 0.3) await new Promise((resolve) => setTimeout(resolve, random() * 6));
        }
        const whole = words.join('');
        const isRight = ({ asked, said, tools }) =>
          asked === 'go' &&
          (resumes
            ? said === whole && `${tools}` === 'completed'
            : whole.startsWith(said) && chat.status() === 'failed');
        const isStill = () =>
          !/"streaming":true|"status":"(running|pending)"/.test(JSON.stringify(chat.controller.transcript()));
        await until(
          () => chat.isIdle() && isRight(chat.view()) && isStill() && chat.controller.canSend,
          () =>
            `seed ${seed} converged after ${history.join(', ')}: ${chat.status()} ${JSON.stringify(chat.controller.transcript())}`,
        );
        expect(backend.prompts).to.eql(['go']);
        cleanUp();
      }
    });
  });
}
