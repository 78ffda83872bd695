/** Joins the lexemes that turn out to have one citation form and class, unless their meanings show them to be homographs. */
import type { WordClass } from "../../lexicon/categories.js";
import { lexemeMeanings, overlap, type WordFacts } from "./word-facts.js";

/** A lexeme with fewer tokens is linked too poorly to show that it means something else. */
const FEWEST_TOKENS = 5;
/** Enough to show that two common lexemes are not strangers. */
const SLIGHT_OVERLAP = 0.05;

export function joinNamesakes<Cited extends { citation: string; wordClass?: WordClass }>(
  lexemes: readonly Cited[],
  lexemeOf: Int32Array,
  { kinship, counts }: WordFacts,
): { lexemes: Cited[]; lexemeOf: Int32Array } {
  const meanings = lexemeMeanings(kinship, lexemeOf, lexemes.length);
  const tokens = new Int32Array(lexemes.length);
  for (const [word, lexeme] of lexemeOf.entries()) tokens[lexeme] += counts[word];
  const kept: Cited[] = [];
  const namesakes = new Map<string, number[]>();
  const numbers = new Int32Array(lexemes.length);
  for (const lexeme of [...lexemes.keys()].sort((a, b) => tokens[b] - tokens[a])) {
    const name = `${lexemes[lexeme].wordClass} ${lexemes[lexeme].citation}`;
    const earlier = namesakes.get(name) ?? [];
    const same = earlier.find(
      (other) => tokens[lexeme] < FEWEST_TOKENS || overlap(meanings, lexeme, other) >= SLIGHT_OVERLAP,
    );
    numbers[lexeme] = same === undefined ? kept.push(lexemes[lexeme]) - 1 : numbers[same];
    if (same === undefined) namesakes.set(name, [...earlier, lexeme]);
  }
  return { lexemes: kept, lexemeOf: lexemeOf.map((lexeme) => numbers[lexeme]) };
}
