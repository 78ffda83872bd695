/** Chooses each lexeme's citation form: by people's examples where its class has some, or else the least marked form. */
import type { PerceptronWeights } from "../../compute/perceptron.js";
import type { WordClass } from "../../lexicon/categories.js";
import { withoutMobileMarks } from "../mobile-marks.js";
import { Accents } from "./accents.js";
import FITTED from "./citation-weights.json" with { type: "json" };
import { type CitableForm, type CitableLexeme, Convention, type Example } from "./convention.js";
import { type InflectedForm, isUnmarked, labelsOf, markedness, plainestForms } from "./plainest.js";
import { WordShapes } from "./word-shapes.js";

export interface UncitedLexeme {
  wordClass?: WordClass;
  /** How likely that is to be right. */
  classChance: number;
  /** Commonest first. */
  forms: InflectedForm[];
  /** What a person has named it. It is an example if another form was filed under that name. */
  taught?: { citation: string; isExample: boolean };
}

/** Fewer examples than this set no convention. */
const FEWEST_EXAMPLES = 3;
/** People's examples are a convention if the others foretell the first and last letters of this share of them. */
const LEAST_CONSISTENT = 0.4;
/** Unasked, a form that the text lacks is made only where this share of the unmarked forms could have been foretold. */
const LEAST_RELIABLE = 0.7;
/** How many lexemes show the usual form, how many that is tried on, and how many trials it takes. */
const UNASKED = { examples: 200, mostTrials: 50, fewestTrials: 20 };
/** Unasked, a lexeme keeps a form of the text unless the new one is this likely. */
const LEAST_UNASKED_CHANCE = 0.6;

export function citable({ forms, classChance }: UncitedLexeme, mobileMarks: string): CitableLexeme {
  const citableForm = (form: InflectedForm): CitableForm => {
    const { affixes, stem } = form.cut;
    const parts = [affixes[0].join(""), stem, affixes[1].toReversed().join(""), form.word];
    const [before, bare, after, key] = parts.map((part) => withoutMobileMarks(part, mobileMarks));
    return {
      key,
      stem: bare,
      runs: [before, after],
      count: form.count,
      labels: labelsOf(form),
      markedness: markedness(form),
    };
  };
  return { classChance, forms: forms.map(citableForm) };
}

/** Forms that were only moved under whatever headwords the machine had chosen show no convention. */
function isConsistent(convention: Convention): boolean {
  const { examples } = convention;
  const tried = examples.slice(0, UNASKED.mostTrials);
  const foretold = tried.filter((example) => {
    const citation = convention.citeHeldOut(example);
    return citation[0] === example.citation[0] && citation.at(-1) === example.citation.at(-1);
  });
  return examples.length >= FEWEST_EXAMPLES && foretold.length >= LEAST_CONSISTENT * tried.length;
}

/** Each trial has one inflected form to go by, as most lexemes that lack their citation form have. */
function isReliable(convention: Convention): boolean {
  const inflected = ({ forms }: Example): CitableForm[] => forms.filter((form) => form.markedness).slice(0, 1);
  const trials = convention.examples.filter((example) => inflected(example).length).slice(-UNASKED.mostTrials);
  const right = trials.filter((example) => convention.citeHeldOut(example, inflected(example)) === example.citation);
  return trials.length >= UNASKED.fewestTrials && right.length >= LEAST_RELIABLE * trials.length;
}

function wordsOf({ forms }: UncitedLexeme): string[] {
  return forms.map(({ word }) => word);
}

interface Language {
  mobileMarks: string;
  shapes: WordShapes;
  weights: PerceptronWeights;
}

/** A convention, with all that it takes to spell its citation forms. */
class Citer {
  readonly convention: Convention;
  private readonly accents: Accents;

  constructor(
    examples: readonly [UncitedLexeme, string][],
    private readonly language: Language,
  ) {
    const { mobileMarks, shapes, weights } = language;
    const bare = examples.map(([lexeme, citation]) => ({
      ...citable(lexeme, mobileMarks),
      citation: withoutMobileMarks(citation, mobileMarks),
    }));
    this.convention = new Convention(bare, shapes, weights);
    this.accents = new Accents(
      mobileMarks,
      examples.map(([, citation]) => citation),
      examples.flatMap(([lexeme]) => wordsOf(lexeme)),
    );
  }

  learnFromText(lexemes: readonly UncitedLexeme[]): void {
    const { convention, accents, language } = this;
    for (const [index, key] of convention
      .learnFromText(lexemes.map((lexeme) => citable(lexeme, language.mobileMarks)))
      .entries()) {
      if (key) accents.learn(accents.restore(key, wordsOf(lexemes[index])));
    }
  }

  cite(lexeme: UncitedLexeme, leastChance: number): string | undefined {
    const { key, chance } = this.convention.cite(citable(lexeme, this.language.mobileMarks));
    return chance < leastChance ? undefined : this.accents.restore(key, wordsOf(lexeme));
  }
}

/** For the lexemes of one class. */
function citationsOf(lexemes: readonly UncitedLexeme[], language: Language): string[] {
  const plainest = plainestForms(lexemes.map(({ forms }) => forms));
  const examples = lexemes.flatMap((lexeme): [UncitedLexeme, string][] =>
    lexeme.taught?.isExample ? [[lexeme, lexeme.taught.citation]] : [],
  );
  const taught = new Citer(examples, language);
  if (isConsistent(taught.convention)) {
    taught.learnFromText(lexemes.filter((lexeme) => !lexeme.taught));
    return lexemes.map((lexeme, index) => lexeme.taught?.citation ?? taught.cite(lexeme, 0) ?? plainest[index].word);
  }
  const unmarked = lexemes.map(({ wordClass }, index) => isUnmarked(plainest[index], wordClass));
  const shown = lexemes.flatMap((lexeme, index): [UncitedLexeme, string][] =>
    unmarked[index] && lexeme.forms.some(markedness) ? [[lexeme, plainest[index].word]] : [],
  );
  const usual = new Citer(shown.slice(0, UNASKED.examples), language);
  const mayRewrite = isReliable(usual.convention);
  return lexemes.map((lexeme, index) => {
    const rewritten = mayRewrite && markedness(plainest[index]) ? usual.cite(lexeme, LEAST_UNASKED_CHANCE) : undefined;
    return lexeme.taught?.citation ?? rewritten ?? plainest[index].word;
  });
}

/** [lexemes] `keys` are all the words of the vocabulary, without their `mobileMarks`. */
export function citationForms(
  lexemes: readonly UncitedLexeme[],
  keys: readonly string[],
  mobileMarks: string,
  weights: PerceptronWeights = FITTED,
): string[] {
  const language = { mobileMarks, shapes: new WordShapes(keys), weights };
  const citations: string[] = new Array(lexemes.length);
  for (const wordClass of new Set(lexemes.map((lexeme) => lexeme.wordClass))) {
    const indices = [...lexemes.keys()].filter((index) => lexemes[index].wordClass === wordClass);
    const ofClass = citationsOf(
      indices.map((index) => lexemes[index]),
      language,
    );
    for (const [place, index] of indices.entries()) citations[index] = ofClass[place];
  }
  return citations;
}
