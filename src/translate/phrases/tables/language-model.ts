/** An n-gram model with interpolated, modified Kneser-Ney smoothing (Chen and Goodman 1998), kept in back-off form. */
import { PairTable } from "./pair-table.js";

/** The symbol that ends a line, and is the context of the next line's first symbol. */
export const END = 0;

/** Plain data. The first `size` n-grams are the symbols themselves, and the next is the empty one. */
export interface NGrams {
  size: number;
  /** [n-grams] The n-gram without its last symbol, that symbol, and the n-gram without its first. */
  contexts: Int32Array;
  symbols: Int32Array;
  suffixes: Int32Array;
  /** [n-grams] Natural logarithms. The back-off weight of an n-gram that nothing follows is 0. */
  probabilities: Float32Array;
  backoffs: Float32Array;
}

/** Counts of 1, 2, and 3 or more each have their own discount. */
const DISCOUNTS = 3;

/** `seen[c]` is the number of n-grams with the count `c`. One is added to each, for the sake of very short texts. */
function discountsOf(seen: Float64Array): number[] {
  const y = (seen[1] + 1) / (seen[1] + 1 + 2 * (seen[2] + 1));
  const discount = (count: number): number => count - ((count + 1) * y * (seen[count + 1] + 1)) / (seen[count] + 1);
  return [0, 1, 2, 3].map((count) => count && Math.max(y, discount(count)));
}

/** `text` is lines of symbols under `size`, each followed by `END`. */
export function countNGrams(text: Int32Array, size: number, order: number): NGrams {
  const [root, most] = [size, size + 1 + (order - 1) * text.length];
  const [contexts, symbols, suffixes, counts] = [0, 0, 0, 0].map(() => new Int32Array(most));
  const orders = new Uint8Array(most).fill(1, 0, size);
  contexts.fill(root, 0, size);
  suffixes.fill(root, 0, size);
  const table = new PairTable(2 * text.length);
  // The n-grams that end at the previous symbol, by order.
  const open = new Int32Array(order + 1);
  let [length, total] = [1, size + 1];
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at];
    length = Math.min(length + 1, order);
    let shorter = symbol;
    for (let n = 2; n <= length; n++) {
      const gram = size + 1 + table.add(open[n - 1], symbol);
      if (gram === total) {
        contexts[gram] = open[n - 1];
        symbols[gram] = symbol;
        suffixes[gram] = shorter;
        orders[total++] = n;
        // All but the longest n-grams count the distinct symbols before them.
        counts[shorter]++;
      }
      open[n - 1] = shorter;
      shorter = gram;
    }
    open[length] = shorter;
    counts[shorter]++;
    if (symbol === END) length = 1;
  }

  const seen = Array.from({ length: order + 1 }, () => new Float64Array(DISCOUNTS + 2));
  for (let gram = 0; gram < total; gram++) if (counts[gram] <= DISCOUNTS + 1) seen[orders[gram]][counts[gram]]++;
  const discounts = seen.map(discountsOf);
  const [totals, backoffs, probabilities] = [0, 0, 0].map(() => new Float32Array(total));
  for (let gram = 0; gram < total; gram++) {
    if (!counts[gram]) continue;
    totals[contexts[gram]] += counts[gram];
    backoffs[contexts[gram]] += discounts[orders[gram]][Math.min(counts[gram], DISCOUNTS)];
  }
  probabilities[root] = 1 / size;
  for (let gram = 0; gram < total; gram++) {
    if (gram === root) continue;
    const own = counts[gram] - discounts[orders[gram]][Math.min(counts[gram], DISCOUNTS)];
    probabilities[gram] = (own + backoffs[contexts[gram]] * probabilities[suffixes[gram]]) / totals[contexts[gram]];
  }
  for (let gram = 0; gram < total; gram++) {
    probabilities[gram] = Math.log(probabilities[gram]);
    backoffs[gram] = totals[gram] && Math.log(backoffs[gram] / totals[gram]);
  }
  const kept = (array: Int32Array): Int32Array => array.slice(0, total);
  return { size, contexts: kept(contexts), symbols: kept(symbols), suffixes: kept(suffixes), probabilities, backoffs };
}

/** A state is the longest n-gram that ends the history and that something follows in the text. */
export class LanguageModel {
  /** The state with no history. A line starts in the state `END`. */
  readonly empty: number;
  /** The state after the last call of `score`. */
  next = 0;
  private readonly table: PairTable;
  /** [n-grams] The state after each. */
  private readonly states: Int32Array;

  constructor(private readonly grams: NGrams) {
    const { size, contexts, symbols, suffixes, backoffs } = grams;
    this.empty = size;
    this.table = new PairTable(contexts.length - size);
    this.states = new Int32Array(contexts.length).fill(size);
    for (let gram = 0; gram < contexts.length; gram++) {
      if (gram > size) this.table.add(contexts[gram], symbols[gram]);
      this.states[gram] = backoffs[gram] ? gram : this.states[suffixes[gram]];
    }
  }

  /** The log probability of `symbols` in the state `next`, which it moves past them. */
  follow(symbols: readonly number[]): number {
    let sum = 0;
    for (let at = 0; at < symbols.length; at++) sum += this.score(this.next, symbols[at]);
    return sum;
  }

  /** The log probability of `symbol` in `state`. */
  score(state: number, symbol: number): number {
    const { suffixes, probabilities, backoffs } = this.grams;
    const { empty } = this;
    let gram = symbol;
    let penalty = 0;
    for (let context = state; context !== empty; context = suffixes[context]) {
      const found = this.table.get(context, symbol);
      if (found >= 0) {
        gram = empty + 1 + found;
        break;
      }
      penalty += backoffs[context];
    }
    this.next = this.states[gram];
    return penalty + probabilities[gram];
  }
}
