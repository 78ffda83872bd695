/** Cuts every word of a vocabulary into morphs, and makes the inventory of its affixes. */
import type { Features, WordClass } from "../../lexicon/categories.js";
import type { LearnedAffix } from "../../lexicon/learned.js";
import type { Morph } from "../../lexicon/model.js";
import type { Kinship } from "../kinship/kinship.js";
import { stemKeyOf } from "../kinship/mobile-marks.js";
import type { GrammarModel } from "../parser.js";
import { knownAffixes, type Teaching } from "../teaching.js";
import { Cutter } from "./cutter.js";
import { findInfixes, withoutInfix } from "./infixes.js";
import { indexedMorphs, type PlacedWord, placeMorphs, takeAffixInventory } from "./inventory.js";
import { type Cut, inflectionOf } from "./runs.js";
import { segment } from "./segment.js";
import { CutCorrector } from "./taught-cuts.js";

export interface GroupedWords {
  words: readonly string[];
  /** [words] */
  counts: ArrayLike<number>;
  features: readonly Features[];
  /** The ids of each lexeme's words, commonest first. */
  lexemes: readonly { words: number[]; wordClass?: WordClass }[];
  kinship: Kinship;
}

export interface Morphology {
  /** [words] */
  morphs: Morph[][];
  /** [words] The machine's own cut of each, once any infix is out. Its stem is all that the lexeme's forms share. */
  cuts: Cut[];
  affixes: LearnedAffix[];
  model: Omit<GrammarModel, "tags">;
}

/** `classOf` guesses the class of a word that a person has cut and the vocabulary lacks. */
export function learnMorphology(
  { words, counts, features, lexemes, kinship }: GroupedWords,
  teaching: Teaching,
  classOf: (word: string) => WordClass | undefined,
): Morphology {
  const { mobileMarks, inventory } = kinship;
  const taught = new Map(teaching.cuts.map((cut) => [cut.morphs.join(""), cut]));
  const infixes = findInfixes(
    words,
    lexemes.map((lexeme) => lexeme.words),
  );
  for (const word of infixes.keys()) if (taught.has(words[word])) infixes.delete(word);
  const bare = words.map((word, id) => withoutInfix(word, infixes.get(id)?.length ?? 0));
  const { cuts, model } = segment(
    { words: bare, keys: bare.map((word) => stemKeyOf(word, mobileMarks)), shortestStem: inventory.limits.shortest },
    lexemes.map((lexeme) => ({ words: lexeme.words, inflection: inflectionOf(lexeme.wordClass) })),
    features,
    knownAffixes(teaching),
  );

  const cutter = new Cutter(model);
  const ids = new Map(words.flatMap((word, id) => (taught.has(word) ? [[word, id]] : [])));
  const machineCut = (word: string): Cut =>
    cuts[ids.get(word) ?? -1] ?? cutter.cut(word, stemKeyOf(word, mobileMarks), inflectionOf(classOf(word)));
  const corrections = CutCorrector.learn(
    teaching.cuts.map(({ morphs }) => morphs),
    cutter,
    machineCut,
  );
  const corrector = new CutCorrector(corrections, cutter);

  const placed: PlacedWord[] = new Array(words.length);
  for (const [lexeme, { words: members, wordClass }] of lexemes.entries()) {
    for (const word of members) {
      const morphs = placeMorphs(corrector.correct(cuts[word]), infixes.get(word), cutter.templates, wordClass);
      const { glosses } = taught.get(words[word]) ?? {};
      placed[word] = { morphs, features: features[word], wordClass, lexeme, count: counts[word], glosses };
    }
  }
  const { affixes, indices } = takeAffixInventory(placed, teaching.affixes);
  return {
    morphs: placed.map(({ morphs }) => indexedMorphs(morphs, indices)),
    cuts,
    affixes,
    model: {
      mobileMarks,
      cuts: model,
      corrections,
      infixes: [...new Set(infixes.values())],
      affixKeys: [...indices.keys()],
      affixIndices: Int32Array.from(indices.values()),
    },
  };
}
