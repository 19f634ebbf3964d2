import { fixture, html } from '@open-wc/testing';
import '../../src/components/markdown/define.js';
import { MarkdownView } from '../../src/markdown/markdown-view.js';
import { resourcesLoaded } from '../../src/markdown/resources.js';

// The test server takes seconds to resolve the imports of grammars and icons the first time, which no test should be timed on.
before(async function () {
  this.timeout(90_000);
  await Promise.all([import('../../src/markdown/highlight.js'), import('../../src/components/markdown/code-bar.js')]);
});

export const bodyOf = (element) => element.shadowRoot.querySelector('[part=body]');

/** Waits for the element's update and for every chunk that it asked for. */
export async function settled(element) {
  await element.updateComplete;
  await resourcesLoaded();
  await new Promise((resolve) => setTimeout(resolve));
  await resourcesLoaded();
  return bodyOf(element);
}

export async function mount(text = '', properties = {}) {
  const element = await fixture(html`<agent-markdown></agent-markdown>`);
  Object.assign(element, { text }, properties);
  await settled(element);
  return element;
}

export const drawn = async (text, properties) => bodyOf(await mount(text, properties));

export const texts = (root, selector) => [...root.querySelectorAll(selector)].map((node) => node.textContent);

const plainHost = {
  math: true,
  drawCodeBar: (bar, { language, text }) => (bar.title = `${language} ${text}`),
  drawImage: (holder, picture) => (holder.title = JSON.stringify(picture)),
};

/** The engine without the element's pacing, so that every chunk is a draw. */
export function bareView(openBlockLength?) {
  const body = document.createElement('div');
  return { body, view: new MarkdownView(body, plainHost, openBlockLength) };
}

/** Streams text a character at a time, and returns a copy of the DOM after each and after the end. */
export function frames(text) {
  const { body, view } = bareView();
  const copies = [...text].map((character) => {
    view.append(character, true);
    return body.cloneNode(true);
  });
  view.append('', false);
  return [...copies, body];
}

/** Streams text a character at a time, and returns the DOM with the stream still open. */
export const pausedAt = (text) => frames(text).at(-2);
