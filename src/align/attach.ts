/** What kernels/align/attach.ts knows of words that belong to a head, such as "of" and "will". */
import { type IndexedText, lineCount } from "../text/indexed.js";
import { KINDS, KINDS_PER_HALVING, PUNCTUATION } from "./shape.js";

/** By kind: near 1 for the commonest words, a half for one word in a thousand, and near 0 for content words. */
export const GRAMMATICALITY = Float32Array.from(
  { length: KINDS },
  (_, kind) => 1 / (1 + 2 ** ((kind + 0.5) / KINDS_PER_HALVING) / 1000),
);

/** Sharpens the evidence: a word that opens phrases twice as often as it closes them nearly always leans right. */
const LEANING_POWER = 4;
/** Stray openings and closings that any word has, as a share of its expected ones. */
const LEANING_NOISE = 0.05;

/**
 * How far each word leans on the next word (1) rather than on the one before (0). A preposition opens phrases, so it
 * often follows punctuation and hardly ever precedes it. A postposition does the opposite.
 */
export function leaningsOf(text: IndexedText, kinds: Int32Array): Float32Array {
  const { tokens, starts, counts } = text;
  const [opens, closes] = [new Int32Array(kinds.length), new Int32Array(kinds.length)];
  let phrases = 0;
  for (let line = 0; line < lineCount(text); line++) {
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      if (at + 1 === starts[line + 1] || kinds[tokens[at + 1]] === PUNCTUATION) closes[tokens[at]]++;
      if (at > starts[line] && kinds[tokens[at - 1]] !== PUNCTUATION) continue;
      opens[tokens[at]]++;
      phrases++;
    }
  }
  return new Float32Array(kinds.length).map((_, word) => {
    const noise = 1 + (LEANING_NOISE * counts[word] * phrases) / Math.max(1, tokens.length);
    return 1 / (1 + ((closes[word] + noise) / (opens[word] + noise)) ** LEANING_POWER);
  });
}
