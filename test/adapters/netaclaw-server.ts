// Socket.IO takes hold of `WebSocket` as it loads, and each test brings a network with its own.
const { WebSocket: real } = window;
window.WebSocket = function (url) {
  return new window.WebSocket(url);
};
await import('socket.io-client');
window.WebSocket = real;

/** The server's side of Socket.IO 4 on a test network. `onCommand` gives the acknowledgement. */
export function socketIoServer(network, { onCommand, refuse = (auth) => void auth }) {
  const links = new Set();
  const write = (packet) => links.forEach((link) => link.send(packet));
  network.onSocket = (link) => {
    link.send('0{"sid":"e","upgrades":[],"pingInterval":25000,"pingTimeout":20000,"maxPayload":1000000}');
    link.onClose = () => links.delete(link);
    link.onMessage = (packet) => {
      const [, type, id, payload] = /^4(\d)(\d*)(.*)$/s.exec(packet) ?? [];
      if (type === '0') {
        const message = refuse(JSON.parse(payload));
        if (!message) links.add(link);
        link.send(message ? `44${JSON.stringify({ message })}` : '40{"sid":"s"}');
      } else if (type === '2') {
        const reply = onCommand(JSON.parse(payload)[1]);
        if (id) link.send(`43${id}${JSON.stringify([reply ?? {}])}`);
      }
    };
  };
  return {
    links,
    emit: (frame, event = 'message') => write(`42${JSON.stringify([event, frame])}`),
    ping: () => write('2'),
  };
}
