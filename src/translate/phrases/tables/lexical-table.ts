/** How likely one unit is to translate another, from their links. */
import type { Links } from "../learning/bitext.js";
import { PairTable } from "./pair-table.js";
import { countOfSymbol, type SuffixArray } from "./suffix-array.js";

/** Each unit counts as having this many more occurrences, so that one link does not make a rare unit sure. */
const DOUBT = 0.5;
/** The probability of a unit that nothing explains, and the part of its rate of going unlinked that is added to that. */
const [LEAST_PROBABILITY, UNLINKED_SHARE] = [0.002, 0.1];
/** A rare unit's lack of links is the aligner's failure, so the rate counts half for a unit that occurs this often. */
const COMMON = 100;

/** The log probability of `unit`, given those of the other side from which it has the probabilities that sum to `linked`. */
function logProbability(linked: number, unit: number, side: SuffixArray, unlinked: Float32Array): number {
  const count = countOfSymbol(side, unit);
  return Math.log(
    LEAST_PROBABILITY + Math.min(1, linked + (UNLINKED_SHARE * unlinked[unit] * count) / (count + COMMON)),
  );
}

export class LexicalTable {
  /** [source units] and [target units] The share of each one's occurrences that have no link. */
  readonly unlinkedSource: Float32Array;
  readonly unlinkedTarget: Float32Array;
  private readonly pairs = new PairTable(1 << 15);
  private readonly counts: number[] = [];

  constructor(
    private readonly source: SuffixArray,
    private readonly target: SuffixArray,
    links: Links,
  ) {
    for (let link = 0; link < links.source.length; link++) {
      const pair = this.pairs.add(source.text[links.source[link]], target.text[links.target[link]]);
      this.counts[pair] = (this.counts[pair] ?? 0) + 1;
    }
    this.unlinkedSource = unlinkedShares(source, links.source);
    this.unlinkedTarget = unlinkedShares(target, links.target);
  }

  /** The probability of `to`, given `from`. */
  forward(from: number, to: number): number {
    return this.links(from, to) / (countOfSymbol(this.source, from) + DOUBT);
  }

  /** The greater of each one's probability given the other. */
  strength(from: number, to: number): number {
    return this.links(from, to) / (Math.min(countOfSymbol(this.source, from), countOfSymbol(this.target, to)) + DOUBT);
  }

  /** The lexical weights of a phrase pair, as logarithms, and for each unit of the target the place of its likeliest source. */
  weigh(
    source: readonly number[],
    target: readonly number[],
  ): { forward: number; backward: number; origins: number[] } {
    const explained = source.map(() => 0);
    let [forward, backward] = [0, 0];
    const origins = target.map((to, place) => {
      let [sum, strongest, origin] = [0, 0, Math.floor((place * source.length) / target.length)];
      for (let at = 0; at < source.length; at++) {
        const links = this.links(source[at], to);
        const probability = links / (countOfSymbol(this.source, source[at]) + DOUBT);
        sum += probability;
        explained[at] += links / (countOfSymbol(this.target, to) + DOUBT);
        if (probability * links <= strongest) continue;
        strongest = probability * links;
        origin = at;
      }
      forward += logProbability(sum, to, this.target, this.unlinkedTarget);
      return origin;
    });
    for (let at = 0; at < source.length; at++)
      backward += logProbability(explained[at], source[at], this.source, this.unlinkedSource);
    return { forward, backward, origins };
  }

  private links(from: number, to: number): number {
    const pair = this.pairs.get(from, to);
    return pair < 0 ? 0 : this.counts[pair];
  }
}

function unlinkedShares(side: SuffixArray, linked: Int32Array): Float32Array {
  const isLinked = new Uint8Array(side.text.length);
  for (let link = 0; link < linked.length; link++) isLinked[linked[link]] = 1;
  const shares = new Float32Array(side.starts.length - 1);
  for (let place = 0; place < isLinked.length; place++) shares[side.text[place]] += 1 - isLinked[place];
  return shares.map((count, unit) => count / (countOfSymbol(side, unit) + DOUBT));
}
