import { setTimeout as sleep } from 'node:timers/promises';

const codes = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F2: '\uE032',
  Meta: '\uE03D',
  '\n': '\uE007',
};

/** WebKit takes a second click within this time for a double click. */
const DOUBLE_CLICK_MS = 550;
let clickedAt = 0;

const keyDown = (key) => ({ type: 'keyDown', value: codes[key] ?? key });
const keyUp = (key) => ({ type: 'keyUp', value: codes[key] ?? key });
const stroke = (key) => [keyDown(key), keyUp(key)];
const moveTo = (x, y) => ({ type: 'pointerMove', x, y });
const [buttonDown, buttonUp] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

/**
 * A WebDriver session in the shape of Puppeteer's page. The test runner's own WebDriver commands cannot hold a key or
 * size the window, and drop a letter that is typed twice.
 */
export function pageOf(driver) {
  const keys = (actions) => driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
  const pointer = (...actions) => driver.performActions([{ type: 'pointer', id: 'mouse', actions }]);
  return {
    keyboard: {
      type: (text) => keys([...text].flatMap(stroke)),
      press: (key) => keys(stroke(key)),
      down: (key) => keys([keyDown(key)]),
      up: (key) => keys([keyUp(key)]),
    },
    mouse: {
      move: (x, y) => pointer(moveTo(x, y)),
      async click(x, y) {
        await sleep(Math.max(0, clickedAt + DOUBLE_CLICK_MS - Date.now()));
        await pointer(moveTo(x, y), buttonDown, buttonUp);
        clickedAt = Date.now();
      },
      down: () => pointer(buttonDown),
      up: () => pointer(buttonUp),
      reset: () => pointer(moveTo(0, 0)),
    },
    async setViewport({ width, height }) {
      const [frameX, frameY] = await driver.execute('return [outerWidth - innerWidth, outerHeight - innerHeight]');
      await driver.setWindowSize(width + frameX, height + frameY);
    },
  };
}
