import { enter } from './driver.js';

const nextFrame = () => new Promise(requestAnimationFrame);

/** The last text node that holds `marker`, through shadow roots. It searches from the end, where the marker is. */
function findText(node, marker) {
  if (node instanceof Text) return node.data.includes(marker) ? node : undefined;
  for (let child = (node.shadowRoot ?? node).lastChild; child; child = child.previousSibling) {
    const found = findText(child, marker);
    if (found) return found;
  }
  return undefined;
}

function isOnScreen(marker) {
  const range = new Range();
  const text = findText(document.body, marker);
  if (!text) return false;
  range.selectNode(text);
  const { bottom } = range.getBoundingClientRect();
  return bottom > 0 && bottom <= innerHeight;
}

/**
 * Makes a whole chat available to the harness. `prepare` puts a history in the chat's own shape, which is not timed;
 * `open` mounts the chat with it; `ask` sends a prompt, whose answer `write` and `end` then stream.
 */
export function enterChat({ prepare, open, ask, write, end }) {
  enter({ write, end, scroller: null });
  let prepared;
  Object.assign(window.bench, {
    ask,
    isOnScreen,
    /** Scrolls up by `step` pixels a frame, and gives the longest gap between frames. */
    async scrollUp(scroller, frames, step) {
      let longest = 0;
      for (let frame = 0, last = await nextFrame(); frame < frames; frame++) {
        scroller.scrollTop -= step;
        longest = Math.max(longest, -last + (last = await nextFrame()));
      }
      return longest;
    },
    prepare: (messages) => void (prepared = prepare(messages)),
    /** The time from mounting until the frame that shows `marker` has been painted. */
    async open(marker) {
      await nextFrame();
      const start = performance.now();
      open(prepared);
      do {
        await nextFrame();
        // A task after a frame runs once that frame is painted.
        await new Promise((resolve) => setTimeout(resolve));
      } while (marker && !isOnScreen(marker));
      return performance.now() - start;
    },
  });
}
