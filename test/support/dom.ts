import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

/** Every element under `root` that matches, through shadow roots, in document order. */
export function all(root, selector) {
  const found = [];
  const visit = (parent) => {
    for (const child of [...(parent.shadowRoot?.children ?? []), ...parent.children]) {
      if (child.matches(selector)) found.push(child);
      visit(child);
    }
  };
  visit(root);
  return found;
}

export const one = (root, selector) => all(root, selector)[0];

/** The text that is laid out under `node`, through shadow roots and slots, with white space folded. */
export function textOf(node) {
  const collect = (current) => {
    if (current.nodeType === Node.TEXT_NODE) return current.data;
    if (!(current instanceof Element)) return '';
    const { display } = getComputedStyle(current);
    if (display === 'none') return '';
    const slotted = current.assignedNodes?.() ?? [];
    const text = [...(slotted.length ? slotted : (current.shadowRoot ?? current).childNodes)].map(collect).join('');
    return display === 'inline' && current.localName !== 'br' ? text : ` ${text} `;
  };
  return collect(node).replace(/\s+/g, ' ').trim();
}

/** Waits until `read` gives something truthy, and returns it. */
export async function until(read, message = `never true: ${read}`) {
  let value;
  await waitUntil(() => (value = read()), message, { interval: 10, timeout: 10_000 });
  return value;
}

export const find = (root, selector) => until(() => one(root, selector), `never found: ${selector}`);

export async function shows(root, text) {
  await until(() => textOf(root).includes(text)).catch(() => expect(textOf(root)).to.include(text));
}

/** The visible button with this name, if there is one. */
export const buttonNamed = (root, name) =>
  all(root, 'button').find(
    (button) => button.checkVisibility() && (button.getAttribute('aria-label') ?? textOf(button)) === name,
  );

export const button = (root, name) => until(() => buttonNamed(root, name), `no button named ${name}`);

/** A real mouse click on the middle of an element. */
export async function click(element) {
  // As a user would, it waits for the target to stand still.
  for (let before; before !== (before = JSON.stringify(element.getBoundingClientRect()));) {
    element.scrollIntoView({ block: 'nearest' });
    await aTimeout(25);
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
}

/** Presses a key, or a chord such as `Shift+Enter`. */
export async function press(chord) {
  const modifiers = chord.split(/\+(?=.)/);
  const key = modifiers.pop();
  for (const down of modifiers) await sendKeys({ down });
  // Firefox's driver knows no key by that name.
  await sendKeys({ press: key === 'Space' ? ' ' : key });
  for (const up of modifiers) await sendKeys({ up });
}

export const type = async (text) => text && sendKeys({ type: text });

export function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Runs axe once entry animations are over, since half-faded text fails its contrast rule. */
export async function expectAccessible(root) {
  const animations = [root, ...all(root, '*')].flatMap((element) => element.getAnimations());
  for (const animation of animations) {
    if (animation.effect.getComputedTiming().iterations === Infinity) animation.cancel();
    else animation.finish();
  }
  await expect(root).to.be.accessible();
}
