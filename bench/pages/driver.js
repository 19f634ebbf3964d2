import './page.css';

/** Time for a contender to finish what it paced or deferred. It is counted. */
const SETTLE_MS = 500;

const nextFrame = () => new Promise(requestAnimationFrame);
// Inside the callback, since the browser does not count a microtask's time as script.
const inNextFrame = (work) => new Promise((resolve) => requestAnimationFrame(() => resolve(work())));

function textOf(node) {
  if (node instanceof Text) return node.data;
  if (node instanceof Element && getComputedStyle(node).display === 'none') return '';
  return [...(node.shadowRoot ?? node).childNodes].map(textOf).join('');
}

/**
 * Makes a contender available to the harness. `write(chunk, text)` gets each chunk and the text so far, and `end()`
 * follows the last. `scroller` is kept at its end; pass null if the contender follows the stream itself.
 */
export function enter({ write, end, scroller = document.querySelector('main'), content = document.body }) {
  const follow = () => {
    if (scroller) scroller.scrollTop = scroller.scrollHeight;
  };

  async function stream({ chunks, countDraws }) {
    let longTasks = 0;
    new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: 'longtask' });
    let changed = false;
    let draws = 0;
    const observer = new MutationObserver(() => (changed = true));
    if (countDraws) observer.observe(content, { subtree: true, childList: true, characterData: true });

    let text = '';
    await nextFrame();
    const start = performance.now();
    for (const [index, chunk] of chunks.entries()) {
      await inNextFrame(() => {
        // Each stamp makes the browser send its counters to the harness.
        if (index % (chunks.length / 10) === 0) console.timeStamp('tenth');
        write(chunk, (text += chunk));
        follow();
      });
      if (changed) draws++;
      changed = false;
    }
    await nextFrame();
    const drawRate = (draws * 1000) / (performance.now() - start);
    console.timeStamp('last chunk');
    end(text);
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    follow();
    await nextFrame();
    await nextFrame();
    console.timeStamp('end');
    return { longTasks, drawRate };
  }

  window.bench = { stream, shownText: () => textOf(document.body) };
}
