/** Words as runs of numbers, and hashes of their parts, so that comparing parts of words makes no strings. */
import { kindOf, MARK } from "../text/characters.js";

/** Words without their accents, which shift within a Greek or Spanish paradigm. The words themselves keep them. */
export interface Letters {
  /** The code points of all words, end to end. */
  codes: Int32Array;
  /** [words + 1] */
  starts: Int32Array;
}

const ACCENTS = /[\u0300-\u036f]/g;
const FINAL_SIGMA = "ς";

export function lettersOfWords(words: readonly string[]): Letters {
  const plain = words.join("\n").normalize("NFD").replace(ACCENTS, "").replaceAll(FINAL_SIGMA, "σ");
  const codes = new Int32Array(plain.length);
  const starts = new Int32Array(words.length + 1);
  let length = 0;
  for (let at = 0, word = 1; at < plain.length; at++) {
    const code = plain.codePointAt(at) as number;
    if (code > 0xffff) at++;
    if (code === 0x0a) starts[word++] = length;
    else codes[length++] = code;
  }
  starts[words.length] = length;
  return { codes: codes.subarray(0, length), starts };
}

/** Whether cutting before `codes[at]` would part a letter from its mark. */
export function isMarkAt(codes: Int32Array, at: number): boolean {
  return kindOf(codes[at]) === MARK;
}

/** The hash of a run of codes with one more. It has 30 bits, which JavaScript engines keep unboxed. */
export function extendHash(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15) ^ 0x5bd1e995, 0x85ebca6b) + code;
  return Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1) >>> 2;
}

export function hashOf(codes: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = extendHash(hash, codes[at]);
  return hash;
}
