/** Parses a word that the text lacks, with what a build has learned. */
import type { WordClass } from "../lexicon/categories.js";
import type { Parse } from "../lexicon/model.js";
import { stemKeyOf } from "./kinship/mobile-marks.js";
import { type CutModel, Cutter } from "./morphs/cutter.js";
import { INFIX_PLACE, withoutInfix } from "./morphs/infixes.js";
import { indexedMorphs, placeMorphs } from "./morphs/inventory.js";
import { type Cut, inflectionOf } from "./morphs/runs.js";
import { type CutCorrections, CutCorrector } from "./morphs/taught-cuts.js";
import { guessClass, guessFeatures, type TagModel } from "./tagging/guess.js";

/** Plain data. */
export interface GrammarModel {
  mobileMarks: string;
  cuts: CutModel;
  corrections: CutCorrections;
  infixes: string[];
  /** The key of each morph that is in the inventory, and its index there. */
  affixKeys: string[];
  affixIndices: Int32Array;
  /** Absent where no reference is tagged. */
  tags?: TagModel;
}

export class Parser {
  private readonly cutter: Cutter;
  private readonly corrector: CutCorrector;
  private readonly indices: Map<string, number>;

  constructor(private readonly model: GrammarModel) {
    this.cutter = new Cutter(model.cuts);
    this.corrector = new CutCorrector(model.corrections, this.cutter);
    this.indices = new Map(model.affixKeys.map((key, place) => [key, model.affixIndices[place]]));
  }

  guessClass(word: string): WordClass | undefined {
    return this.model.tags && guessClass(this.model.tags, word);
  }

  /** The stems that the word may have, without mobile marks, each with its chance. */
  stemsOf(word: string): Map<string, number> {
    return this.cutter.stemsOf(word, stemKeyOf(word, this.model.mobileMarks));
  }

  /** `wordClass` is that of the word's lexeme, where one is known. */
  parse(word: string, wordClass = this.guessClass(word)): Parse {
    const { tags, infixes, mobileMarks } = this.model;
    const cutOf = (letters: string): Cut =>
      this.cutter.cut(letters, stemKeyOf(letters, mobileMarks), inflectionOf(wordClass));
    // Only a known stem proves an infix.
    const infix = infixes.find(
      (form) =>
        word.startsWith(form, INFIX_PLACE) &&
        !this.cutter.knows(cutOf(word).stem) &&
        this.cutter.knows(cutOf(withoutInfix(word, form.length)).stem),
    );
    const cut = this.corrector.correct(cutOf(withoutInfix(word, infix?.length ?? 0)));
    return {
      morphs: indexedMorphs(placeMorphs(cut, infix, this.cutter.templates, wordClass), this.indices),
      features: tags && wordClass ? guessFeatures(tags, word, wordClass) : {},
    };
  }
}
