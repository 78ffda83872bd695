import { Ints, Slice } from "../shared/slice";

/** See `Letters` in src/align/letters.ts. */
@unmanaged
export class Letters {
  words: i32;
  codes: Ints;
  isMark: Slice<u8>;
  starts: Ints;
}

/** The hash of a run of codes with one more. It has 30 bits, which JavaScript engines keep unboxed. */
export function extendHash(hash: i32, code: i32): i32 {
  const mixed = (hash ^ (hash >>> 15) ^ 0x5bd1e995) * 0x85ebca6b + code;
  return ((mixed ^ (mixed >>> 13)) * 0x9e3779b1) >>> 2;
}

export function hashOf(codes: Ints, start: i32, end: i32): i32 {
  let hash = 0;
  for (let at = start; at < end; at++) hash = extendHash(hash, codes[at]);
  return hash;
}
