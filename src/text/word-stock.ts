/** What a text shows of its language: its words, its letters, and how its words are spelled. */
import type { Tokenizer } from "./tokenizer.js";

/** The words of a text with their counts, and the tokeniser that cut them. */
export interface WordCounts {
  tokenizer: Tokenizer;
  words: ReadonlyMap<string, number>;
}

/** A letter is predicted from the three before it. */
const CONTEXT = 3;
/** The chance of any letter, before the model has seen one. */
const UNSEEN_LETTER = 0.01;
/** More words would make the model slower to build and hardly better. */
const MODELLED_WORDS = 8000;
/** Every fifth word is held out, and a spelling is odd if it is less likely than nine in ten of those of its length. */
const HELD_OUT_EVERY = 5;
const USUAL_SHARE = 0.9;
const COMPARED_WORDS = 60;

/** Latin letters in fewer of a text's words than this are slips of the keyboard, or numerals. */
const STRAY_SHARE = 0.02;

/** Scripts with so many signs that a text lacks some that the language has. Any sign of one stands for them all. */
const LARGE_SCRIPTS = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Ethiopic",
  "Cherokee",
  "Canadian_Aboriginal",
  "Yi",
  "Vai",
].map((name) => new RegExp(`\\p{scx=${name}}`, "u"));

/** Loanwords bring the `w` and `x` that a text in the Latin script may lack, so `a` to `z` count as one sign. */
function signOf(character: string): string {
  if (character <= "z") return character >= "a" ? "a" : character;
  return LARGE_SCRIPTS.find((script) => script.test(character))?.source ?? character;
}

export function evenSample<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(most, items.length) }, (_, index) => items[Math.floor(index * stride)]);
}

/** A letter n-gram model of word types, with Witten-Bell smoothing. */
class SpellingModel {
  private readonly counts = new Map<string, number>();
  private readonly contexts = new Map<string, { total: number; distinct: number }>();
  private readonly heldOut: { length: number; bits: number }[];
  private readonly limits = new Map<number, number>();

  constructor(words: readonly string[]) {
    for (const [index, word] of words.entries()) if (index % HELD_OUT_EVERY) this.learn(` ${word} `);
    this.heldOut = words
      .filter((_, index) => index % HELD_OUT_EVERY === 0)
      .map((word) => ({ length: word.length, bits: this.bitsPerLetter(word) }));
  }

  bitsPerLetter(word: string): number {
    const padded = ` ${word} `;
    let bits = 0;
    for (let end = 1; end < padded.length; end++) {
      let chance = UNSEEN_LETTER;
      for (let start = end; start >= Math.max(0, end - CONTEXT); start--) {
        const context = this.contexts.get(padded.slice(start, end));
        if (!context) break;
        const count = this.counts.get(padded.slice(start, end + 1)) ?? 0;
        chance = (count + context.distinct * chance) / (context.total + context.distinct);
      }
      bits -= Math.log2(chance);
    }
    return bits / (padded.length - 1);
  }

  isOdd(word: string): boolean {
    const { length } = word;
    if (!this.limits.has(length)) {
      const peers = this.heldOut.toSorted((a, b) => Math.abs(a.length - length) - Math.abs(b.length - length));
      const bits = peers.slice(0, COMPARED_WORDS).map((peer) => peer.bits);
      this.limits.set(length, bits.sort((a, b) => a - b)[Math.floor(USUAL_SHARE * bits.length)]);
    }
    return this.bitsPerLetter(word) > (this.limits.get(length) ?? Infinity);
  }

  private learn(padded: string): void {
    for (let end = 1; end < padded.length; end++) {
      for (let start = end; start >= Math.max(0, end - CONTEXT); start--) {
        const [before, gram] = [padded.slice(start, end), padded.slice(start, end + 1)];
        const context = this.contexts.get(before) ?? { total: 0, distinct: 0 };
        const count = this.counts.get(gram) ?? 0;
        context.total++;
        if (!count) context.distinct++;
        this.contexts.set(before, context);
        this.counts.set(gram, count + 1);
      }
    }
  }
}

export class WordStock {
  readonly tokenizer: Tokenizer;
  private readonly counts: ReadonlyMap<string, number>;
  private readonly signs: Set<string>;
  private model: SpellingModel | undefined;
  private outlines: Set<string> | undefined;

  constructor({ tokenizer, words }: WordCounts) {
    this.tokenizer = tokenizer;
    this.counts = words;
    this.signs = new Set(Array.from(new Set([...words.keys()].join("")), signOf));
    const latin = [...words.keys()].filter((word) => /[a-z]/.test(word));
    if (latin.length < STRAY_SHARE * words.size) this.signs.delete(signOf("a"));
  }

  get size(): number {
    return this.counts.size;
  }

  get spelling(): SpellingModel {
    this.model ??= new SpellingModel(evenSample([...this.counts.keys()], MODELLED_WORDS));
    return this.model;
  }

  /** The words of a headword or gloss, without numbers. */
  wordsOf(typed: string): string[] {
    return this.tokenizer.words(typed.normalize("NFC")).filter((word) => /\p{L}/u.test(word));
  }

  has(word: string): boolean {
    return this.counts.has(word);
  }

  countOf(word: string): number {
    return this.counts.get(word) ?? 0;
  }

  usesSign(character: string): boolean {
    return this.signs.has(signOf(character));
  }

  /** Whether the text has a word that differs from this one only in its letters beyond ASCII, which a wrong encoding garbles. */
  hasGarbled(word: string): boolean {
    const outlineOf = (text: string): string => text.replace(/[^ -~]+|\?+/g, "?");
    this.outlines ??= new Set(Array.from(this.counts.keys(), outlineOf));
    return (
      /[a-z].*[a-z]/.test(word) && outlineOf(word) !== word.replaceAll("?", "") && this.outlines.has(outlineOf(word))
    );
  }
}
