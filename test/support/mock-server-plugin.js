import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** A loopback server that answers from a table. `mock-server.ts` drives it from the browser. */
async function startMock({ routes, cors }) {
  const streams = new Set();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(request.url, 'http://mock');
    if (cors) {
      response.setHeader('access-control-allow-origin', headers.origin ?? '*');
      response.setHeader('access-control-allow-credentials', 'true');
      response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '');
      response.setHeader('access-control-expose-headers', 'x-next-cursor');
    }
    if (method === 'OPTIONS') return response.writeHead(204).end();
    const body = await text(request);
    const call = `${method} ${pathname}`;
    requests.push({ call, query: Object.fromEntries(searchParams), headers, body: body && JSON.parse(body) });
    const route = routes[call] ?? routes['*'] ?? { status: 404, text: 'No such route' };
    await sleep(route.delay ?? 0);
    const type = route.stream === undefined ? (route.type ?? 'application/json') : 'text/event-stream';
    response.writeHead(route.status ?? 200, { 'content-type': type, ...route.headers });
    if (route.stream === undefined) return response.end(route.text ?? JSON.stringify(route.json));
    streams.add(response.on('close', () => streams.delete(response)));
    response.write(route.stream);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    route: (added) => void Object.assign(routes, added),
    write: (chunk) => streams.forEach((stream) => stream.write(chunk)),
    cut: () => streams.forEach((stream) => stream.destroy()),
    streams: () => streams.size,
    requests: () => requests,
    stop: () => server.close().closeAllConnections(),
  };
}

export function mockServerPlugin() {
  const mocks = new Map();
  return {
    name: 'mock-server',
    async executeCommand({ command, payload }) {
      if (command !== 'mock-server') return undefined;
      if (payload.url) return { result: mocks.get(payload.url)[payload.action](payload.value) };
      const mock = await startMock(payload);
      mocks.set(mock.url, mock);
      return mock.url;
    },
    serverStop: () => mocks.forEach((mock) => mock.stop()),
  };
}
