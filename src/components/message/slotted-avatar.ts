import { guard } from 'lit/directives/guard.js';
import { Cell } from '../../model/reactive.js';

const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

/** Counts the changes to what a list has been given. */
class SlotWatch {
  readonly changes = new Cell(0);
  readonly #note = (): void => this.changes.set(this.changes.get() + 1);
  readonly observer = new MutationObserver(this.#note);

  constructor(list: Element) {
    list.addEventListener('slotchange', this.#note);
    this.observer.observe(list, { subtree: true, childList: true, attributeFilter: ['slot'] });
  }
}

const watches = new WeakMap<Element, SlotWatch>();

/** A copy of the element in a slot of a row's list, if there is one: a slot itself shows in only one place. */
export function slottedAvatar(row: Element, name: 'avatar-agent' | 'avatar-user'): unknown {
  const list = (row.getRootNode() as Partial<ShadowRoot>).host;
  if (!list) return undefined;
  const watch = watches.get(list) ?? new SlotWatch(list);
  watches.set(list, watch);
  const changes = watch.changes.get();
  const given = list.querySelector(`:scope > [slot=${name}]`);
  const source = given instanceof HTMLSlotElement ? given.assignedElements({ flatten: true })[0] : given;
  if (!source) return undefined;
  watch.observer.observe(source, ANY_CHANGE);
  return guard([source, changes], () => source.cloneNode(true));
}
