import type { LineIndex } from './line-index.js';
import { plainLine } from './terminal-text.js';

const SLICE_MS = 8;

/** Finds the lines that hold a text, a slice of time at a go, and picks up where it left off when the log grows. */
export class LogSearch {
  readonly lines: number[] = [];
  readonly pattern: RegExp;
  #next = 0;

  constructor(
    private readonly index: LineIndex,
    readonly query: string,
  ) {
    this.pattern = new RegExp(query.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'gi');
  }

  /** Searches on, and says whether it reached the end. */
  advance(): boolean {
    const { index, lines } = this;
    const deadline = performance.now() + SLICE_MS;
    // The last line may have grown since it was searched.
    let line = Math.max(0, this.#next - 1);
    if (lines.at(-1) === line) lines.pop();
    do {
      for (const end = Math.min(index.count, line + 500); line < end; line++) {
        if (plainLine(index.line(line)).search(this.pattern) >= 0) lines.push(line);
      }
    } while (line < index.count && performance.now() < deadline);
    this.#next = line;
    return line >= index.count;
  }
}
