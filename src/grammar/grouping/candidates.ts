/** Finds the pairs of words that may be forms of one lexeme, so that no word need be compared with every other. */
import { placesByKey, type SparseRows, Tally } from "../../compute/sparse.js";
import { bitCount, signaturesOf } from "../../text/likeness.js";
import type { Kinship } from "../kinship/kinship.js";
import type { WordFacts } from "./word-facts.js";

export interface Candidates {
  /** [pairs] The two words of each pair. Pairs whose first words have the same best gloss stand together. */
  firsts: number[];
  seconds: number[];
  /** [words] Each word's best gloss, or the number of labels if it has none. */
  bestLabels: Int32Array;
  /** [labels] How many words may mean each. */
  spreads: Int32Array;
}

/** How many partners a word takes among those that mean the same, and among those that share its likeliest stems. */
const BY_MEANING = 8;
const BY_STEM = 4;
/** A gloss with a smaller share of a word's meaning brings it no partners. */
const LEAST_MEANING = 0.1;
/** Of the words that have one gloss or one stem, only so many are tried. */
const MOST_OF_MEANING = 300;
const MOST_OF_STEM = 100;
/** A word that occurs more often than this is well linked, and so is preferred as a partner. */
const WELL_LINKED = { count: 3, favour: 1.3 };
/** Anything longer is no word, and comparing it would be slow. */
const LONGEST_WORD = 60;

function isComparable(spelling: string): boolean {
  return spelling.length <= LONGEST_WORD && /\p{L}/u.test(spelling);
}

/** Jaccard's coefficient of two words' letter pairs. It is above 0 even for "go" and "went". */
function letterLikeness({ inventory }: Kinship): (first: number, second: number) => number {
  const bits = signaturesOf(inventory.words);
  return (first, second) => {
    const shared = bitCount(bits[2 * first] & bits[2 * second]) + bitCount(bits[2 * first + 1] & bits[2 * second + 1]);
    const either = bitCount(bits[2 * first] | bits[2 * second]) + bitCount(bits[2 * first + 1] | bits[2 * second + 1]);
    return (shared + 0.3) / (either + 1);
  };
}

/** `meanings` is [words, labels], with the largest first in each row. */
export function findCandidates({ kinship, counts }: WordFacts, meanings: SparseRows): Candidates {
  const { inventory, stems, model } = kinship;
  const { words, pieces, spellings } = inventory;
  const { starts, columns, values } = meanings;
  const none = model.labelCount;
  const wordAt = new Int32Array(columns.length);
  for (let word = 0; word < words.length; word++) wordAt.fill(word, starts[word], starts[word + 1]);
  const holders = placesByKey(
    columns.map((label, cell) => (values[cell] > LEAST_MEANING ? label : none)),
    none + 1,
  );
  const spreads = holders.starts.subarray(1).map((end, label) => end - holders.starts[label]);
  const bestLabels = Int32Array.from(words, (_, word) =>
    starts[word] < starts[word + 1] ? columns[starts[word]] : none,
  );
  const [likeness, comparable] = [letterLikeness(kinship), words.map(isComparable)];
  const [firsts, seconds]: number[][] = [[], []];
  /** [words] The range of the pairs that each word has chosen. */
  const [from, to] = [new Int32Array(words.length), new Int32Array(words.length)];
  const partners = new Tally(words.length);

  function hasChosen(word: number, other: number): boolean {
    for (let pair = from[word]; pair < to[word]; pair++) if (seconds[pair] === other) return true;
    return false;
  }

  function choose(word: number, most: number): void {
    for (let place = 0, count = partners.rank(most); place < count; place++) {
      const other = partners.keys[place];
      if (!comparable[other] || hasChosen(word, other) || hasChosen(other, word)) continue;
      firsts.push(word);
      to[word] = seconds.push(other);
    }
    partners.clear();
  }

  function offerByMeaning(word: number): void {
    for (let cell = starts[word]; cell < starts[word + 1] && values[cell] > LEAST_MEANING; cell++) {
      const label = columns[cell];
      const stride = Math.ceil(spreads[label] / MOST_OF_MEANING);
      for (let index = holders.starts[label]; index < holders.starts[label + 1]; index += stride) {
        const other = wordAt[holders.places[index]];
        if (other === word) continue;
        const favour = counts[other] > WELL_LINKED.count ? WELL_LINKED.favour : 1;
        partners.add(
          other,
          favour * Math.sqrt(values[cell] * values[holders.places[index]]) * likeness(word, other) ** 2,
        );
      }
    }
  }

  function offerByStem(word: number): void {
    for (let cell = stems.starts[word], weight = 1; cell < stems.starts[word + 1]; cell++, weight /= 2) {
      const [start, end] = [pieces.starts[stems.columns[cell]], pieces.starts[stems.columns[cell] + 1]];
      for (let index = start; index < end; index += Math.ceil((end - start) / MOST_OF_STEM)) {
        const other = spellings.wordAt[pieces.positions[index]];
        if (other !== word) partners.add(other, weight * likeness(word, other));
      }
    }
  }

  for (const word of placesByKey(bestLabels, none + 1).places) {
    if (!comparable[word]) continue;
    from[word] = to[word] = seconds.length;
    offerByMeaning(word);
    choose(word, BY_MEANING);
    offerByStem(word);
    choose(word, BY_STEM);
  }
  return { firsts, seconds, bestLabels, spreads };
}
