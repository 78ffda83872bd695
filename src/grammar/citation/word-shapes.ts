/** Whether a form that the text lacks looks like a word of the language. Finnish `eläa` does not, and `elää` does. */

/** How many letters before one foretell it. */
const CONTEXT = 3;
const EDGE = "\n";

export class WordShapes {
  private readonly words: Set<string>;
  /** How often each run of letters occurs in the vocabulary. It is counted when first needed. */
  private counts: Map<string, number> | undefined;

  constructor(words: readonly string[]) {
    this.words = new Set(words);
  }

  has(word: string): boolean {
    return this.words.has(word);
  }

  /**
   * The log chance of the word's least likely letter or of its end. 0 for a word of the text.
   * The last `trusted` letters are not judged, since a citation form may end as no word of a text does.
   */
  leastLogChance(word: string, trusted: number): number {
    if (this.has(word)) return 0;
    const counts = this.counted();
    const edged = EDGE + word + EDGE;
    let least = 1;
    for (let end = 2; end <= edged.length - (trusted && trusted + 1); end++) {
      let chance = 0.05;
      for (let start = end - 2; start >= Math.max(0, end - 1 - CONTEXT); start--) {
        chance =
          ((counts.get(edged.slice(start, end)) ?? 0) + 3 * chance) /
          ((counts.get(edged.slice(start, end - 1)) ?? 0) + 3);
      }
      least = Math.min(least, chance);
    }
    return Math.log(least + 1e-4);
  }

  private counted(): Map<string, number> {
    if (this.counts) return this.counts;
    const counts = new Map<string, number>();
    for (const word of this.words) {
      const edged = EDGE + word + EDGE;
      for (let start = 0; start < edged.length - 1; start++) {
        for (let end = start + 1; end <= Math.min(edged.length, start + 1 + CONTEXT); end++) {
          const letters = edged.slice(start, end);
          counts.set(letters, (counts.get(letters) ?? 0) + 1);
        }
      }
    }
    this.counts = counts;
    return counts;
  }
}
