import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { serve } from '../../live/harness/loopback.js';

const here = import.meta.dirname;
const root = join(here, '../../..');
const scriptFolder = resolve(process.env.AGENT_CHAT_DIST ?? join(root, 'dist/cdn'));

/** The browser maps this name to loopback. Unlike `localhost`, it is not a secure context. */
export const HOST = 'portal.test';

const CSP = "default-src 'self'; require-trusted-types-for 'script'";
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };
const folders = { '/a/': scriptFolder, '/b/': scriptFolder, '/vendor/': join(here, 'node_modules'), '/': here };

const HOSTILE = `<link rel="stylesheet" href="/vendor/bootstrap/dist/css/bootstrap.css">
  <link rel="stylesheet" href="/portal.css">
  <script src="/policy.js"></script>
  <script src="/vendor/jquery/dist/jquery.js"></script>
  <script src="/vendor/bootstrap/dist/js/bootstrap.js"></script>
  <script src="/vendor/prismjs/prism.js" data-manual></script>
  <script type="module" src="/portal.js"></script>`;

/** Two fragments of a portal each include the script, from an address of their own. */
export const SCRIPTS = ['/a/agent-chat.js', '/b/agent-chat.js'];

const page = ({ body, plain, late, lang = 'en' }) => `<!doctype html><html lang="${lang}" class="dark">
  <meta name="viewport" content="width=device-width"><title>Portal</title>
  ${plain ? '' : HOSTILE}<link rel="stylesheet" href="/frame.css">
  ${late ? '' : SCRIPTS.map((src) => `<script type="module" src="${src}"></script>`).join('')}
  <body><portal-badge></portal-badge><a href="#top" id="before">Home</a>
  <pre><code class="language-js">const own = 1;</code></pre>
  <div class="clipped">${body}</div><a href="#end" id="after">Help</a>`;

/** A synthetic AG-UI backend that says the prompt back. */
async function echo(request, response) {
  const { threadId, runId, messages } = JSON.parse(Buffer.concat(await request.toArray()));
  const events = [
    { type: 'RUN_STARTED', threadId, runId },
    { type: 'TEXT_MESSAGE_CHUNK', messageId: runId, role: 'assistant', delta: `Echo: ${messages.at(-1).content}` },
    { type: 'RUN_FINISHED', threadId, runId },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
}

/** Serves the portal. `addressOf` gives the address of a page with a `body`, and the other options of `page`. */
export async function startPortal() {
  execFileSync(process.execPath, [join(root, 'scripts/install.js'), here]);
  const stdin = { contents: "export * from 'lit'", resolveDir: here };
  const lit = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles[0].text;
  const pages = [];
  const server = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, `http://${HOST}`);
    const send = (type, body, headers) =>
      response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);
    if (pathname === '/echo') return echo(request, response);
    if (pathname === '/lit.js') return send(TYPES['.js'], lit);
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    if (pathname === '/') {
      const options = pages[searchParams.get('page')];
      const policy = options.policies ? `${CSP}; trusted-types ${options.policies}` : CSP;
      return send('text/html', page(options), { 'content-security-policy': policy });
    }
    const [prefix, folder] = Object.entries(folders).find(([prefix]) => pathname.startsWith(prefix));
    const file = await readFile(join(folder, pathname.slice(prefix.length))).catch(() => undefined);
    if (file) send(TYPES[extname(pathname)], file);
    else response.writeHead(404).end();
  });
  const origin = server.url.replace('127.0.0.1', HOST);
  return { stop: server.stop, addressOf: (options) => `${origin}/?page=${pages.push(options) - 1}` };
}
