/** Applies a build's stored models to words and sentences that its text does not have. Each is loaded at its first use. */
import { Guesser } from "../glossing/guessing/guesser.js";
import type { GlossingModels } from "../glossing/learn.js";
import { chooseAnalysis } from "../glossing/senses/context.js";
import { type GrammarModel, Parser } from "../grammar/parser.js";
import type { WordOrder } from "../grammar/word-order.js";
import type { WordClass } from "../lexicon/categories.js";
import type { ScoredGloss } from "../lexicon/learned.js";
import type { Parse } from "../lexicon/model.js";

/** Plain data, as `pack` takes it. Each is stored by itself. */
export interface Models extends GlossingModels {
  grammar: GrammarModel;
  sketch: { orders: WordOrder[] };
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
  private parser: Parser | undefined;
  private senses: Models["senses"] | undefined;

  constructor(private readonly model: <Name extends keyof Models>(name: Name) => Models[Name]) {}

  guess(word: string): NewWord {
    this.guesser ??= new Guesser(this.model("guessing"));
    this.parser ??= new Parser(this.model("grammar"));
    const wordClass = this.parser.guessClass(word);
    return { ...this.guesser.guess(word), wordClass, parse: this.parser.parse(word, wordClass) };
  }

  /** Which of the analyses `candidates`, commonest first, the word at `place` has. */
  choose(words: readonly string[], place: number, candidates: readonly number[]): number {
    this.senses ??= this.model("senses");
    return chooseAnalysis(this.senses, words, place, candidates);
  }
}
