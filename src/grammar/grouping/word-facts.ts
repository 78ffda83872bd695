/** What is known of each word before the words are grouped into lexemes. */
import { RowBuilder, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import { WORD_CLASSES, type WordClass } from "../../lexicon/categories.js";
import type { Kinship } from "../kinship/kinship.js";

export interface WordFacts {
  kinship: Kinship;
  /** [words] How often each occurs. */
  counts: ArrayLike<number>;
  /** [words] 1 for a word that is written with a capital inside sentences. */
  names: ArrayLike<number>;
  /** [words, classes] The chance of each of `WORD_CLASSES`. Absent where no reference is tagged. */
  classes?: Float32Array;
}

/** How many lemmas stand for a word's meaning. */
const MEANING_LABELS = 5;

/** [words, labels] Each word's own profile with what its relatives say, which counts for more the rarer the word is. */
export function meaningsOf({ kinship: { model, borrowed }, counts }: WordFacts): SparseRows {
  const [meanings, labels] = [new RowBuilder(), new Tally(model.labelCount)];
  for (let word = 0; word < counts.length; word++) {
    labels.addRow(model.profiles, word);
    labels.addRow(borrowed, word, 1 / Math.sqrt(counts[word] + 0.5));
    meanings.addLargest(labels, MEANING_LABELS, 1 / labels.total);
  }
  return meanings.finish();
}

/** [lexemes, labels] The mean profile of each lexeme's words, with the largest first. `lexemeOf` is [words]. */
export function lexemeMeanings(
  { model: { profiles, labelCount } }: Kinship,
  lexemeOf: Int32Array,
  lexemeCount: number,
): SparseRows {
  const rows = new Int32Array(profiles.columns.length);
  for (const [word, lexeme] of lexemeOf.entries()) rows.fill(lexeme, profiles.starts[word], profiles.starts[word + 1]);
  return sumCells(
    rows,
    profiles.columns,
    profiles.values,
    lexemeCount,
    labelCount,
    MEANING_LABELS,
    (total) => 1 / total,
  );
}

/** The Bhattacharyya coefficient of two rows, which is 1 for equal profiles and forgives unequal proportions. */
export function overlap({ starts, columns, values }: SparseRows, first: number, second: number): number {
  let sum = 0;
  for (let one = starts[first]; one < starts[first + 1]; one++) {
    for (let other = starts[second]; other < starts[second + 1]; other++) {
      if (columns[one] === columns[other]) sum += Math.sqrt(values[one] * values[other]);
    }
  }
  return sum;
}

/** Classes that links often confuse are taken together. */
const KINDS: WordClass[][] = [["NOUN"], ["PROPN"], ["VERB", "AUX"], ["ADJ"], ["ADV"]];
export const [NOUNS, VERBS, OTHERS] = [0, 2, KINDS.length];
export const KIND_COUNT = KINDS.length + 1;

/** [words, KIND_COUNT] The chance of each kind of class. All are 0 where no reference is tagged. */
export function kindsOf({ classes, counts }: WordFacts): Float32Array {
  const kindOf = WORD_CLASSES.map((name) => KINDS.findIndex((kind) => kind.includes(name))).map((kind) =>
    kind < 0 ? OTHERS : kind,
  );
  const kinds = new Float32Array(counts.length * KIND_COUNT);
  classes?.forEach((chance, cell) => {
    kinds[Math.floor(cell / kindOf.length) * KIND_COUNT + kindOf[cell % kindOf.length]] += chance;
  });
  return kinds;
}
