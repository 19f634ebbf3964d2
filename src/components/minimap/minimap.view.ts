import { html, nothing } from 'lit';
import { toolStrings } from '../../i18n/en/tool.js';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatExact } from '../../i18n/format.js';
import { untracked } from '../../model/reactive.js';
import { LandmarkIndex, type Landmark } from '../../model/selectors/landmarks.js';
import type { SessionState } from '../../model/state.js';
import { Derived } from '../base/derived.js';
import { View } from '../base/view.js';
import { promptExcerpt, stepLabel } from '../trace/labels.js';
import { jumpTo } from '../trace/navigation.js';
import type { AgentMinimap } from './minimap.js';
import { styles } from './minimap.styles.js';

const SHOWN_FROM = 8;
const MOST_MARKS = 48;

/** The landmarks from `first` up to `end`. A click goes to `lead`: the first failure, else the first turn. */
interface Mark {
  readonly first: number;
  readonly end: number;
  readonly lead: number;
}

function marksOf(landmarks: readonly Landmark[]): Mark[] {
  const count = Math.min(landmarks.length, MOST_MARKS);
  return Array.from({ length: count }, (_, index) => {
    const [first, end] = [index, index + 1].map((edge) => Math.floor((edge * landmarks.length) / count)) as [
      number,
      number,
    ];
    const own = landmarks.slice(first, end);
    const lead = own.find(({ failed }) => failed) ?? own.find(({ turn }) => turn) ?? own[0]!;
    return { first, end, lead: first + own.indexOf(lead) };
  });
}

export default class MinimapView extends View<AgentMinimap> {
  static override styles = [styles];

  readonly #index = new LandmarkIndex();
  readonly #derived = new Derived<{ landmarks: readonly Landmark[]; marks: readonly Mark[] }>(this.host);
  #landmarks: readonly Landmark[] = [];
  /** The landmarks at the top of the conversation, under the pointer or the keys, and last jumped to. */
  #current = 0;
  #pointed?: number;
  #chosen?: Landmark;

  #point(index: number | undefined): void {
    if (index === this.#pointed) return;
    this.#pointed = index;
    this.host.requestUpdate();
  }

  #jump(index: number): void {
    const { message, partId } = (this.#chosen = this.#landmarks[index]!);
    jumpTo(this.host, this.host.sessionState!, message, partId);
    this.host.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const landmarks = this.#landmarks;
    const from = this.#pointed ?? this.#current;
    const to = (index: number) => this.#point(Math.max(0, Math.min(landmarks.length - 1, index)));
    const toTurn = (index: number) => to(index < 0 ? from : index);
    const actions: Record<string, () => void> = {
      ArrowDown: () => to(from + 1),
      ArrowUp: () => to(from - 1),
      PageDown: () => toTurn(landmarks.findIndex(({ turn }, index) => turn && index > from)),
      PageUp: () => toTurn(landmarks.findLastIndex(({ turn }, index) => turn && index < from)),
      Home: () => to(0),
      End: () => to(Infinity),
      Enter: () => this.#jump(from),
      ' ': () => this.#jump(from),
      ...(this.#pointed !== undefined && { Escape: () => this.#point(undefined) }),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    actions[event.key]!();
  }

  #words({ message, partId, turn, failed }: Landmark): [name: string, about: string] {
    const { host } = this;
    const failure = failed ? host.localize(toolStrings).toolError : '';
    if (turn) return [host.localize(traceStrings).traceTurn(formatExact(turn, host.locale)), promptExcerpt(message)];
    if (partId === undefined) return [failure, message.info.get().error?.message ?? ''];
    const { name, about = '' } = stepLabel(host, { message, partId });
    return [failure ? `${name} · ${failure}` : name, about];
  }

  #place(session: SessionState): number {
    const inView = session.inView.get();
    if (!inView) return this.#landmarks.length - 1;
    // One message may hold many steps, and the list tells only the message.
    const { message, partId } = this.#chosen?.message === inView ? this.#chosen : { message: inView, partId: null };
    const own = this.#landmarks.findIndex(
      (each) => each.message === message && (partId === null || each.partId === partId),
    );
    if (own >= 0) return own;
    const position = session.messages.ids.lastIndexOf(inView.info.get().id);
    return Math.max(
      0,
      this.#landmarks.findLastIndex((landmark) => landmark.position < position),
    );
  }

  #mark({ first, end, lead }: Mark) {
    const holds = (index: number): boolean => index >= first && index < end;
    const active = this.#pointed ?? this.#current;
    const named = holds(active) ? active : lead;
    const isPointed = holds(this.#pointed ?? -1);
    const read = () => this.#words(this.#landmarks[named]!);
    // Only the label on show follows a call's input as it streams.
    const [name, about] = isPointed ? read() : untracked(read);
    const { turn, failed } = this.#landmarks[lead]!;
    // The list around it handles the keys.
    // eslint-disable-next-line lit-a11y/click-events-have-key-events
    return html`<div
      part="mark"
      role="option"
      id="mark-${named}"
      class=${failed ? 'failed' : turn ? 'turn' : ''}
      aria-label=${about ? `${name} ${about}` : name}
      aria-posinset=${named + 1}
      aria-setsize=${this.#landmarks.length}
      aria-selected=${isPointed}
      aria-current=${holds(this.#current) ? 'location' : nothing}
      @pointermove=${() => this.#point(lead)}
      @click=${() => this.#jump(isPointed ? named : lead)}
    >
      ${
        isPointed
          ? html`<div part="tooltip"><b class="truncate" dir="auto">${name}</b> <span dir="auto">${about}</span></div>`
          : nothing
      }
    </div>`;
  }

  render() {
    const { host } = this;
    const session = host.sessionState;
    const { landmarks, marks } = this.#derived.get([session], () => {
      const landmarks = session ? this.#index.read(session) : [];
      return { landmarks, marks: marksOf(landmarks) };
    });
    this.#landmarks = landmarks;
    host.setState('empty', landmarks.length < SHOWN_FROM);
    if (!session || landmarks.length < SHOWN_FROM) return nothing;
    if (this.#pointed! >= landmarks.length) this.#pointed = undefined;
    this.#current = this.#place(session);
    return html`<div
      part="body"
      role="listbox"
      tabindex="0"
      aria-label=${host.localize(traceStrings).minimapLabel}
      aria-activedescendant="mark-${this.#pointed ?? this.#current}"
      @keydown=${this.#onKeyDown}
      @focus=${() => this.#point(this.#pointed ?? this.#current)}
      @blur=${() => this.#point(undefined)}
      @pointerleave=${() => this.#point(undefined)}
    >
      ${marks.map((mark) => this.#mark(mark))}
    </div>`;
  }

  override updated(): void {
    const tooltip = this.query('[part=tooltip]');
    if (!tooltip) return;
    // It opens towards the middle of the window, whichever side the host put the rail on.
    const opensLeft = this.host.getBoundingClientRect().left > innerWidth / 2;
    tooltip.classList.toggle('before', opensLeft !== this.host.matches(':dir(rtl)'));
  }
}
