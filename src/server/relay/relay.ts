import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { toProblem } from '../../model/problem.js';
import { Hub } from './hub.js';
import { Page } from './page.js';
import { policies, type RelayBackend } from './policies.js';

export interface RelayOptions {
  readonly backend: RelayBackend;
  /** The program and all its arguments. The default is the backend's own command, found on the PATH. */
  readonly command?: readonly string[];
  /** The folder that the agent works in. The default is the current one. */
  readonly directory?: string;
  /** The backend's environment. The default is this process's. A variable that holds the token is left out. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** The default is 127.0.0.1. */
  readonly host?: string;
  /** The default is any free port. */
  readonly port?: number;
  /** At least 16 characters. The default is random. */
  readonly token?: string;
  /** The origins whose pages may connect. The default is those on localhost, 127.0.0.1 and [::1]. */
  readonly origins?: readonly string[];
  /** The longest frame: in bytes from a page, in characters to one. The default is 67,108,864. */
  readonly maxFrameSize?: number;
  /** The default is 10,000. */
  readonly heartbeatMs?: number;
}

export interface Relay {
  /** The page's `endpoint`. */
  readonly url: string;
  readonly port: number;
  /** The page's `token`. */
  readonly token: string;
  /** Closes every connection, and ends the backend. */
  close(): Promise<void>;
}

const MIN_TOKEN_LENGTH = 16;
const LOOPBACK_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

// Digests have one length, so a comparison does not give the token's away.
const digest = (token: string): Buffer => createHash('sha256').update(token).digest();

function toOrigin(address: string): string {
  if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new TypeError(`"${address}" is not an origin such as https://portal.example.`);
}

/** Starts a backend that speaks JSON lines on stdio, and puts it behind a WebSocket for a chat. */
export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { backend, port = 0, maxFrameSize = 2 ** 26, heartbeatMs = 10_000 } = options;
  const { token = randomBytes(32).toString('base64url') } = options;
  if (!Object.hasOwn(policies, backend)) {
    throw new TypeError(`The backend must be one of: ${Object.keys(policies).join(', ')}.`);
  }
  if (token.length < MIN_TOKEN_LENGTH) throw new TypeError(`The token needs at least ${MIN_TOKEN_LENGTH} characters.`);
  for (const [name, value] of Object.entries({ maxFrameSize, heartbeatMs })) {
    if (!(value >= 1 && value < 2 ** 31)) throw new TypeError(`"${name}" must be from 1 to 2,147,483,647.`);
  }
  const origins = options.origins?.map(toOrigin);
  const settings = {
    command: options.command ?? policies[backend].command,
    directory: await realpath(options.directory ?? '.'),
    // An agent that could read the token could answer its own approvals.
    env: Object.fromEntries(Object.entries(options.env ?? process.env).filter(([, value]) => !value?.includes(token))),
  };

  let hub: Hub | undefined;
  /** A backend that has ended is started again for the next page. */
  async function runningHub(): Promise<Hub> {
    if (!hub) {
      hub = new Hub(policies[backend], settings);
      void hub.child.ended.then(() => (hub = undefined));
    }
    const running = hub;
    await running.ready;
    return running;
  }

  async function welcome(page: Page, origin: string | undefined): Promise<void> {
    // Every browser names its origin. Other clients can claim any, so only the token holds them off.
    if (origin !== undefined && !(origins?.includes(origin) ?? LOOPBACK_ORIGIN.test(origin))) {
      return page.dismiss('origin', `The relay does not allow the origin ${origin}.`);
    }
    const hello = await page.hello();
    if (typeof hello?.token !== 'string' || !timingSafeEqual(digest(hello.token), digest(token))) {
      return page.dismiss('token', 'The relay needs its token.');
    }
    if (hello.backend !== backend) return page.dismiss('protocol', `This relay runs ${backend}.`);
    const running = page.isOpen && (await runningHub());
    if (running && page.isOpen) running.join(page);
  }

  // An empty host would mean every interface.
  const server = new WebSocketServer({ host: options.host || '127.0.0.1', port, maxPayload: maxFrameSize });
  server.on('connection', (socket, { headers }) => {
    const page = new Page(socket, { maxFrameSize, heartbeatMs });
    welcome(page, headers.origin).catch((error) => page.dismiss('backend', toProblem(error).message));
  });
  async function close(): Promise<void> {
    server.close();
    for (const socket of server.clients) socket.terminate();
    await hub?.child.end();
  }
  try {
    await once(server, 'listening');
    await runningHub();
  } catch (error) {
    await close();
    throw error;
  }
  const bound = server.address() as AddressInfo;
  const host = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { url: `ws://${host}:${bound.port}`, port: bound.port, token, close };
}
