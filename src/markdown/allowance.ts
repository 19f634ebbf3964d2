const MAX_LENGTH = 500_000;
/** Short lines, formulas and cells cost far more than their length. Each `|` counts 1, and the others 4. */
const MAX_STRUCTURE = 60_000;

/** Decides how much of a text is read as markdown, in a way that does not depend on how the text was cut. */
export class Allowance {
  #length = MAX_LENGTH;
  #structure = MAX_STRUCTURE;
  #lastCharacter = ' ';

  /** How many characters of the next chunk fit. */
  take(chunk: string): number {
    let end = Math.min(chunk.length, this.#length);
    const text = this.#lastCharacter + chunk.slice(0, end);
    for (const { 0: mark, index } of text.matchAll(/[\n$|]|(?<=\\)[([]/g)) {
      if (index && (this.#structure -= mark === '|' ? 1 : 4) < 0) {
        end = index - 1;
        break;
      }
    }
    this.#lastCharacter = text.at(-1)!;
    this.#length = end < chunk.length ? 0 : this.#length - end;
    return end;
  }
}
