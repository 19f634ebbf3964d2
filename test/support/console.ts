import { fixture, html, nextFrame } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { recordingAdapter } from './chat.js';
import { all, find, press, textOf, type, until } from './dom.js';

let consoles = 0;

export const exchange = (prompt = 'Count the sheep') => ({
  type: 'history',
  messages: [
    { id: 'u', role: 'user', parts: [{ id: 't', type: 'text', text: prompt }] },
    { id: 'a', role: 'assistant', parts: [{ id: 't', type: 'text', text: 'Twelve.' }] },
  ],
});

/** An `<agent-console>` of some width on a recording adapter. One with the `id` of an earlier one is its reload. */
export async function mountConsole({
  width = 1200,
  methods = {},
  id = `console-${consoles++}`,
  dir = 'ltr',
  children,
} = {}) {
  await setViewport({ width: 1300, height: 800 });
  const { adapter, calls } = recordingAdapter(methods);
  const element = await fixture(
    html`<agent-console id=${id} dir=${dir} .style=${`width:${width}px`} .adapter=${adapter}
      >${children}</agent-console
    >`,
  );
  const input = await find(element, 'textarea');
  await nextFrame();
  const { controller } = element;
  const own = (selector) => element.shadowRoot.querySelector(selector);
  return {
    element,
    input,
    controller,
    calls,
    own,
    emit: (...events) => events.forEach(controller.dispatch),
    tab: (name) => own(`#tab-${name}`),
    onTab: (name) => until(() => own('[role=tab][aria-selected=true]').id === `tab-${name}`),
    options: () => all(own('.palette'), '[role=option]').map(textOf),
    /** Opens the palette by its shortcut, and types. */
    async search(query = '') {
      own('.frame').matches(':focus-within') || own('.frame').focus();
      await press('Control+k');
      await until(() => own('dialog[open] .palette'));
      await type(query);
    },
    async run(query) {
      await this.search(query);
      await press('Enter');
      await until(() => !own('.palette'));
    },
  };
}

/** Takes an element off the page as a reload would, with what it had stored. */
export async function unload(element) {
  element.controller.disconnect();
  element.remove();
  await nextFrame();
}
