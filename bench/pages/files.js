import '/script/agent-chat.js';

const provider = document.querySelector('agent-provider');
const preview = document.querySelector('agent-file-preview');
provider.adapter = { async send() {} };
preview.style.height = '500px';

const nextFrame = () => new Promise(requestAnimationFrame);
const within = (element, selector) => element?.shadowRoot?.querySelector(selector);
const card = () => within(within(document.querySelector('agent-files'), 'agent-artifact-card'), 'button');
const table = () => within(within(preview, 'agent-table-view'), '[role=table]');

async function until(read) {
  const deadline = performance.now() + 20_000;
  while (!read()) {
    if (performance.now() > deadline) throw new Error(`Never true: ${read}`);
    await nextFrame();
  }
  await nextFrame();
}

window.bench = {
  /** Shows the card of a file that a tool wrote. */
  async write(input) {
    const call = { name: 'write', status: 'completed', input };
    provider.controller.dispatch({ type: 'tool.update', messageId: 'm', partId: 'p', ...call });
    await until(card);
  },

  /** Opens the preview, whose table code is not loaded yet, and gives the time until its first rows show. */
  async open({ first }) {
    const start = performance.now();
    card().click();
    await until(() => table()?.textContent.includes(first));
    return performance.now() - start;
  },

  /** Jumps down the table, a whole new set of rows each frame. */
  async scroll({ jumps, last }) {
    for (let jump = 1; jump <= jumps; jump++) {
      table().scrollTop = (table().scrollHeight * jump) / jumps;
      await nextFrame();
    }
    await until(() => table().textContent.includes(last));
  },
};
