/** Finds the pieces that words share: the candidates for stems. */
import { EDGE_CODE, type Spellings, shortestStem, spell } from "./spellings.js";

/** Pieces that cannot be made longer without losing one of the words that hold them. */
export interface Pieces {
  /** [pieces] In UTF-16 units, edges included. */
  lengths: Int32Array;
  /** [pieces + 1] Piece `n` stands at `positions[starts[n]]` and on, once in each word that holds it. */
  starts: Int32Array;
  /** [occurrences] Positions in the spellings. */
  positions: Int32Array;
}

/** How much of a piece is letters. */
export function lettersIn(text: string, position: number, length: number): number {
  const edges = Number(text.charCodeAt(position) === EDGE_CODE);
  return length - edges - Number(text.charCodeAt(position + length - 1) === EDGE_CODE);
}

/** Collects pieces, leaving out those that say nothing new. */
class Collector {
  private readonly lengths: number[] = [];
  private readonly starts = [0];
  private readonly positions: number[] = [];
  /** [words] The last offer that had the word. */
  private readonly offered: Int32Array;
  private offers = 0;

  constructor(private readonly spellings: Spellings) {
    this.offered = new Int32Array(spellings.starts.length);
  }

  /** Takes the piece that stands at `found[from]` up to `found[to]`, unless the same letter always precedes it. */
  offer(found: ArrayLike<number>, from: number, to: number, length: number, before: number, fewest: number): void {
    const { text, wordAt } = this.spellings;
    let extensible = text.charCodeAt(found[from]) !== EDGE_CODE;
    for (let index = from; index < to && extensible; index++) extensible = text.charCodeAt(found[index] - 1) === before;
    if (extensible) return;
    const first = this.positions.length;
    this.offers++;
    for (let index = from; index < to; index++) {
      if (this.offered[wordAt[found[index]]] !== this.offers) this.positions.push(found[index]);
      this.offered[wordAt[found[index]]] = this.offers;
    }
    if (this.positions.length - first < fewest) this.positions.length = first;
    else {
      this.lengths.push(length);
      this.starts.push(this.positions.length);
    }
  }

  get count(): number {
    return this.lengths.length;
  }

  finish(): Pieces {
    const [lengths, starts, positions] = [this.lengths, this.starts, this.positions].map(
      (list) => new Int32Array(list),
    );
    return { lengths, starts, positions };
  }
}

export interface PieceLimits {
  /** In letters. */
  shortest: number;
  /** A piece in more words than this is an affix. */
  mostWords: number;
}

/** No stem is longer, and the limit keeps the time linear however long a word is. */
const LONGEST_PIECE = 24;

/**
 * Puts the suffixes between `bounds` in three parts by their unit at `depth`, and narrows `bounds` to the middle part.
 * As a loop inside the recursive sort, its first long run would leave V8 with code that it abandons at every later call.
 */
function partition(text: string, suffixes: Int32Array, depth: number, bounds: Int32Array): void {
  const pivot = text.charCodeAt(suffixes[(bounds[0] + bounds[1]) >> 1] + depth);
  for (let index = bounds[0]; index < bounds[1]; ) {
    const suffix = suffixes[index];
    const code = text.charCodeAt(suffix + depth);
    const other = code < pivot ? bounds[0]++ : code > pivot ? --bounds[1] : index;
    suffixes[index] = suffixes[other];
    suffixes[other] = suffix;
    if (code <= pivot) index++;
  }
}

/** The pieces that two or more words share, by sorting all suffixes (Bentley and Sedgewick's three-way quicksort). */
export function sharedPieces(spellings: Spellings, { shortest, mostWords }: PieceLimits): Pieces {
  const { text, starts } = spellings;
  const collector = new Collector(spellings);
  const suffixes = new Int32Array(text.length);
  let count = 0;
  for (let word = 0; word + 1 < starts.length; word++) {
    for (let position = starts[word]; position + shortest < starts[word + 1]; position++) suffixes[count++] = position;
  }

  const bounds = new Int32Array(2);

  /** Sorts suffixes that agree in `depth` units. `whole` says that they are all that do. */
  function sort(from: number, to: number, depth: number, whole: boolean): void {
    if (to - from < 2) return;
    const first = suffixes[from];
    const ended = depth === LONGEST_PIECE || (depth > 1 && text.charCodeAt(first + depth - 1) === EDGE_CODE);
    bounds[0] = from;
    bounds[1] = to;
    if (!ended) partition(text, suffixes, depth, bounds);
    const below = bounds[0];
    const above = bounds[1];
    const branches = ended || below > from || above < to;
    if (whole && branches && to - from <= mostWords && depth > 0 && lettersIn(text, first, depth) >= shortest) {
      collector.offer(suffixes, from, to, depth, text.charCodeAt(first - 1), 2);
    }
    if (ended) return;
    sort(from, below, depth, false);
    sort(below, above, depth + 1, true);
    sort(above, to, depth, false);
  }

  sort(0, count, 0, true);
  return collector.finish();
}

function positionsOf(piece: string, text: string): number[] {
  const positions: number[] = [];
  for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) positions.push(at);
  return positions;
}

/**
 * The pieces that `edged`, a word between edges, shares with the spellings, and where each stands in it.
 * `searched` remembers from call to call where the shortest pieces stand.
 */
export function piecesSharedWith(
  edged: string,
  spellings: Spellings,
  { shortest, mostWords }: PieceLimits,
  searched = new Map<string, number[]>(),
): Pieces & { offsets: number[] } {
  const { text } = spellings;
  const collector = new Collector(spellings);
  const offsets: number[] = [];
  for (let offset = 0; offset + shortest < edged.length; offset++) {
    let length = offset ? shortest : shortest + 1;
    const seed = edged.slice(offset, offset + length);
    let found = searched.get(seed) ?? positionsOf(seed, text);
    searched.set(seed, found);
    for (; found.length; length++) {
      const next = length < LONGEST_PIECE ? edged.charCodeAt(offset + length) : Number.NaN;
      const longer = found.filter((at) => text.charCodeAt(at + length) === next);
      if (longer.length < found.length && found.length < mostWords) {
        collector.offer(found, 0, found.length, length, edged.charCodeAt(offset - 1), 1);
        if (collector.count > offsets.length) offsets.push(offset);
      }
      found = longer;
    }
  }
  return { ...collector.finish(), offsets };
}

/** A vocabulary with the pieces that its words share. */
export interface Inventory {
  words: string[];
  spellings: Spellings;
  limits: PieceLimits;
  pieces: Pieces;
}

/** Even the commonest verb has fewer forms than this share of the vocabulary, or than this number in a short text. */
const MOST_FORMS = { share: 0.02, number: 100 };

export function takeInventory(words: string[]): Inventory {
  const spellings = spell(words);
  const mostWords = Math.max(MOST_FORMS.number, MOST_FORMS.share * words.length);
  const limits = { shortest: shortestStem(spellings), mostWords };
  return { words, spellings, limits, pieces: sharedPieces(spellings, limits) };
}
