/** How often two lemmas stand side by side, and how often one of them then lacks support, as the words of an idiom do. */
import { lineCount } from "../../text/indexed.js";
import { SURPLUS, type SupportedSide } from "./support.js";

/** Pairs are counted by their hashes, in a table with this many cells for each token. */
const CELLS_PER_TOKEN = 8;
/** How many uses of a pair count as much as the word's own rate. */
const SMOOTHING = 2;

export class Contexts {
  private readonly counts: Uint16Array;
  /** Of those, how many have no support for the first lemma, and how many none for the second. */
  private readonly unsupported: [Uint16Array, Uint16Array];

  constructor(private readonly side: SupportedSide) {
    const { lemmas, level } = side;
    const { tokens, starts } = lemmas;
    this.counts = new Uint16Array(CELLS_PER_TOKEN * tokens.length + 1);
    this.unsupported = [this.counts.slice(), this.counts.slice()];
    for (let line = 0; line < lineCount(lemmas); line++) {
      for (let at = starts[line] + 1; at < starts[line + 1]; at++) {
        const cell = this.cellOf(tokens[at - 1], tokens[at]);
        this.counts[cell]++;
        if (level[at - 1] < SURPLUS) this.unsupported[0][cell]++;
        if (level[at] < SURPLUS) this.unsupported[1][cell]++;
      }
    }
  }

  private cellOf(first: number, second: number): number {
    return (Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b) >>> 4) % this.counts.length;
  }

  /** The cells of `lemma` with the neighbours of `place` in its line, each with its position in the pair. */
  private pairsAt(place: number, lemma: number): [cell: number, position: number][] {
    const { tokens } = this.side.lemmas;
    const { lineAt } = this.side.occurrences;
    const pairs: [number, number][] = [];
    if (lineAt[place + 1] === lineAt[place]) pairs.push([this.cellOf(lemma, tokens[place + 1]), 0]);
    if (lineAt[place - 1] === lineAt[place]) pairs.push([this.cellOf(tokens[place - 1], lemma), 1]);
    return pairs;
  }

  /** The mean log of how often `lemma` stands elsewhere beside the neighbours of `place`. */
  familiarity(place: number, lemma: number): number {
    const own = Number(this.side.lemmas.tokens[place] === lemma);
    const pairs = this.pairsAt(place, lemma);
    return pairs.reduce((sum, [cell]) => sum + Math.log1p(Math.max(0, this.counts[cell] - own)) / pairs.length, 0);
  }

  /** The token's surprise among those that have one of its neighbours, whichever makes it less. */
  surprise(place: number): number {
    const { surprise, level, lemmas } = this.side;
    const [rate, own] = [Math.exp(-surprise[place]), Number(level[place] < SURPLUS)];
    const rates = this.pairsAt(place, lemmas.tokens[place]).map(
      ([cell, position]) =>
        (this.unsupported[position][cell] - own + SMOOTHING * rate) / (this.counts[cell] - 1 + SMOOTHING),
    );
    return rates.length ? -Math.log(Math.max(...rates)) : surprise[place];
  }
}
