import { css, html, nothing, type LitElement } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { space } from '../../theme/tokens.js';

const BLOCK_SLOTS = 25;
/** This many of a message's last cards are drawn at once, which fills a view. */
const CARDS_AT_ONCE = 25;
const BLOCKS_PER_FRAME = 2;
/** In a message with more slots, the browser skips the blocks that are out of view. */
const SKIPS_FROM = 200;

/** A block goes up a stage a frame. By the last it has been laid out, so the browser remembers its height. */
const [WAITING, DRAWN, SETTLED] = [0, 1, 3];

/** What a part draws, if anything, and what follows it. */
type Slot = readonly unknown[];

export const blockStyles = css`
  .block {
    display: flow-root;
    /* Each card is a container, and Chromium compares a new one with all others in its scope. */
    contain: style;
    contain-intrinsic-block-size: auto calc(var(--cards) * ${space(7.5)});
  }
  .block[aria-busy='true'] {
    contain: style size;
  }
  @media screen {
    .block.skips {
      content-visibility: auto;
      overflow-clip-margin: ${space(1)};
    }
  }
`;

const countCards = (slots: readonly Slot[]): number => slots.filter(([content]) => content).length;

/** The blocks that have a stage to go. The last ones go first, since a conversation opens at its end. */
const unsettled = new Set<Block>();
let frame = 0;

function advanceSoon(): void {
  if (!unsettled.size) return;
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    let turns = BLOCKS_PER_FRAME;
    for (const block of [...unsettled].reverse()) if (!block.isWaiting || turns-- > 0) block.advance();
    advanceSoon();
  });
}

class Block extends AsyncDirective {
  readonly #box = createRef();
  #stage: number = WAITING;
  #slots: readonly Slot[] = [];
  #maySkip = false;

  get isWaiting(): boolean {
    return this.#stage === WAITING;
  }

  render(slots: readonly Slot[], atOnce: boolean, maySkip: boolean): unknown {
    [this.#slots, this.#maySkip] = [slots, maySkip];
    if (atOnce && this.isWaiting) this.#stage = DRAWN;
    if (this.isConnected) this.reconnected();
    return this.#draw();
  }

  advance(): void {
    // A card whose view is still loading has no height yet.
    if ([...(this.#box.value?.children ?? [])].some((card) => (card as LitElement).isUpdatePending)) return;
    if (++this.#stage === SETTLED) unsettled.delete(this);
    this.setValue(this.#draw());
  }

  #draw() {
    return html`<div
      ${ref(this.#box)}
      class="block ${this.#maySkip && this.#stage === SETTLED ? 'skips' : ''}"
      aria-busy=${this.isWaiting}
      .style=${`--cards:${countCards(this.#slots)}`}
    >
      ${this.isWaiting ? nothing : this.#slots}
    </div>`;
  }

  protected override disconnected(): void {
    unsettled.delete(this);
  }

  protected override reconnected(): void {
    if (this.#stage < SETTLED) unsettled.add(this);
    advanceSoon();
  }
}

const block = directive(Block);

/**
 * Leaves a message's first slots as they are, and puts the rest in blocks that are drawn a few to a frame. All end up in
 * the page, for find-in-page and screen readers, and a slot never changes its block.
 */
export function inBlocks(slots: readonly Slot[]): unknown[] {
  const blocks: unknown[] = [];
  let cardsAfter = 0;
  for (let index = Math.ceil(slots.length / BLOCK_SLOTS) - 1; index > 0; index--) {
    const own = slots.slice(index * BLOCK_SLOTS, (index + 1) * BLOCK_SLOTS);
    const cards = countCards(own);
    const isAtEnd = cardsAfter < CARDS_AT_ONCE;
    blocks.push(block(own, isAtEnd || !cards, !isAtEnd && slots.length > SKIPS_FROM));
    cardsAfter += cards;
  }
  return [...slots.slice(0, BLOCK_SLOTS), ...blocks.reverse()];
}
