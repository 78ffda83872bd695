/** Tells names from other words, by the capitals of both languages. */
import type { Capitals } from "./evidence/capitals.js";
import type { Glossary } from "./evidence/glossary.js";
import type { RankedLemma } from "./ranking/ranking.js";

/** Where only the gloss has a capital to go by, it must be this good. */
const LEAST_MERIT = 0.4;

/** How `word` is written if it is a name. `own` is its text's capitals, and `best` its best gloss. */
export function nameOf(
  word: string,
  own: Capitals,
  best: RankedLemma | undefined,
  glossary: Glossary,
): string | undefined {
  const written = own.written.get(word);
  const glossIsName = best !== undefined && glossary.lemmas.names[best.lemma] === 1;
  if (!own.marksNames) return glossIsName && best.merit >= LEAST_MERIT ? (written ?? word) : undefined;
  if (glossIsName) return written;
  // A title such as "Son" has a capital and is no name, but a name that was badly aligned still is one.
  const isDisproved = best !== undefined && glossary.capitals.marksNames && best.merit >= LEAST_MERIT;
  return isDisproved || own.doubtful.has(word) ? undefined : written;
}
