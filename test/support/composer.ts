import { fixture, html } from '@open-wc/testing';
import { all, click, find, textOf, until } from './dom.js';

/** A synthetic catalog. */
export const catalog = {
  defaultModel: 'a/deep',
  models: [
    { id: 'a/deep', label: 'Deep', thinkingLevels: ['off', 'low', 'high'], defaultThinkingLevel: 'low' },
    { id: 'a/wide', label: 'Wide', thinkingLevels: ['off', 'adaptive'], defaultThinkingLevel: 'adaptive' },
    { id: 'b/quick', label: 'Quick' },
  ],
  agents: [{ id: 'build' }, { id: 'plan', label: 'Planner', description: 'Changes nothing' }],
  commands: [{ id: 'init' }, { id: 'review', description: 'Review the changes' }],
};

export const loadCatalog = async ({ dispatch }) => dispatch({ type: 'catalog', ...catalog });

export const textFile = (name, content = 'hello') => new File([content], name, { type: 'text/plain' });

export async function imageFile(name, width = 300) {
  const canvas = new OffscreenCanvas(width, 200);
  canvas.getContext('2d').fillRect(0, 0, width, 200);
  return new File([await canvas.convertToBlob()], name, { type: 'image/png' });
}

export function transferOf(...files) {
  const data = new DataTransfer();
  for (const file of files) data.items.add(file);
  return data;
}

/** Hands files to the composer as the browser's picker does. */
export async function pickFiles(chat, ...files) {
  const picker = await find(chat, 'input[type=file]');
  picker.files = transferOf(...files).files;
  picker.dispatchEvent(new Event('change'));
}

/** Waits until the attachments are these, each as `name status`. */
export const attached = (chat, ...expected) =>
  until(
    () => `${all(chat, '[part=attachment]').map((card) => `${card.title} ${card.classList[0]}`)}` === `${expected}`,
    `never attached: ${expected}`,
  );

export const optionsOf = (root) => all(root, '[role=option]').map(textOf);

export async function pickOption(picker, label) {
  await click(await find(picker, 'button'));
  await click(await until(() => all(picker, '[role=option]').find((option) => textOf(option) === label)));
}

/** Replaces a chat with a new one that has only what the first stored. */
export async function reload(chat) {
  const { adapter, controller } = chat;
  controller.disconnect();
  chat.remove();
  const next = await fixture(html`<agent-chat .adapter=${adapter}></agent-chat>`);
  await until(() => next.controller.sessionId === controller.sessionId);
  return next;
}
