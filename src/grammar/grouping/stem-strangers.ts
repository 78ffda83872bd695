/**
 * Parts the stems of a lexeme that do not mean the same. Rare forms join a look-alike one at a time, as Swahili
 * `ku-i-fut-a` "wipe it" joins `ku-tafut-a` "seek". Once the words are cut, the forms of each stem can be judged together.
 */
import type { Pins } from "./group-words.js";
import { lexemeMeanings, overlap, type WordFacts } from "./word-facts.js";

/** A stem leaves if its meaning overlaps that of the lexeme's main stem by less than this, and it has this many tokens. */
const LEAST_OVERLAP = 0.12;
const FEWEST_TOKENS = 2;

/** `lexemes` holds the ids of each one's words, and `stems` is [words]. Each part keeps all else that its lexeme had. */
export function partStrangers<Grouped extends { words: number[] }>(
  lexemes: readonly Grouped[],
  stems: readonly string[],
  pins: Pins,
  { kinship, counts }: WordFacts,
): Grouped[] {
  const stemOf = new Int32Array(stems.length);
  const tokens: number[] = [];
  const stemsOfLexemes = lexemes.map(({ words }) => {
    const ids = new Map<string, number>();
    // The stems that a person has put in one lexeme count as one.
    const pinned = words.filter((word) => pins.has(word)).map((word) => stems[word]);
    for (const word of words) {
      const stem = pinned.includes(stems[word]) ? pinned[0] : stems[word];
      stemOf[word] = ids.get(stem) ?? tokens.push(0) - 1;
      ids.set(stem, stemOf[word]);
      tokens[stemOf[word]] += counts[word];
    }
    return [...ids.values()].sort((a, b) => tokens[b] - tokens[a]);
  });
  const meanings = lexemeMeanings(kinship, stemOf, tokens.length);
  return lexemes.flatMap((lexeme, index) => {
    const parts: number[][] = [];
    for (const stem of stemsOfLexemes[index]) {
      const kin = parts.find((part) => part.some((other) => overlap(meanings, stem, other) >= LEAST_OVERLAP));
      const part = kin ?? (tokens[stem] < FEWEST_TOKENS ? parts.at(0) : undefined);
      if (part) part.push(stem);
      else parts.push([stem]);
    }
    return parts.map((part) => ({ ...lexeme, words: lexeme.words.filter((word) => part.includes(stemOf[word])) }));
  });
}
