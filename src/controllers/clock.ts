import { Cell } from '../model/reactive.js';

const tick = new Cell(undefined);
let scheduled = false;

/** The time. Whatever reads it is drawn again within a second, and the timer stops when nothing reads it any more. */
export function tickingNow(): number {
  tick.get();
  if (!scheduled) {
    scheduled = true;
    setTimeout(() => {
      scheduled = false;
      tick.touch();
    }, 1000);
  }
  return Date.now();
}
