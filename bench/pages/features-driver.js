const PATIENCE_MS = 90_000;
const QUIET_FRAMES = 6;

const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** The last node that `matches`, through shadow roots. */
function findLast(node, matches) {
  if (matches(node)) return node;
  for (let child = (node.shadowRoot ?? node).lastChild; child; child = child.previousSibling) {
    const found = findLast(child, matches);
    if (found) return found;
  }
  return undefined;
}

/** Looks once a frame, in a task that is stamped so that it is not counted as the page's. */
async function until(look, what) {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await nextFrame()) {
    await nextTask();
    console.timeStamp('backend');
    const found = look();
    await nextTask();
    if (found) return found;
  }
  throw new Error(`The console never showed ${what}.`);
}

const find = (selector, root = document.body) =>
  until(() => findLast(root, (node) => node.matches?.(selector)), selector);

const isFilling = (row) => row.shadowRoot.querySelector('[aria-busy=true]');

/** Waits for some text, and then until the conversation has stopped drawing. */
async function shown(text) {
  const chat = await find('agent-chat');
  await until(() => findLast(chat, (node) => node.data?.includes(text)), `"${text}"`);
  const scroller = await find('[part=scroller]', chat);
  let [height, quiet] = [0, 0];
  await until(() => {
    quiet = height === (height = scroller.scrollHeight) ? quiet + 1 : 0;
    return quiet >= QUIET_FRAMES && ![...scroller.querySelectorAll('agent-message')].some(isFilling);
  }, 'a still conversation');
}

/** Mounts a console on a backend that keeps its own sessions, and makes it available to the harness. */
export function enterConsole() {
  const workspace = document.createElement('agent-console');
  workspace.adapter = { async send() {}, async loadSession() {} };
  workspace.style.height = '100vh';
  document.body.style.margin = '0';
  document.body.append(workspace);
  const { controller } = workspace;

  window.bench = {
    /** Applies a list of events a frame, with a key typed into the composer in each if `keys` has one. */
    async play({ frames, keys = '', text }) {
      const field = await find('textarea');
      field.focus();
      for (const [index, events] of frames.entries()) {
        await nextTask();
        events.forEach(controller.dispatch);
        if (keys[index]) document.execCommand('insertText', false, keys[index]);
        await nextFrame();
      }
      await shown(text);
    },

    async openSession({ id, text }) {
      await controller.openSession(id);
      await shown(text);
    },

    /** Types a query, a character a frame. */
    async search(query) {
      (await find('[part=scroller]')).dispatchEvent(
        new KeyboardEvent('keydown', { key: 'f', ctrlKey: true, bubbles: true }),
      );
      const field = await find('.search input');
      for (const character of query) {
        await nextTask();
        field.value += character;
        field.dispatchEvent(new Event('input'));
        await nextFrame();
      }
      await until(() => CSS.highlights.get('agent-search')?.size, 'a match');
    },

    async export({ format, text }) {
      if (!(await controller.export({ format })).includes(text)) throw new Error(`The export lacks "${text}".`);
      await nextFrame();
    },

    async setTheme(theme) {
      workspace.theme = theme;
      await until(() => getComputedStyle(workspace).colorScheme === theme, `the ${theme} theme`);
      await nextFrame();
      await nextFrame();
    },
  };
}
