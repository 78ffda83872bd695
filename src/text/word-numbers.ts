/** Numbers words in the order in which they first come, and counts them. */
export class WordNumbers {
  readonly words: string[] = [];
  readonly counts: number[] = [];
  private readonly ids = new Map<string, number>();

  /** Counts one more of `word`, and returns its index in `words`. */
  add(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.words.push(word) - 1;
      this.counts.push(0);
      this.ids.set(word, id);
    }
    this.counts[id]++;
    return id;
  }
}
