import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { serve } from './loopback.js';

const scriptFolder = resolve(process.env.AGENT_CHAT_DIST ?? join(import.meta.dirname, '../../../dist/cdn'));

/**
 * A portal with the built script under the strict CSP. `pages` maps a path to the body of its page, or to the source
 * of a script. `connectTo` lists the other origins that pages may call. Both may grow after the start.
 */
export async function startPageServer() {
  const pages = new Map();
  const connectTo = [];
  const server = await serve(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://portal');
    const send = (type, body) => response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    response.setHeader(
      'content-security-policy',
      `default-src 'self'; connect-src 'self' ${connectTo.join(' ')}; require-trusted-types-for 'script'`,
    );
    if (pathname === '/portal.css')
      return send('text/css', 'body { margin: 0 } agent-chat, agent-console { height: 100vh }');
    if (pages.has(pathname)) {
      if (pathname.endsWith('.js')) return send('text/javascript', pages.get(pathname));
      return send(
        'text/html',
        `<!doctype html><html lang="en"><title>Portal</title><link rel="stylesheet" href="/portal.css">
        <script type="module" src="/agent-chat.js"></script>${pages.get(pathname)}`,
      );
    }
    const script = await readFile(join(scriptFolder, pathname)).catch(() => undefined);
    if (script) send('text/javascript', script);
    else response.writeHead(404).end();
  });
  return { ...server, pages, connectTo };
}
