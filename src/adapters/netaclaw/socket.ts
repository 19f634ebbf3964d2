import { io, type Socket } from 'socket.io-client';
import { supply, type AdapterSettings } from '../../model/adapter.js';
import { AgentError } from '../../model/problem.js';
import { MAX_FRAME_SIZE, frameTooLarge } from '../shared/frames.js';
import { endpointUrl } from '../shared/http.js';
import type { Attempt } from '../shared/reconnect.js';
import { redact } from '../shared/redact.js';
import type { NetaclawNames } from './names.js';
import type { NetaclawOptions } from './options.js';

function ownSocket(endpoint: string | undefined, token: string | undefined, names: NetaclawNames): Socket {
  const url = endpointUrl(endpoint);
  return io(url.origin + names.namespace, {
    path: url.pathname.replace(/\/$/, '') + names.path,
    // Long polling would put the id of an authenticated link in URLs.
    transports: ['websocket'],
    auth: { [names.authField]: token },
    forceNew: true,
    // `stayConnected` does that, as for every protocol.
    reconnection: false,
  });
}

/** One Socket.IO connection, which rejects when it is lost. */
export async function listen(
  { endpoint, token, options = {} }: AdapterSettings<NetaclawOptions>,
  names: NetaclawNames,
  { signal, alive }: Attempt,
  handlers: { onConnect(socket: Socket): void; onFrame: (frame: unknown) => void },
): Promise<never> {
  const secret = await supply(token);
  signal.throwIfAborted();
  const socket = options.socket?.() ?? ownSocket(endpoint, secret, names);
  const { maxFrameSize = MAX_FRAME_SIZE } = options;
  return new Promise((_, reject) => {
    const end = (error: Error): void => {
      socket.off('connect', onConnect).off('connect_error', onRefusal).off('disconnect', onLoss);
      socket.off(names.serverEvent, handlers.onFrame).io.engine?.off('packet', onPacket);
      if (!options.socket) socket.disconnect();
      reject(error);
    };
    const onPacket = ({ data }: { data?: unknown }): void =>
      typeof data === 'string' && data.length > maxFrameSize ? end(frameTooLarge(maxFrameSize)) : alive();
    const onConnect = (): void => {
      socket.io.engine.on('packet', onPacket);
      handlers.onConnect(socket);
    };
    const onLoss = (reason: string): void =>
      end(new AgentError('unreachable', `The Socket.IO link closed (${reason}).`));
    const onRefusal = ({ message }: Error): void => {
      // Socket.IO gives a socket up only when the server itself has refused it.
      if (socket.active) return onLoss(message);
      const code = message === 'Invalid namespace' ? 'configuration' : 'unauthorized';
      end(new AgentError(code, redact(message, secret)));
    };
    socket.on('connect', onConnect).on('connect_error', onRefusal).on('disconnect', onLoss);
    socket.on(names.serverEvent, handlers.onFrame);
    signal.addEventListener('abort', () => onLoss('by the page'));
    if (socket.connected) onConnect();
    // Socket.IO would sit out its time-out on a link that closes before the handshake.
    else if (!options.socket) socket.io.engine.once('close', (reason) => socket.active && onLoss(reason));
  });
}
