/**
 * A word's last letters hint at its class and inflection. The model learns which endings go together, such as a
 * genitive's with "of" or a past tense's with "-ed", and that guides the words too rare to have counts of their own.
 */
import { withHeap } from "../compute/heap.js";
import type { Letters } from "./letters.js";
import type { KeyedWords } from "./model.js";
import { ENDINGS } from "./shape.js";
import { numbered } from "./word-kernels.js";

/** A word with this share of the text is a function word, and counts as an ending of its own. */
const OWN_ENDING_SHARE = 1 / 300;

/** The last two letters as a number of 30 bits. */
export function endingHash({ codes, starts }: Letters, word: number): number {
  const end = starts[word + 1];
  const last = end > starts[word] ? codes[end - 1] : 0;
  const before = end > starts[word] + 1 ? codes[end - 2] : 0;
  return ((before << 15) ^ last) & 0x3fffffff;
}

/** Numbers the endings that the most tokens have. `counts` is [words]. */
export function numberEndings(
  letters: Letters,
  counts: Float32Array,
  tokenCount: number,
): Pick<KeyedWords, "endings" | "endingHashes"> {
  const ofWords = new Int32Array(counts.length);
  for (let word = 0; word < counts.length; word++) {
    ofWords[word] = counts[word] > OWN_ENDING_SHARE * tokenCount ? ~word : endingHash(letters, word);
  }
  return withHeap(() => {
    const { hashes, numbers } = numbered(ofWords);
    const tokens = new Float64Array(hashes.length);
    for (let word = 0; word < counts.length; word++) tokens[numbers[word]] += counts[word];
    const commonest = [...tokens.keys()].sort((a, b) => tokens[b] - tokens[a]).slice(0, ENDINGS - 1);
    const ranks = new Int32Array(hashes.length);
    for (const [index, ending] of commonest.entries()) ranks[ending] = index + 1;
    return {
      endings: numbers.map((ending) => ranks[ending]),
      endingHashes: Int32Array.from(commonest, (ending) => hashes[ending]),
    };
  });
}
