/** A vocabulary as one string, in which a piece of a word is a position and a length. */

/** Stands before and after each word, so that a piece can say that it begins or ends one. */
export const EDGE = "\n";
export const EDGE_CODE = EDGE.charCodeAt(0);

/** Plain data, which is read back much sooner than a list of strings. */
export interface WordList {
  /** Each word between two edges of its own. */
  text: string;
  /** [words + 1] The position of each word's first edge. */
  starts: Int32Array;
}

export interface Spellings extends WordList {
  /** [text] The word at each position. */
  wordAt: Int32Array;
}

export function listWords(words: readonly string[]): WordList {
  const starts = new Int32Array(words.length + 1);
  for (let word = 0; word < words.length; word++) starts[word + 1] = starts[word] + words[word].length + 2;
  return { text: words.length ? EDGE + words.join(EDGE + EDGE) + EDGE : "", starts };
}

export function wordIn({ text, starts }: WordList, word: number): string {
  return text.slice(starts[word] + 1, starts[word + 1] - 1);
}

/** The number of a word that is not empty, or -1. */
export function numberIn({ text, starts }: WordList, word: string): number {
  const position = text.indexOf(EDGE + word + EDGE);
  return position < 0 ? -1 : starts.indexOf(position);
}

export function indexPositions({ text, starts }: WordList): Spellings {
  const wordAt = new Int32Array(text.length);
  for (let word = 1; word + 1 < starts.length; word++) wordAt.fill(word, starts[word], starts[word + 1]);
  return { text, starts, wordAt };
}

export function spell(words: readonly string[]): Spellings {
  return indexPositions(listWords(words));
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
