/** Plants in a text the faults that `check` looks for. */

import type { FindingKind } from "../src/check/finding.js";
import type { Random } from "../src/core/random.js";

export interface Fault {
  kind: FindingKind;
  /** The lines that were changed. */
  lines: number[];
  /** For a term or a spelling, the word that was put in. */
  word?: string;
}

const VERSE_FAULTS = 40;
const SHIFTS = 10;
const TERMS = 20;
const SLIPS = 60;
/** A part of a shorter verse is a word or two, which translators leave out all the time. */
const LEAST_WORDS = 10;

/** `word` with one letter changed to a stray one, doubled or dropped, or with two swapped. */
export function slipOf(word: string, random: Random, strayLetter: () => string): string {
  const letters = [...word];
  const at = random.below(letters.length - 1);
  const [here, next] = letters.slice(at);
  return letters
    .toSpliced(at, 2, [strayLetter() + next, here + here + next, next, next + here][random.below(4)])
    .join("");
}

/** Changes `verses`, which are lists of lower-case words. No line gets two faults. */
export class Planter {
  readonly faults: Fault[] = [];
  private readonly used = new Set<number>();
  private readonly original: string[][];
  private readonly linesWith = new Map<string, number[]>();

  constructor(
    private readonly verses: string[][],
    private readonly random: Random,
  ) {
    this.original = verses.map((words) => [...words]);
    for (const [line, words] of verses.entries()) {
      for (const word of new Set(words))
        (this.linesWith.get(word) ?? this.linesWith.set(word, []).get(word))?.push(line);
    }
  }

  /** `terms` are words of the text that render a key term. */
  plantAll(terms: string[]): Fault[] {
    for (let count = 0; count < SHIFTS; count++) this.shift();
    for (let count = 0; count < VERSE_FAULTS; count++) {
      this.changeVerse("omission", (words) => words.toSpliced(...this.partOf(words)));
      this.changeVerse("addition", (words) => {
        const other = this.otherVerse();
        const [start, length] = this.partOf(other);
        return words.toSpliced(this.random.below(words.length + 1), 0, ...other.slice(start, start + length));
      });
      this.changeVerse("mismatch", () => this.otherVerse());
    }
    for (const term of this.random.shuffle([...terms]).slice(0, TERMS)) this.replaceTerm(term);
    for (const word of this.wordsIn(8, Infinity).slice(0, SLIPS)) this.misspell(word);
    return this.faults;
  }

  /** Words of five letters or more that are in so many verses, in random order. */
  private wordsIn(least: number, most: number): string[] {
    const fitting = [...this.linesWith].filter(
      ([word, { length }]) => word.length > 4 && length >= least && length <= most,
    );
    return this.random.shuffle(fitting.map(([word]) => word));
  }

  private add(fault: Fault): void {
    for (const line of fault.lines) this.used.add(line);
    this.faults.push(fault);
  }

  private freeRun(length: number, leastWords: number): number[] {
    for (;;) {
      const start = this.random.below(this.verses.length - length);
      const lines = Array.from({ length }, (_, place) => start + place);
      if (lines.every((line) => !this.used.has(line) && this.verses[line].length >= leastWords)) return lines;
    }
  }

  private otherVerse(): string[] {
    return this.original[this.freeRun(1, LEAST_WORDS)[0]];
  }

  /** The start and length of a stretch of a third to two thirds of the words. */
  private partOf(words: string[]): [number, number] {
    const length = Math.round((words.length * (1 + this.random.uniform())) / 3);
    return [this.random.below(words.length - length + 1), length];
  }

  private changeVerse(kind: FindingKind, change: (words: string[]) => string[]): void {
    const [line] = this.freeRun(1, LEAST_WORDS);
    this.verses[line] = change(this.verses[line]);
    this.add({ kind, lines: [line] });
  }

  /** Rotates 4 to 15 verses by one or two places. */
  private shift(): void {
    const lines = this.freeRun(4 + this.random.below(12), 1);
    const by = [1, lines.length - 1, 2, 1][this.random.below(4)];
    for (const [place, line] of lines.entries()) this.verses[line] = this.original[lines[(place + by) % lines.length]];
    this.add({ kind: "shift", lines });
  }

  private replace(kind: FindingKind, word: string, by: string, count: number): void {
    const free = this.linesWith.get(word)?.filter((line) => !this.used.has(line)) ?? [];
    const lines = this.random.shuffle(free).slice(0, count);
    for (const line of lines) this.verses[line] = this.verses[line].map((other) => (other === word ? by : other));
    this.add({ kind, lines, word: by });
  }

  /** Puts another word of the text in a fifth of the term's verses. */
  private replaceTerm(term: string): void {
    this.replace("term", term, this.wordsIn(3, 30)[0], Math.round((this.linesWith.get(term)?.length ?? 0) / 5));
  }

  private misspell(word: string): void {
    const slip = slipOf(word, this.random, () => [...this.otherVerse().join("")][this.random.below(LEAST_WORDS)]);
    if (this.linesWith.has(slip)) this.misspell(word);
    else this.replace("spelling", word, slip, 1);
  }
}
