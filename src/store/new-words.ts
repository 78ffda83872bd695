/** Applies a build's stored models to words and sentences that its text does not have. Each is loaded at its first use. */
import { Guesser, type GuessModel } from "../glossing/ranking/guess.js";
import type { WordClass } from "../lexicon/categories.js";
import type { ScoredGloss } from "../lexicon/learned.js";
import type { Parse } from "../lexicon/model.js";

/** Plain data, as `pack` takes it. Each is stored by itself. */
export interface Models {
  guessing: GuessModel;
}

export interface NewWord {
  parse: Parse;
  wordClass?: WordClass;
  glosses: ScoredGloss[];
  /** The known form that most of the evidence comes from. */
  relative?: string;
}

export class NewWords {
  private guesser: Guesser | undefined;

  constructor(private readonly model: <Name extends keyof Models>(name: Name) => Models[Name]) {}

  guess(word: string): NewWord {
    this.guesser ??= new Guesser(this.model("guessing"));
    return this.guesser.guess(word);
  }

  /** Which of the analyses `candidates`, commonest first, the word at `place` has. */
  choose(_words: readonly string[], _place: number, candidates: readonly number[]): number {
    return candidates[0];
  }
}
