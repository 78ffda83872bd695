/** How alike two spellings are, cheaply enough to ask for every gloss of every word. It finds names and loans. */

export function unaccented(word: string): string {
  return /[\u00c0-\uffff]/.test(word) ? word.normalize("NFD").replace(/\p{M}/gu, "") : word;
}

/** Writes a set of a word's letter pairs, as 64 bits in two numbers. */
export function signatureOf(letters: string, into: Int32Array, at: number): void {
  into[at] = into[at + 1] = 0;
  for (let index = 0, previous = 0; index < letters.length; index++) {
    const code = letters.charCodeAt(index);
    const bit = Math.imul(Math.imul(previous, 0x85ebca6b) + code, 0x9e3779b1) >>> 26;
    into[at + (bit >> 5)] |= 1 << (bit & 31);
    previous = code;
  }
}

/** [glosses, 2] */
export function signaturesOf(glosses: readonly string[]): Int32Array {
  const signatures = new Int32Array(2 * glosses.length);
  for (const [index, gloss] of glosses.entries()) signatureOf(unaccented(gloss.toLowerCase()), signatures, 2 * index);
  return signatures;
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Added to the sizes of two sets, so that very short words are never much alike. */
const SHORT_WORD_DOUBT = 2;

/** Dice's coefficient of two signatures, from 0 to nearly 1. */
export function likeness(first: Int32Array, at: number, second: Int32Array, other: number): number {
  const shared = bitCount(first[at] & second[other]) + bitCount(first[at + 1] & second[other + 1]);
  const either = bitCount(first[at] | second[other]) + bitCount(first[at + 1] | second[other + 1]);
  return (2 * shared) / (shared + either + SHORT_WORD_DOUBT);
}
