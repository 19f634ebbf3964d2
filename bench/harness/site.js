import tailwind from '@tailwindcss/vite';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const pages = fileURLToPath(new URL('../pages', import.meta.url));
const built = fileURLToPath(new URL('../dist', import.meta.url));
const types = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.css': 'text/css' };

/** Builds every page in `pages/` for production. Our own script is left as `npm run build` wrote it. */
export function buildPages() {
  const input = readdirSync(pages).flatMap((name) => (name.endsWith('.html') ? join(pages, name) : []));
  return build({
    configFile: false,
    root: pages,
    logLevel: 'error',
    plugins: [tailwind()],
    build: {
      outDir: built,
      emptyOutDir: true,
      reportCompressedSize: false,
      rolldownOptions: { input, external: [/^\/script\//] },
    },
  });
}

/** Serves the pages on loopback, and our script's folder as `/script/`. */
export async function serve(scriptFolder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const [, inScript] = pathname.split(/^\/script\//);
    try {
      const body = await readFile(inScript ? join(scriptFolder, inScript) : join(built, pathname));
      response.writeHead(200, { 'content-type': types[extname(pathname)] ?? 'application/octet-stream' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
