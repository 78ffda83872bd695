/**
 * The sentences that are glossed together. None has an analysis yet, but a new stem that recurs among them is likely
 * to mean a word that recurs in the same translations.
 */

import { type ItemSentence, wordOf } from "./sentence.js";
import { lists, SmoothedCounts, Table } from "./tally.js";
import { type TranslationWord, translationWords } from "./translation.js";

export interface Line {
  texts: string[];
  words: string[];
  translation: TranslationWord[];
}

export function studiedLine({ items, translation }: ItemSentence): Line {
  const texts = items.map(({ text }) => text);
  return { texts, words: texts.map(wordOf), translation: translationWords(translation) };
}

/** Stems and translated words are told apart by this many letters, which leaves out most inflection. */
const START = 4;
const SAMPLE = 40;

export class Surroundings {
  private readonly byRun = lists<string, [line: number, word: string]>();
  private readonly starts: Set<string>[];
  private readonly overall = new SmoothedCounts<string>();

  private readonly linesWith = new Table((letters: string): number[] => {
    const holders = (this.byRun.get(letters.slice(0, START)) ?? []).filter(([, word]) => word.includes(letters));
    return [...new Set(holders.map(([line]) => line))].slice(0, SAMPLE);
  });

  constructor(lines: readonly Line[]) {
    this.starts = lines.map(({ translation }) => new Set(translation.map(({ plain }) => plain.slice(0, START))));
    for (const [line, { words }] of lines.entries()) {
      if (!this.starts[line].size) continue;
      for (const start of this.starts[line]) this.overall.add(start);
      for (const word of words) {
        for (let at = 0; at === 0 || at + START <= word.length; at++)
          this.byRun.at(word.slice(at, at + START)).push([line, word]);
      }
    }
  }

  /** The share of the translations that hold a word. */
  shareOf({ plain }: TranslationWord): number {
    return (this.overall.countOf(plain.slice(0, START)) - 1) / (this.starts.length + 10);
  }

  /** Of the lines other than `own` that hold the stem, how many have `translated` in their translation, and how many not. */
  agreement(own: number, stem: string, word: string, translated: TranslationWord): [hits: number, misses: number] {
    const start = translated.plain.slice(0, START);
    const counts: [number, number] = [0, 0];
    for (const line of this.linesWith.at(stem.length < START ? word : stem)) {
      if (line !== own) counts[this.starts[line].has(start) ? 0 : 1]++;
    }
    return counts;
  }
}
