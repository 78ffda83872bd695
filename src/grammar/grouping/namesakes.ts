/** Joins the lexemes that turn out to have one citation form and class, unless their meanings show them to be homographs. */
import { sumCells } from "../../compute/sparse.js";
import type { WordClass } from "../../lexicon/categories.js";
import { overlap, type WordFacts } from "./word-facts.js";

/** A lexeme with fewer tokens is linked too poorly to show that it means something else. */
const FEWEST_TOKENS = 5;
/** Enough to show that two common lexemes are not strangers. */
const SLIGHT_OVERLAP = 0.05;
const MEANING_LABELS = 8;

export function joinNamesakes<Cited extends { citation: string; wordClass?: WordClass }>(
  lexemes: readonly Cited[],
  lexemeOf: Int32Array,
  { kinship, counts }: WordFacts,
): { lexemes: Cited[]; lexemeOf: Int32Array } {
  const { profiles, labelCount } = kinship.model;
  const rows = new Int32Array(profiles.columns.length);
  const tokens = new Int32Array(lexemes.length);
  for (const [word, lexeme] of lexemeOf.entries()) {
    rows.fill(lexeme, profiles.starts[word], profiles.starts[word + 1]);
    tokens[lexeme] += counts[word];
  }
  const meanings = sumCells(
    rows,
    profiles.columns,
    profiles.values,
    lexemes.length,
    labelCount,
    MEANING_LABELS,
    (total) => 1 / total,
  );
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
