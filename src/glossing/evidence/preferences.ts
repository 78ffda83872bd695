/** What people's glosses of some words teach about the others: which words they gloss with, and in place of which. */
import { type SparseRows, sumCells } from "../../compute/sparse.js";
import type { Hint } from "./hints.js";
import type { Lemmas } from "./lemmas.js";
import type { Vocabulary } from "./links.js";
import type { WordLinks } from "./word-links.js";

/** Plain data. */
export interface Preferences {
  /** [lemmas] A factor for each one's odds as a gloss of any word. */
  favours: Float32Array;
  /** [lemmas, lemmas] Where a row's lemma comes first, each of these gains so many times its own odds. */
  substitutes: SparseRows;
}

/** What a gloss gains once a person has chosen it for any word, and where they chose it over the machine's first. */
const CHOSEN = 2;
const SUBSTITUTE_GAIN = 8;
const MOST_SUBSTITUTES = 4;

/** The label that the text alone gives most of a word's meaning to, if any. */
function usualLabel({ starts, columns, values, heads, observed }: WordLinks, word: number): number[] {
  let [usual, most]: [number[], number] = [[], 0];
  for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
    const unhinted = heads[cell] - (values[cell] - observed[cell]);
    if (unhinted > most) [usual, most] = [[columns[cell]], unhinted];
  }
  return usual;
}

/** `hints` are under their word's id. */
export function findPreferences(
  hints: ReadonlyMap<number, readonly Hint[]>,
  links: WordLinks,
  vocabulary: Vocabulary,
  { lemmaOf, texts }: Lemmas,
): Preferences {
  const favours = new Float32Array(texts.length).fill(1);
  const [replaced, replacing]: number[][] = [[], []];
  for (const [word, ofWord] of hints) {
    const personal = ofWord.filter(({ origin }) => origin !== "sister language");
    const [chosen, rejected] = [1, 0].map((verdict) =>
      personal.filter(({ belief }) => belief === verdict).map(({ gloss }) => lemmaOf[vocabulary.add(gloss)]),
    );
    const usual = chosen.length ? usualLabel(links, word).map((label) => lemmaOf[label]) : [];
    for (const lemma of chosen) favours[lemma] = CHOSEN;
    for (const lemma of new Set([...usual, ...rejected])) {
      if (chosen.includes(lemma)) continue;
      replaced.push(...chosen.map(() => lemma));
      replacing.push(...chosen);
    }
  }
  const gains = new Float32Array(replaced.length).fill(SUBSTITUTE_GAIN);
  const [rows, columns] = [new Int32Array(replaced), new Int32Array(replacing)];
  return { favours, substitutes: sumCells(rows, columns, gains, texts.length, texts.length, MOST_SUBSTITUTES) };
}
