/** Glosses for words that are not in the text. */
import type { Guess } from "./entry.js";

export interface GuessModel {
  language: string;
}

export class Guesser {
  constructor(readonly models: readonly GuessModel[]) {}

  guess(word: string): Guess {
    return { word, count: 0, prefixes: [], stem: word, suffixes: [], glosses: [] };
  }
}
