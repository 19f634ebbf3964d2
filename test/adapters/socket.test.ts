import { expect, waitUntil } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/openclaw/index.js';
import { MAX_FRAME_SIZE } from '../../src/adapters/shared/frames.js';
import { JsonSocket, SocketClosed } from '../../src/adapters/shared/socket.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { Network } from './contract/network.js';
import { simulate } from './openclaw-mock.js';

const until = (read) => waitUntil(read, `${read}`, { interval: 5, timeout: 12_000 });
const failureOf = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error,
  );

describe('JsonSocket', () => {
  let network, abort, frames, received;

  const create = (endpoint = network.url, options = {}) =>
    new JsonSocket(endpoint, { signal: abort.signal, onFrame: (frame) => frames.push(frame), ...options });

  async function connect(endpoint, options) {
    const socket = create(endpoint, options);
    await until(() => network.links.size);
    return { socket, link: [...network.links][0] };
  }

  beforeEach(() => {
    [network, abort, frames, received] = [new Network(), new AbortController(), [], []];
    network.onSocket = (link) => (link.onMessage = (text) => received.push(JSON.parse(text)));
  });
  afterEach(() => {
    abort.abort();
    network.restore();
  });

  it('takes http, ws and relative addresses, and refuses others', () => {
    for (const endpoint of ['https://backend.test/a', 'WSS://backend.test/b', 'ws://backend.test', '/agent'])
      create(endpoint);
    expect(network.addresses).to.eql([
      'wss://backend.test/a',
      'wss://backend.test/b',
      'ws://backend.test/',
      `ws://${location.host}/agent`,
    ]);
    for (const endpoint of ['', 'ftp://backend.test', 'ws://me:secret@backend.test']) {
      expect(() => create(endpoint)).to.throw('"endpoint" must be');
    }
  });

  it('holds what is sent until it has opened, in order', async () => {
    const socket = create();
    await Promise.all([socket.send({ n: 1 }), socket.send({ n: 2 })]);
    await until(() => received.length === 2);
    expect(received).to.eql([{ n: 1 }, { n: 2 }]);
  });

  it('parses frames, and hands on one that is not JSON', async () => {
    const { link } = await connect();
    const binary = new Blob(['x']);
    for (const frame of ['{"a":"已完成🎉"}', '{cut', binary, '0']) link.send(frame);
    await until(() => frames.length === 4);
    expect(frames).to.eql([{ a: '已完成🎉' }, '{cut', binary, 0]);
  });

  it('gives each reply to its own request, once', async () => {
    const { socket } = await connect();
    const replies = Promise.all([socket.request(1, {}), socket.request('__proto__', {})]);
    const taken = [
      socket.answer('1', {}),
      socket.answer('__proto__', { n: 2 }),
      socket.answer(1, { n: 1 }),
      socket.answer(1, {}),
    ];
    expect([taken, await replies]).to.eql([
      [false, true, true, false],
      [{ n: 1 }, { n: 2 }],
    ]);
  });

  it('gives up on a request that has no reply', async () => {
    const { socket } = await connect();
    expect(await failureOf(socket.request(1, {}, 10))).to.include({
      code: 'unreachable',
      message: 'No reply in time.',
    });
    expect(socket.answer(1, {})).to.equal(false);
  });

  it('fails waiting and later calls with the reason for closing, without the query', async () => {
    const { socket, link } = await connect(`${network.url}/ws?key=secret`);
    const waiting = failureOf(socket.request(1, {}));
    link.close(1008, 'policy');
    const error = await waiting;
    expect(error).to.be.instanceOf(SocketClosed).and.include({ closeCode: 1008, reason: 'policy' });
    expect(error.message).to.equal('ws://backend.test/ws: the link closed (1008 policy)');
    for (const later of [socket.closed, socket.send({}), socket.request(2, {})])
      expect(await failureOf(later)).to.equal(error);
  });

  it('fails a send if it never opens', async () => {
    network.down = true;
    expect(await failureOf(create().send({}))).to.include({ code: 'unreachable', closeCode: 1006 });
  });

  it('closes on abort, and hears nothing after that', async () => {
    const { socket, link } = await connect();
    link.send('1');
    abort.abort();
    await failureOf(socket.closed);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect([link.open, frames]).to.eql([false, []]);
    expect(() => create()).to.throw();
  });

  for (const maxFrameSize of [20, undefined]) {
    const limit = maxFrameSize ?? MAX_FRAME_SIZE;
    it(`takes a frame of ${limit} characters, and closes on a longer one`, async () => {
      const { socket, link } = await connect(undefined, { maxFrameSize });
      const waiting = failureOf(socket.request(1, {}));
      for (const length of [limit, limit + 1, 3]) link.send(JSON.stringify('x'.repeat(length - 2)));
      expect(await waiting).to.include({ code: 'too-large', message: `A frame is longer than ${limit} characters.` });
      expect([frames.map(({ length }) => length), link.open]).to.eql([[limit - 2], false]);
    });
  }

  it('loses nothing of a flood, of which the page hears in batches', async () => {
    const gateway = simulate(network);
    const controller = new AgentController(createAdapter({ endpoint: network.url }));
    abort.signal.addEventListener('abort', () => controller.disconnect());
    await controller.send('go');
    const heard = [];
    controller.subscribe(
      (state) => state.current.get().messages.last.parts.last.text,
      (text) => heard.push(text),
    );
    const count = 5000;
    for (let index = 0; index < count; index++) gateway.say('x');
    await until(() => heard.at(-1) === 'x'.repeat(count));
    expect(heard.length).to.be.within(2, count / 2);
  });
});
