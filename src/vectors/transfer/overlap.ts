/** Table 1 of Nakashole (2018): how large some texts are, and how many words each shares with the first. */
import type { Vocabulary } from "../table.js";
import { EditIndex } from "./edit-index.js";

export interface Overlap {
  tokens: number;
  /** How many different words it has. */
  vocabulary: number;
  /** How many of the first text's words it has too. */
  shared: number;
  /** How many of the first text's longer words it has, or has but for one edit. Short ones are alike by chance. */
  similar: number;
}

const SHORTEST_TELLING = 5;

export function overlapWith(first: Vocabulary, other: Vocabulary): Overlap {
  const words = new Set(other.words);
  const index = new EditIndex(other.words, 1);
  return {
    tokens: Array.from(other.counts).reduce((sum, count) => sum + count, 0),
    vocabulary: words.size,
    shared: first.words.filter((word) => words.has(word)).length,
    similar: first.words.filter(
      (word) => word.length >= SHORTEST_TELLING && (words.has(word) || index.near(word).length > 0),
    ).length,
  };
}
