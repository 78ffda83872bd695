/** fastText's character n-grams (Bojanowski et al. 2017), hashed into buckets as fastText hashes them. */
import type { Lists } from "../compute/lists.js";

export interface NgramSettings {
  shortest: number;
  longest: number;
  buckets: number;
}

const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 16777619;

function continuesLetter(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** The buckets of each word's n-grams. */
export function hashNgrams(words: readonly string[], { shortest, longest, buckets }: NgramSettings): Lists {
  const starts = new Int32Array(words.length + 1);
  const most = words.reduce(
    (sum, word) => sum + (word.length + 2) * Math.max(0, Math.min(longest, word.length + 2) - shortest + 1),
    0,
  );
  const found = new Int32Array(most);
  let count = 0;
  for (const [index, word] of words.entries()) {
    const bytes = Buffer.from(`<${word}>`);
    for (let start = 0; start < bytes.length; start++) {
      if (continuesLetter(bytes[start])) continue;
      let hash = FNV_START;
      for (let end = start, letters = 1; end < bytes.length && letters <= longest; letters++) {
        // FNV-1a, but over sign-extended bytes.
        do hash = Math.imul(hash ^ ((bytes[end++] << 24) >> 24), FNV_PRIME);
        while (end < bytes.length && continuesLetter(bytes[end]));
        const isBracket = letters === 1 && (start === 0 || end === bytes.length);
        if (letters >= shortest && !isBracket) found[count++] = (hash >>> 0) % buckets;
      }
    }
    starts[index + 1] = count;
  }
  return { starts, items: found.subarray(0, count) };
}
