/** Glosses by way of a sister language's dictionary. */
import { type SparseRows, Tally } from "../compute/sparse.js";
import type { Entry, Gloss } from "./entry.js";
import type { Hint } from "./hints.js";

/** How many of a sister word's glosses are passed on, and how many a word takes. */
const GLOSSES_PASSED = 3;
const LEAST_BELIEF = 0.05;

/** The likely glosses in `language` of each form that has any. */
export function glossesByForm(entries: readonly Entry[], language: string): Map<string, Gloss[]> {
  const glosses = new Map<string, Gloss[]>();
  for (const { word, glosses: all } of entries.flatMap(({ forms }) => forms)) {
    const likely = all.filter((gloss) => gloss.language === language && gloss.confidence >= LEAST_BELIEF);
    if (likely.length) glosses.set(word, likely.slice(0, GLOSSES_PASSED));
  }
  return glosses;
}

/** `counterparts` is [words, sister words]: how likely each sister word is to mean the same. `glosses` are theirs. */
export function sisterHints(words: readonly string[], counterparts: SparseRows, glosses: readonly Gloss[][]): Hint[] {
  const texts = [...new Set(glosses.flat().map(({ text }) => text.toLowerCase()))];
  const ids = new Map(texts.map((text, id) => [text, id]));
  const beliefs = new Tally(texts.length);
  return words.flatMap((word, id) => {
    beliefs.clear();
    for (let cell = counterparts.starts[id]; cell < counterparts.starts[id + 1]; cell++) {
      for (const { text, confidence } of glosses[counterparts.columns[cell]]) {
        // Squared, so that a sister word's doubtful glosses fade beside its sure one.
        beliefs.add(ids.get(text.toLowerCase()) ?? 0, counterparts.values[cell] * confidence ** 2);
      }
    }
    return Array.from(beliefs.keys.subarray(0, beliefs.rank(GLOSSES_PASSED)))
      .map(
        (text): Hint => ({
          word,
          gloss: texts[text],
          belief: Math.min(1, beliefs.sums[text]),
          origin: "sister language",
        }),
      )
      .filter(({ belief }) => belief >= LEAST_BELIEF);
  });
}
