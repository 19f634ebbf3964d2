import { addTranslation, loadLanguage, type Translation } from '../i18n/languages.js';
import { Cell } from '../model/reactive.js';

/** Counts changes to any `lang` attribute or translation. Whatever read a language is drawn again. */
const revision = new Cell(0);
const invalidate = (): void => revision.set(revision.get() + 1);

const observedRoots = new WeakSet<Node>();
let observer: MutationObserver | undefined;

function nearestLang(element: Element): string {
  const root = element.getRootNode();
  if (!observedRoots.has(root)) {
    observedRoots.add(root);
    (observer ??= new MutationObserver(invalidate)).observe(root, { attributeFilter: ['lang'], subtree: true });
  }
  return element.closest('[lang]')?.getAttribute('lang') ?? (root instanceof ShadowRoot ? nearestLang(root.host) : '');
}

/** A tag that `Intl` accepts. Old portals write zh_CN, or worse. */
export const wellFormed = (lang: string): string =>
  /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/i.exec(lang.replaceAll('_', '-'))?.[0] ?? 'en';

/** Follows the nearest `lang` of an element, through shadow roots. */
export class LanguageTracker {
  #lang = '';
  #seenRevision = -1;

  constructor(private readonly element: Element) {}

  get lang(): string {
    if (this.#seenRevision !== revision.get()) {
      this.#seenRevision = revision.get();
      this.#lang = wellFormed(nearestLang(this.element));
      // Pieces that are drawn apart from their element do not wait for the strings.
      void loadLanguage(this.#lang)?.then(invalidate);
    }
    return this.#lang;
  }

  /** Call when the element has moved. */
  forget(): void {
    this.#seenRevision = -1;
  }
}

/** Overrides strings of a language, or adds a language. Strings left out stay as they were. */
export function registerStrings(lang: string, strings: Translation): void {
  addTranslation(lang.replaceAll('_', '-'), strings);
  invalidate();
}
