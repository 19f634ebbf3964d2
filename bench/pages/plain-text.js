import { enter } from './driver.js';

// The floor: what the harness and the browser cost with no markdown at all, drawn on every other frame.
const main = document.querySelector('main');
main.style.whiteSpace = 'pre-wrap';
let [waiting, chunks] = ['', 0];

function draw() {
  const [first, ...others] = waiting.split('\n');
  main.lastChild.firstChild.appendData(first);
  for (const line of others) addLine(line);
  waiting = '';
}
const addLine = (text) => main.appendChild(document.createElement('div')).append(text);

addLine('');
enter({
  write(chunk) {
    waiting += chunk;
    if (++chunks % 2) draw();
  },
  end: draw,
});
