import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { after, afterEach, before } from 'node:test';
import assert from 'node:assert/strict';
import { backendNode, installBackend } from './backend-install.js';
import { openChat, startBrowser } from './browser.js';
import { startPageServer } from './page-server.js';

/**
 * Call it in a `describe`. It runs test/live/backends/<protocol>/server.js with an empty environment, and gives the
 * function that opens a chat on it. `options` is the source of the adapter's options.
 */
export function useRouteBackend(protocol, options) {
  let child, endpoint, portal, browser, chat;
  const log = async () => json((await fetch(`${endpoint}/log`)).body);

  before(async () => {
    [portal, browser] = await Promise.all([startPageServer(), startBrowser()]);
    const server = join(installBackend(protocol), 'server.js');
    child = spawn(backendNode, [server, portal.url], { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
    process.once('exit', () => child.kill());
    [endpoint] = await once(createInterface(child.stdout), 'line');
    portal.connectTo.push(endpoint);
    portal.pages.set('/options.js', `document.querySelector('agent-chat').options = ${options}`);
    portal.pages.set(
      '/chat',
      `<agent-chat protocol="${protocol}" endpoint="${endpoint}/chat"></agent-chat><script src="/options.js"></script>`,
    );
  });
  afterEach(async () => {
    assert.deepEqual([chat.faults, (await log()).errors], [[], []]);
    await chat.page.close();
  });
  after(() => Promise.all([browser?.close(), portal?.stop(), child?.kill()]));

  return async () => {
    chat = await openChat(browser, `${portal.url}/chat`);
    const finishesWith = (text) => chat.sees(text).then(chat.idle);
    return { ...chat, log, finishesWith };
  };
}
