import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';

export const STRICT_CSP = "default-src 'self'; require-trusted-types-for 'script'";
const MOUNT = '/assets/agent-chat';

/** Serves the example portal on loopback under a strict CSP, with the built script at /assets/agent-chat/. */
export function servePortal(port, scriptFolder = 'dist/cdn') {
  const pages = sirv('examples/portal', { dev: true });
  const script = sirv(scriptFolder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', STRICT_CSP);
    if (!request.url.startsWith(`${MOUNT}/`)) return pages(request, response);
    request.url = request.url.slice(MOUNT.length);
    script(request, response);
  });
  return new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server)));
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const { PORT } = process.env;
  // Without a chosen port, any free one will do if the usual one is taken.
  const server = await servePortal(Number(PORT ?? 4173)).catch((error) =>
    PORT ? Promise.reject(error) : servePortal(0),
  );
  console.log(`The demo portal is at http://127.0.0.1:${server.address().port}/`);
}
