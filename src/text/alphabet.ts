/** Sorting words in a language's own alphabet. */
import { lowerCase } from "./letter-case.js";
import { lettersOf } from "./letters.js";

export interface Alphabet {
  compare(a: string, b: string): number;
  /** The letter under which a dictionary lists the word, such as `ng`. */
  initial(word: string): string;
}

const APOSTROPHES = /['’ʼꞌ]/g;
/** Letters outside the alphabet come after it, in Unicode's order. */
const UNLISTED = "\uffff";

/** The small letter of a pair such as `Aa`, `NGng`, `aA` or `A/a`. */
function smallOfPair(typed: string, dotlessI: boolean): string | undefined {
  const half = Math.floor(typed.length / 2);
  const [first, between, second] = [typed.slice(0, half), typed.slice(half, -half), typed.slice(-half)];
  const small = lowerCase(first, dotlessI);
  return first !== second && /^[/-]?$/.test(between) && small === lowerCase(second, dotlessI) ? small : undefined;
}

/** The letters of a typed alphabet. `Aa` is a long vowel in `A Aa B`, and the letter a where most are such pairs. */
function lettersListed(typed: readonly string[], dotlessI: boolean): string[] {
  const pairs = typed.map((letter) => smallOfPair(letter, dotlessI));
  const isPaired = 2 * pairs.filter(Boolean).length > typed.length;
  return typed.map((letter, index) => (isPaired && pairs[index]) || lowerCase(letter, dotlessI));
}

const LATIN = [..."abcdefghijklmnopqrstuvwxyz"];
/** Vowels of Thai and Lao that are written before the consonant under which their word is sorted. */
const LEADING_VOWEL = /^\p{Logical_Order_Exception}/u;

function unicodeAlphabet(): Alphabet {
  const { compare } = new Intl.Collator("en");
  const { compare: compareBases } = new Intl.Collator("en", { sensitivity: "base" });
  /** From the first letter on, so that `'ata` and `-a` stand under `a`. */
  const fromLetter = (word: string): string => word.replace(/^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/u, "");
  return {
    compare: (a, b) => compare(fromLetter(a), fromLetter(b)) || compare(a, b),
    initial(word) {
      const [first = ""] = lowerCase(fromLetter(word).replace(LEADING_VOWEL, "")).normalize("NFC");
      if (first <= "z") return first;
      // `é` and `ø` sort among the words of another letter, and `й` does not.
      const [base] = first.normalize("NFD");
      return [...LATIN, base].find((letter) => compareBases(letter, first) === 0) ?? first;
    },
  };
}

/**
 * The order that `letters` gives, such as `a b ch d e ɛ n ng ng' o` or `Aa Bb Cc`. The longest letter that fits is
 * taken. Marks that the alphabet does not list, such as tone, only break ties. Without letters, the order is Unicode's.
 */
export function createAlphabet(letters = ""): Alphabet {
  const fallback = unicodeAlphabet();
  const typed = letters.normalize("NFC").match(/[^\s,;]+/g) ?? [];
  if (!typed.length) return fallback;
  const dotlessI = /[İı]/.test(letters);
  const decomposed = (text: string): string => lowerCase(text, dotlessI).normalize("NFD").replace(APOSTROPHES, "'");
  const listed = new Map<string, string>();
  for (const letter of lettersListed(typed.length === 1 ? lettersOf(typed[0]) : typed, dotlessI)) {
    if (!listed.has(decomposed(letter))) listed.set(decomposed(letter), letter.normalize("NFC"));
  }
  const ranks = new Map([...listed.keys()].map((letter, index) => [letter, String.fromCharCode(index + 1)]));
  const longestFirst = [...listed.keys()].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((letter) => letter.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`${escaped.join("|")}|[\\p{L}\\p{N} ]`, "gu");
  const spell = (word: string): string[] => decomposed(word).match(pattern) ?? [];
  const keys = new Map<string, string>();
  const keyOf = (word: string): string => {
    const key =
      keys.get(word) ??
      spell(word)
        .map((letter) => (letter === " " ? "\0" : (ranks.get(letter) ?? UNLISTED + letter)))
        .join("");
    keys.set(word, key);
    return key;
  };
  return {
    compare(a, b) {
      const [first, second] = [keyOf(a), keyOf(b)];
      if (first === second) return fallback.compare(a, b);
      return first < second ? -1 : 1;
    },
    initial: (word) => listed.get(spell(word)[0]) ?? fallback.initial(word),
  };
}
