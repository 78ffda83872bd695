/** A vocabulary as one string, in which a piece of a word is a position and a length. */

/** Stands before and after each word, so that a piece can say that it begins or ends one. */
export const EDGE = "\n";
export const EDGE_CODE = EDGE.charCodeAt(0);

export interface Spellings {
  /** Each word between two edges of its own. */
  text: string;
  /** [words + 1] The position of each word's first edge. */
  starts: Int32Array;
  /** [text] The word at each position. */
  wordAt: Int32Array;
}

export function spell(words: readonly string[]): Spellings {
  const text = words.length ? EDGE + words.join(EDGE + EDGE) + EDGE : "";
  const starts = new Int32Array(words.length + 1);
  const wordAt = new Int32Array(text.length);
  for (let word = 0; word < words.length; word++) {
    starts[word + 1] = starts[word] + words[word].length + 2;
    for (let position = starts[word]; position < starts[word + 1]; position++) wordAt[position] = word;
  }
  return { text, starts, wordAt };
}

/** A piece with less information than this is shared by chance: three Latin letters, two Korean, one Chinese. */
const STEM_BITS = 12;

/** How many UTF-16 units the shortest stem has in this script. */
export function shortestStem({ text, starts }: Spellings): number {
  const counts = new Int32Array(1 << 16);
  for (let position = 0; position < text.length; position++) counts[text.charCodeAt(position)]++;
  counts[EDGE_CODE] = 0;
  const letters = text.length - 2 * (starts.length - 1);
  let bits = 0;
  for (const count of counts) if (count) bits -= (count / letters) * Math.log2(count / letters);
  return Math.max(1, Math.min(4, Math.round(STEM_BITS / bits)));
}
