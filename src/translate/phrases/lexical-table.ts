/** How likely one unit is to translate another, from their links. */
import type { Links } from "./bitext.js";
import { PairTable } from "./pair-table.js";
import { countOfSymbol, type SuffixArray } from "./suffix-array.js";

/** Each unit counts as having this many more occurrences, so that one link does not make a rare unit sure. */
const DOUBT = 0.5;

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

  links(from: number, to: number): number {
    const pair = this.pairs.get(from, to);
    return pair < 0 ? 0 : this.counts[pair];
  }

  /** The probability of a unit given `from`, which it has so many links with. */
  forward(from: number, links: number): number {
    return links / (countOfSymbol(this.source, from) + DOUBT);
  }

  backward(to: number, links: number): number {
    return links / (countOfSymbol(this.target, to) + DOUBT);
  }
}

function unlinkedShares(side: SuffixArray, linked: Int32Array): Float32Array {
  const isLinked = new Uint8Array(side.text.length);
  for (let link = 0; link < linked.length; link++) isLinked[linked[link]] = 1;
  const shares = new Float32Array(side.starts.length - 1);
  for (let place = 0; place < isLinked.length; place++) shares[side.text[place]] += 1 - isLinked[place];
  return shares.map((count, unit) => count / (countOfSymbol(side, unit) + DOUBT));
}
