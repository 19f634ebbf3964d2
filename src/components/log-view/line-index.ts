/** Where the lines of a growing text start. Only what was appended is scanned. */
export class LineIndex {
  text = '';
  #starts = [0];

  get count(): number {
    return this.#starts.length - (this.#starts.at(-1) === this.text.length ? 1 : 0);
  }

  /** Takes the whole text, and says whether it continues the one before. */
  update(text: string): boolean {
    // Comparing a slice is one memory comparison, and many times faster than `startsWith`.
    const continues = text.slice(0, this.text.length) === this.text;
    if (!continues) this.#starts = [0];
    const from = continues ? this.text.length : 0;
    for (let at = text.indexOf('\n', from); at >= 0; at = text.indexOf('\n', at + 1)) this.#starts.push(at + 1);
    this.text = text;
    return continues;
  }

  line(index: number): string {
    return this.text.slice(this.#starts[index], (this.#starts[index + 1] ?? this.text.length + 1) - 1);
  }

  /** Up to `length` characters from before a line. */
  before(index: number, length: number): string {
    const start = this.#starts[index]!;
    return this.text.slice(Math.max(0, start - length), start);
  }
}
