import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Server } from 'socket.io';
import { answerApi } from './api.js';
import { serveCommands } from './commands.js';

const digest = (text) => createHash('sha256').update(text).digest();
const files = (folder) => sirv(fileURLToPath(new URL(folder, import.meta.url)), { dev: true });

/** Serves the page, the agent's socket and its history on loopback, for one user. */
export async function startGateway({ provider, token, port }) {
  const sessions = new Map();
  const [page, script] = [files('page'), files('../../dist/cdn')];
  const isToken = (given) => typeof given === 'string' && timingSafeEqual(digest(given), digest(token));

  // Any site can reach loopback from the user's browser, directly or through a name that it points here.
  function isOwnPage({ headers: { host, origin }, socket }) {
    const isOwnHost = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
    return isOwnHost && (origin === undefined || origin === `http://${host}`);
  }

  const server = createServer(async (request, response) => {
    const send = ([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    response.setHeader(
      'content-security-policy',
      "default-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    );
    if (!isOwnPage(request)) return send([403, { message: 'This origin is not allowed.' }]);
    if (!request.url.startsWith('/api/')) return page(request, response, () => script(request, response));
    if (!isToken(request.headers.authorization?.replace(/^Bearer /, '')))
      return send([401, { message: 'Wrong token.' }]);
    send(await answerApi(request, sessions, provider.model).catch(({ message }) => [400, { message }]));
  });

  const io = new Server(server, {
    serveClient: false,
    transports: ['websocket'],
    // Well within the chat's 30 s watchdog.
    pingInterval: 10_000,
    allowRequest: (request, answer) => answer(null, isOwnPage(request)),
  });
  io.use((socket, next) => next(isToken(socket.handshake.auth.token) ? undefined : new Error('Wrong token.')));
  // Frames go to every tab, so a run outlives the socket that started it.
  io.on('connection', (socket) => serveCommands(socket, sessions, provider, (frame) => io.emit('message', frame)));

  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}
