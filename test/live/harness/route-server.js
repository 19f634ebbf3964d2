import { json } from 'node:stream/consumers';
import { serve } from './loopback.js';

/** What the backend did and refused, which a test reads at /log. */
export const log = { errors: [], ran: [] };

/** Serves a chat route to the origin named on the command line, and prints its address. */
export async function serveRoute(handle) {
  const { url } = await serve(async (request, response) => {
    response.setHeader('access-control-allow-origin', process.argv[2]);
    response.setHeader('access-control-allow-headers', 'content-type');
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    if (request.url === '/log') return response.end(JSON.stringify(log));
    try {
      await handle(request.method === 'POST' ? await json(request) : undefined, response, request.url);
    } catch (error) {
      log.errors.push(error.message);
      response.destroy();
    }
  });
  console.log(url);
}
