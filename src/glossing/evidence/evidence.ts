/** What a ranking of glosses is made from. */
import { Tally } from "../../compute/sparse.js";

/** All that speaks for the glosses of one word or entry. Each tally is by lemma. */
export class Evidence {
  word = "";
  /** Whether the word may be a name: it has a capital, or its script has none. */
  mayBeName = false;
  /** How often it occurs. */
  trials = 0;
  /** The posteriors of its links. */
  readonly links: Tally;
  /** The part of those that carries its meaning, and the part of that which goes to a lemma's plainest word. */
  readonly heads: Tally;
  readonly plainHeads: Tally;
  /** The posteriors of the links of its whole family. */
  readonly family: Tally;
  /** What its relatives say. It sums to at most 1. */
  readonly borrowed: Tally;

  constructor(lemmaCount: number) {
    [this.links, this.heads, this.plainHeads, this.family, this.borrowed] = Array.from(
      { length: 5 },
      () => new Tally(lemmaCount),
    );
  }

  reset(word: string, mayBeName: boolean, trials: number): void {
    this.word = word;
    this.mayBeName = mayBeName;
    this.trials = trials;
    for (const tally of [this.links, this.heads, this.plainHeads, this.family, this.borrowed]) tally.clear();
  }

  /** 1 for a word that is not in the text, and towards 0 for a common one. */
  get rarity(): number {
    return 1 / Math.sqrt(this.trials + 1);
  }
}
