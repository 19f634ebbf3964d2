import '/script/agent-chat.js';

const provider = document.querySelector('agent-provider');
provider.adapter = { async send() {} };
const trace = document.createElement('agent-trace');
trace.style.height = '560px';

const nextFrame = () => new Promise(requestAnimationFrame);
const inTrace = (selector) => trace.shadowRoot?.querySelector(selector);
const press = (key) => inTrace('[role=tree]').dispatchEvent(new KeyboardEvent('keydown', { key }));

async function shown(selector, text) {
  for (let frames = 0; frames < 1200; frames++) {
    await nextFrame();
    if (inTrace(selector)?.textContent.includes(text)) return;
  }
  throw new Error(`No ${selector} showed "${text}".`);
}

window.bench = {
  load(events) {
    events.forEach(provider.controller.dispatch);
  },

  /** Adds the trace, whose code is not loaded yet, and gives the time until its first rows show. */
  async open({ first }) {
    const start = performance.now();
    provider.append(trace);
    await shown('[role=tree]', first);
    const shownAfter = performance.now() - start;
    await nextFrame();
    return shownAfter;
  },

  /** Scrolls to the end, a screen a frame, and opens the last span. */
  async browse({ last }) {
    const tree = inTrace('[role=tree]');
    for (let top = 0; top < tree.scrollHeight; top += tree.clientHeight) {
      tree.scrollTop = top;
      await nextFrame();
    }
    await shown('[role=tree]', last);
    press('End');
    press('Enter');
    await shown('[part=details]', last);
    await nextFrame();
  },
};
