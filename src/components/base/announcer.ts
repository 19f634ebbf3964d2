import type { AgentController } from '../../controllers/agent-controller.js';
import { currentNews, type News } from './news.js';
import type { Voice } from './voice.js';

const UNSEEN = 'position:fixed;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);user-select:none';
/** Screen readers miss what a live region says in the moment that it appears. */
const SETTLE_MS = 100;

/** The innermost of our modal dialogs around the focus. Everything outside it is inert, and so silent. */
function openModal(): Element | undefined {
  let modal: Element | undefined;
  for (let host = document.activeElement; host?.shadowRoot; host = host.shadowRoot.activeElement)
    if ('agent' in host) modal = host.shadowRoot.querySelector('dialog:modal') ?? modal;
  return modal;
}

/** Tells each event of one controller once, however many elements show it. */
class Announcer {
  /** The words of each event that still holds. */
  readonly #lines = new Map<News['key'], HTMLElement>();
  /** So that coming back to a session does not repeat its old news. */
  readonly #told = new WeakSet<object>();
  readonly #languages = new WeakMap<Voice, string>();

  update(voice: Voice): void {
    const news = currentNews(voice);
    const { locale } = voice.host;
    // Translating what has been said would say it again.
    if ((this.#languages.get(voice) ?? locale) !== locale) this.#silence();
    this.#languages.set(voice, locale);
    for (const [key, line] of this.#lines) {
      if (news.some((item) => item.key === key)) continue;
      line.remove();
      line.replaceChildren();
      this.#lines.delete(key);
    }
    const fresh = news.filter(({ key }) => !this.#lines.has(key) && (typeof key === 'string' || !this.#told.has(key)));
    if (fresh.length) this.#say(voice, fresh);
  }

  #silence(): void {
    for (const line of this.#lines.values()) line.replaceChildren();
  }

  #say({ host, region }: Voice, news: readonly News[]): void {
    const home = openModal() ?? host.renderRoot;
    const moves = region.parentNode !== home;
    if (moves) {
      region.replaceChildren();
      home.prepend(region);
    }
    // A hidden element leaves the news to another on the same controller.
    if (!region.checkVisibility({ visibilityProperty: true })) return;
    region.style.cssText = UNSEEN;
    region.ariaAtomic = 'false';
    for (const [index, { key, text, urgent }] of news.entries()) {
      const isRepeat = news.findIndex((item) => item.text === text) < index;
      const line = Object.assign(document.createElement('div'), { textContent: isRepeat ? '' : text });
      if (urgent) Object.assign(line, { role: 'alert', style: UNSEEN });
      const speak = (): void => void (line.textContent && (urgent ? region.before(line) : region.append(line)));
      if (moves) setTimeout(speak, SETTLE_MS);
      else speak();
      this.#lines.set(key, line);
      if (typeof key === 'object') this.#told.add(key);
    }
  }
}

const announcers = new WeakMap<AgentController, Announcer>();

export function announce(voice: Voice): void {
  const { agent } = voice.host;
  if (!announcers.has(agent)) announcers.set(agent, new Announcer());
  announcers.get(agent)!.update(voice);
}
