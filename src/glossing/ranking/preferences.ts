/** What people's glosses of some words teach about the others: which words they gloss with, and in place of which. */
import { type SparseRows, sumCells } from "../../compute/sparse.js";
import type { GlossLinks, LemmaHint } from "../links.js";

/** Plain data. */
export interface Preferences {
  /** [lemmas] A factor for each one's odds as a gloss of any word. */
  favours: Float32Array;
  /** [lemmas, lemmas] When the lemma of a row is the best gloss, the odds of each in the row grow by this factor. */
  substitutes: SparseRows;
}

/** What a gloss gains once a person has chosen it for any word, and where they chose it over the machine's first. */
const CHOSEN = 2;
const SUBSTITUTE_GAIN = 8;
const MOST_SUBSTITUTES = 4;
/** More than what rounding leaves when a hint is taken from a sum. */
const ROUNDING = 1e-3;

/** The lemma that the text alone gives most of a word's meaning to, if any. */
function usualLemma({ starts, columns, values }: SparseRows, word: number, hints: readonly LemmaHint[]): number[] {
  let [usual, most]: [number[], number] = [[], ROUNDING];
  for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
    const unhinted = hints.reduce((rest, hint) => rest - (hint.lemma === columns[cell] ? hint.links : 0), values[cell]);
    if (unhinted > most) [usual, most] = [[columns[cell]], unhinted];
  }
  return usual;
}

export function findPreferences(
  { hintsOn, wordHeads }: Pick<GlossLinks, "hintsOn" | "wordHeads">,
  lemmaCount: number,
): Preferences {
  const favours = new Float32Array(lemmaCount).fill(1);
  const [replaced, replacing]: number[][] = [[], []];
  for (const [word, hints] of hintsOn) {
    const personal = hints.filter(({ origin }) => origin !== "sister language");
    const [chosen, rejected] = [1, 0].map((verdict) =>
      personal.filter(({ belief }) => belief === verdict).map(({ lemma }) => lemma),
    );
    for (const lemma of chosen) favours[lemma] = CHOSEN;
    for (const lemma of new Set([...usualLemma(wordHeads, word, hints), ...rejected])) {
      if (chosen.includes(lemma)) continue;
      replaced.push(...chosen.map(() => lemma));
      replacing.push(...chosen);
    }
  }
  const gains = new Float32Array(replaced.length).fill(SUBSTITUTE_GAIN);
  const [rows, columns] = [new Int32Array(replaced), new Int32Array(replacing)];
  return { favours, substitutes: sumCells(rows, columns, gains, lemmaCount, lemmaCount, MOST_SUBSTITUTES) };
}
