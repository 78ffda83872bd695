/** The index from glosses back to lexemes. */
import type { Lemmas } from "../lemmas.js";
import { KNOWN_CONFIDENCE, type Lexeme } from "../model.js";

/** A lexeme is filed under its best gloss in each language, and under others that are this likely. */
const LEAST_FILED = KNOWN_CONFIDENCE / 2;

/** Under the key of each gloss, the indices of the lexemes that have it, the likeliest translation first. */
export function reversalsOf(lexemes: readonly Lexeme[], lemmas: Lemmas): Map<string, number[]> {
  const filed = new Map<string, { lexeme: number; weight: number }[]>();
  for (const [lexeme, { glosses }] of lexemes.entries()) {
    for (const [place, gloss] of glosses.entries()) {
      if (glosses[place - 1]?.language === gloss.language && gloss.confidence < LEAST_FILED) continue;
      const holders = filed.get(lemmas.keyOf(gloss)) ?? [];
      filed.set(lemmas.keyOf(gloss), holders);
      if (holders.at(-1)?.lexeme === lexeme) continue;
      holders.push({ lexeme, weight: gloss.confidence * Math.sqrt(gloss.links + 1) });
    }
  }
  return new Map(
    Array.from(filed, ([key, holders]) => [
      key,
      holders.sort((a, b) => b.weight - a.weight).map(({ lexeme }) => lexeme),
    ]),
  );
}
