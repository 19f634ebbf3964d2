import { executeServerCommand } from '@web/test-runner-commands';

const running = [];

afterEach(() => Promise.all(running.splice(0).map((mock) => mock.stop())));

/**
 * Starts a real server on another loopback origin, for the length of one test. `routes` maps `METHOD /path`, or `*`,
 * to `{ status, headers, type, delay }` and one of `json`, `text` and `stream`, which starts an open event stream.
 */
export async function mockServer(routes, { cors = true } = {}) {
  const url = await executeServerCommand('mock-server', { routes, cors });
  const act = (action) => async (value?) => (await executeServerCommand('mock-server', { url, action, value })).result;
  const mock = {
    url,
    route: act('route'),
    /** Writes to every open stream. */
    write: act('write'),
    /** Breaks every open stream. */
    cut: act('cut'),
    streams: act('streams'),
    stop: act('stop'),
    /** The requests so far, or only those to `METHOD /path`. */
    requests: async (call?) => (await act('requests')()).filter((request) => !call || request.call === call),
  };
  running.push(mock);
  return mock;
}
