import '/script/agent-chat.js';

const chat = document.querySelector('agent-chat');
chat.style.height = '560px';
chat.adapter = { async send() {} };

const nextFrame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));
const update = (fields) => chat.controller.dispatch({ type: 'tool.update', messageId: 'm', partId: 'p', ...fields });

/** A string in one piece, as it would come out of a parsed frame. */
const received = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

function* elements(root) {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elements(element.shadowRoot);
  }
}

async function find(selector, text = '') {
  const deadline = performance.now() + 20_000;
  while (performance.now() < deadline) {
    const found = elements(document).find((element) => element.matches(selector) && element.textContent.includes(text));
    if (found) return found;
    await nextFrame();
  }
  throw new Error(`No ${selector} showed "${text}".`);
}

async function settle() {
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve, 100));
}

window.bench = {
  /** Shows a call's closed row. */
  async show(call) {
    chat.controller.dispatch({ type: 'run.start' });
    update(call);
    await find('.head [part=header]');
    await settle();
  },

  /** Opens the card, unfolds its diff if told to, and gives the time until a line shows. */
  async open({ text, unfold }) {
    const start = performance.now();
    (await find('.head [part=header]')).click();
    if (unfold) (await find('.summary button')).click();
    await find('.line', text);
    await nextFrame();
    const shownAfter = performance.now() - start;
    await settle();
    return shownAfter;
  },

  /** Adds a chunk a frame. Each string is made in a task of its own, stamped as the backend's work. */
  async append({ output, chunks, resend, text }) {
    for (const chunk of chunks) {
      await nextTask();
      console.timeStamp('backend');
      const fields = resend ? { output: (output = received(output + chunk)) } : { outputDelta: chunk };
      await nextTask();
      update(fields);
      await nextFrame();
    }
    await find('.line', text);
  },
};
