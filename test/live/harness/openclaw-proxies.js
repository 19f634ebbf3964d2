import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { serve } from './loopback.js';

function forward(url, options, response) {
  return httpRequest(url, options, (reply) =>
    pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {}),
  ).on('error', () => response.destroy());
}

/** Stands before the scripted model, and takes off what the Gateway wraps around `prompts` and adds to them. */
export function startUnwrapper(modelUrl, prompts) {
  return serve(async (request, response) => {
    const body = await json(request);
    const messages = body.messages.flatMap((message) => {
      if (message.role !== 'user') return message;
      const said = JSON.stringify(message.content);
      const content =
        !said.includes('OPENCLAW_INTERNAL_CONTEXT') && prompts.find((prompt) => said.includes(`\\n${prompt}`));
      return content ? { role: 'user', content } : [];
    });
    forward(modelUrl, { method: 'POST' }, response).end(JSON.stringify({ ...body, messages }));
  });
}

/** One origin for pages and, under `/agent`, the Gateway. `headers` go onto its sockets, and may be changed. */
export async function startFrontDoor(pagesUrl, gatewayUrl) {
  const gateway = new URL(gatewayUrl);
  const sockets = new Set();
  const door = { headers: {}, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const server = createServer(({ url }, response) => {
    const target = url.startsWith('/agent/') ? `http://${gateway.host}${url.slice('/agent'.length)}` : pagesUrl + url;
    forward(target, {}, response).end();
  });
  server.on('upgrade', ({ headers }, socket) => {
    const upstream = connect(gateway.port, gateway.hostname);
    const lines = Object.entries({ ...headers, ...door.headers }).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET / HTTP/1.1\r\n${lines.join('')}\r\n`);
    sockets.add(socket);
    pipeline(socket, upstream, socket, () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (door.cut(), server.close().closeAllConnections());
  return Object.assign(door, { url: `http://127.0.0.1:${server.address().port}`, stop });
}
