/** Where each word of a text occurs. */
import { placesByKey, Tally } from "../compute/sparse.js";
import { type IndexedText, lineCount } from "../text/indexed.js";

export interface Occurrences {
  /** [words + 1] The tokens of word `n` are `places[starts[n]]` up to `places[starts[n + 1]]`, in order. */
  starts: Int32Array;
  places: Int32Array;
  /** [tokens] The line of each. */
  lineAt: Int32Array;
}

/** `wordCount` may count words beyond the text's own. */
export function occurrencesIn(text: IndexedText, wordCount: number): Occurrences {
  const lineAt = new Int32Array(text.tokens.length);
  for (let line = 0; line < lineCount(text); line++) lineAt.fill(line, text.starts[line], text.starts[line + 1]);
  return { ...placesByKey(text.tokens, wordCount), lineAt };
}

/** The lines that hold a word, in order and each once. */
export function linesWith({ starts, places, lineAt }: Occurrences, word: number): number[] {
  const lines: number[] = [];
  for (let index = starts[word]; index < starts[word + 1]; index++) {
    if (lineAt[places[index]] !== lines[lines.length - 1]) lines.push(lineAt[places[index]]);
  }
  return lines;
}

/** Added to two words' counts, so that rare neighbours are not taken for a formula. */
const BOND_DOUBT = 4;

/**
 * [words] How nearly each word and its usual neighbour occur only together, by Dice's coefficient. In such a formula,
 * nothing but their order tells which of the two has which meaning.
 */
export function bondsIn({ tokens, counts }: IndexedText, { starts, places }: Occurrences): Float32Array {
  const bonds = new Float32Array(starts.length - 1);
  const followers = new Tally(counts.length);
  for (let word = 0; word < counts.length; word++) {
    for (let index = starts[word]; index < starts[word + 1]; index++) {
      if (places[index] + 1 < tokens.length) followers.add(tokens[places[index] + 1], 1);
    }
    for (let place = 0; place < followers.size; place++) {
      const next = followers.keys[place];
      const bond = (2 * followers.sums[next]) / (counts[word] + counts[next] + BOND_DOUBT);
      bonds[word] = Math.max(bonds[word], bond);
      bonds[next] = Math.max(bonds[next], bond);
    }
    followers.clear();
  }
  return bonds;
}
