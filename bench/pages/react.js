import { createRoot } from 'react-dom/client';
import { enter } from './driver.js';

/** Enters a React contender. `view(text, streaming)` gives its element. */
export function enterReact(view) {
  const root = createRoot(document.querySelector('main'));
  root.render(view('', true));
  enter({ write: (_, text) => root.render(view(text, true)), end: (text) => root.render(view(text, false)) });
}
