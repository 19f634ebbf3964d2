import '/script/agent-chat.js';

const provider = document.querySelector('agent-provider');
const list = document.createElement('agent-session-list');
list.style.cssText = 'height:560px;width:280px';

const nextFrame = () => new Promise(requestAnimationFrame);
const inList = (selector) => list.shadowRoot?.querySelector(selector);

async function listed(title) {
  const deadline = performance.now() + 20_000;
  while (!inList('[part=body]')?.textContent.includes(title)) {
    if (performance.now() > deadline) throw new Error(`The list never showed "${title}".`);
    await nextFrame();
  }
  await nextFrame();
}

window.bench = {
  /** Mounts the list on a backend that gives all its sessions at once. Taking them in is part of the measure. */
  async open(sessions) {
    const start = performance.now();
    provider.adapter = {
      async send() {},
      async loadSession() {},
      async listSessions({ dispatch }) {
        await new Promise((resolve) => setTimeout(resolve));
        for (const session of sessions) dispatch({ type: 'session.update', ...session });
      },
    };
    provider.append(list);
    await listed(sessions[0].title);
    return performance.now() - start;
  },

  /** Scrolls to the end, so far in each frame that every row is new. */
  async scroll({ frames, last }) {
    const body = inList('[part=body]');
    for (let frame = 1; frame <= frames; frame++) {
      body.scrollTop = (body.scrollHeight * frame) / frames;
      await nextFrame();
    }
    await listed(last);
  },

  /** Types a title, a character a frame. */
  async search(title) {
    const field = inList('input');
    for (const character of title) {
      field.value += character;
      field.dispatchEvent(new Event('input'));
      await nextFrame();
    }
    await listed(title);
  },
};
