/** Applies a build's stored models to words and sentences that its text does not have. Each is loaded at its first use. */
import { Guesser } from "../glossing/guessing/guesser.js";
import type { GlosserModel } from "../glossing/interlinear/model.js";
import type { GlossingModels } from "../glossing/learn.js";
import { chooseAnalysis } from "../glossing/senses/context.js";
import { type GrammarModel, Parser } from "../grammar/parser.js";
import type { WordOrder } from "../grammar/word-order.js";
import type { WordClass } from "../lexicon/categories.js";
import type { ScoredGloss } from "../lexicon/learned.js";
import { type Parse, withAffixNumbers } from "../lexicon/model.js";

/** Plain data, as `pack` takes it. Each is stored by itself. */
export interface Models extends GlossingModels {
  grammar: GrammarModel;
  /** What was learned from analysed texts, if the project has any. */
  glosser: GlosserModel | null;
  /** Where each of the grammar's affixes is in the lexicon, if a linguist's own have displaced them. */
  affixNumbers: Int32Array | null;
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
  private affixNumbers: Models["affixNumbers"] | undefined;
  private senses: Models["senses"] | undefined;

  constructor(private readonly model: <Name extends keyof Models>(name: Name) => Models[Name]) {}

  guess(word: string): NewWord {
    this.guesser ??= new Guesser(this.model("guessing"));
    this.parser ??= new Parser(this.model("grammar"));
    const wordClass = this.parser.guessClass(word);
    if (this.affixNumbers === undefined) this.affixNumbers = this.model("affixNumbers");
    const parse = this.parser.parse(word, wordClass);
    return {
      ...this.guesser.guess(word, this.parser.stemsOf(word)),
      wordClass,
      parse: this.affixNumbers ? withAffixNumbers(parse, this.affixNumbers) : parse,
    };
  }

  /** Which of the analyses `candidates`, commonest first, the word at `place` has. */
  choose(words: readonly string[], place: number, candidates: readonly number[]): number {
    this.senses ??= this.model("senses");
    return chooseAnalysis(this.senses, words, place, candidates);
  }
}
