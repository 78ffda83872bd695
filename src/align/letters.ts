/** Words as runs of numbers, so that comparing parts of words makes no strings. */
import { kindOf, MARK } from "../text/characters.js";

/** Words without their accents, which shift within a Greek or Spanish paradigm. The words themselves keep them. */
export interface Letters {
  /** The code points of all words, end to end. */
  codes: Int32Array;
  /** [codes] 1 where a cut would part a letter from its mark. */
  isMark: Uint8Array;
  /** [words + 1] */
  starts: Int32Array;
}

const ACCENTS = /[\u0300-\u036f]/g;
const FINAL_SIGMA = "ς";

export function lettersOfWords(words: readonly string[]): Letters {
  const plain = words.join("\n").normalize("NFD").replace(ACCENTS, "").replaceAll(FINAL_SIGMA, "σ");
  const codes = new Int32Array(plain.length);
  const isMark = new Uint8Array(plain.length);
  const starts = new Int32Array(words.length + 1);
  let length = 0;
  for (let at = 0, word = 1; at < plain.length; at++) {
    const code = plain.codePointAt(at) as number;
    if (code > 0xffff) at++;
    isMark[length] = Number(kindOf(code) === MARK);
    if (code === 0x0a) starts[word++] = length;
    else codes[length++] = code;
  }
  starts[words.length] = length;
  return { codes: codes.subarray(0, length), isMark, starts };
}
