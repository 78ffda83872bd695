/** Chooses each lexeme's citation form: by people's examples where its class has some, or else the least marked form. */
import type { PerceptronWeights } from "../../compute/perceptron.js";
import { byFrequency, countsOf } from "../../core/counting.js";
import type { WordClass } from "../../lexicon/categories.js";
import { withoutMobileMarks } from "../kinship/mobile-marks.js";
import { EDGES, PREFIXES, SUFFIXES } from "../morphs/runs.js";
import { FEWEST_EXAMPLES } from "../teaching.js";
import { Accents } from "./accents.js";
import FITTED from "./citation-weights.json" with { type: "json" };
import { type CitableForm, type CitableLexeme, type CitedLexeme, Convention } from "./convention.js";
import { type InflectedForm, isInfinitive, labelsOf, markedness, plainestForms } from "./plainest.js";
import { sharedRun } from "./rewrite.js";
import { WordShapes } from "./word-shapes.js";

export interface UncitedLexeme {
  wordClass?: WordClass;
  /** How likely that is to be right. */
  classChance: number;
  /** Commonest first. */
  forms: InflectedForm[];
  /** The lexemes that have its best gloss. */
  synonyms: readonly Pick<UncitedLexeme, "forms">[];
  /** What a person has named it. It is an example if another form was filed under that name. */
  taught?: { citation: string; isExample: boolean };
}

/** People's examples are a convention if the others foretell the first and last letters of this share of them. */
const LEAST_CONSISTENT = 0.25;
/** Unasked, a form that the text lacks is made only where this share of such guesses are right on held-out lexemes. */
const LEAST_RELIABLE = 0.85;
/** How many lexemes show the usual form and with how many forms, how many it is tried on, and how many trials it takes. */
const UNASKED = { examples: 150, forms: 6, mostTrials: 60, fewestTrials: 20 };
/** Unasked, a lexeme keeps a form of the text unless the new one is this likely. */
const LEAST_UNASKED_CHANCE = 0.7;

/** A run of affixes is usual on infinitives if this share of them have it, and it has no more affixes than most. */
const USUAL_SHARE = 0.1;

/** How many of its commonest forms a lexeme offers to one like it. */
const COUSIN_FORMS = 8;

export function citable({ forms, synonyms, classChance }: UncitedLexeme, mobileMarks: string): CitableLexeme {
  const citableForm = (form: InflectedForm): CitableForm => {
    const parts = [form.cut.runs[PREFIXES], form.cut.stem, form.cut.runs[SUFFIXES], form.word];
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
  const { stem } = forms[0].cut;
  const isAlike = ({ cut }: InflectedForm): boolean =>
    sharedRun(stem, cut.stem)[2] >= Math.max(2, Math.min(stem.length, cut.stem.length) / 2);
  const cousins = synonyms.flatMap((other) =>
    other.forms !== forms && isAlike(other.forms[0]) ? other.forms.slice(0, COUSIN_FORMS) : [],
  );
  return { classChance, forms: forms.map(citableForm), cousins: cousins.map(citableForm) };
}

/** Forms that were only moved under whatever headwords the machine had chosen show no convention. */
function isConsistent(convention: Convention): boolean {
  const { examples } = convention;
  const tried = examples.slice(0, UNASKED.mostTrials);
  const foretold = tried.filter((example) => {
    const citation = convention.citeHeldOut(example).key;
    return citation[0] === example.citation[0] && citation.at(-1) === example.citation.at(-1);
  });
  return foretold.length >= LEAST_CONSISTENT * tried.length;
}

/** Each trial has one inflected form to go by, as most lexemes that lack their citation form have. */
function isReliable(convention: Convention): boolean {
  const inflected = ({ forms }: CitedLexeme): CitableForm[] => forms.filter((form) => form.markedness).slice(0, 1);
  const trials = convention.examples.filter((example) => inflected(example).length).slice(-UNASKED.mostTrials);
  const sure = trials.flatMap((example) => {
    const { key, chance } = convention.citeHeldOut(example, inflected(example));
    return chance < LEAST_UNASKED_CHANCE ? [] : [key === example.citation];
  });
  return sure.length >= UNASKED.fewestTrials && sure.filter(Boolean).length >= LEAST_RELIABLE * sure.length;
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

/** The convention that people's examples show for the lexemes of one class, if they show any. */
function taughtCiter(lexemes: readonly UncitedLexeme[], language: Language): Citer | undefined {
  const examples = lexemes.flatMap((lexeme): [UncitedLexeme, string][] =>
    lexeme.taught?.isExample ? [[lexeme, lexeme.taught.citation]] : [],
  );
  if (examples.length < FEWEST_EXAMPLES) return undefined;
  const citer = new Citer(examples, language);
  if (!isConsistent(citer.convention)) return undefined;
  citer.learnFromText(lexemes.filter(({ taught }) => !taught));
  return citer;
}

/**
 * The usual infinitive, for the verbs that lack it in the text, where that is safe. A noun that lacks its singular is
 * left as it is, since it may well have another stem there, or no singular.
 */
function infinitives(
  lexemes: readonly UncitedLexeme[],
  plainest: readonly InflectedForm[],
  language: Language,
): (string | undefined)[] {
  const attested = plainest.filter(isInfinitive);
  const runs = EDGES.map((edge) => countsOf(attested.map(({ cut }) => cut.runs[edge])));
  const sizes = EDGES.map((edge) => byFrequency(attested.map(({ cut }) => cut.affixes[edge].length))[0]);
  const isUsual = (form: InflectedForm): boolean =>
    isInfinitive(form) &&
    form.cut.runs.every((run, edge) => (runs[edge].get(run) ?? 0) >= USUAL_SHARE * attested.length) &&
    form.cut.affixes.every(({ length }, edge) => length <= sizes[edge]);
  const examples = lexemes.flatMap((lexeme, index): [UncitedLexeme, string][] =>
    isUsual(plainest[index]) && lexeme.forms.some(markedness)
      ? [[{ ...lexeme, synonyms: [], forms: lexeme.forms.slice(0, UNASKED.forms) }, plainest[index].word]]
      : [],
  );
  if (examples.length < UNASKED.fewestTrials) return [];
  const citer = new Citer(examples.slice(0, UNASKED.examples), language);
  if (!isReliable(citer.convention)) return [];
  return lexemes.map((lexeme, index) => {
    if (isUsual(plainest[index])) return undefined;
    return citer.cite({ ...lexeme, forms: lexeme.forms.slice(0, UNASKED.forms) }, LEAST_UNASKED_CHANCE);
  });
}

/** For the lexemes of one class. */
function citationsOf(lexemes: readonly UncitedLexeme[], citer: Citer | undefined, language: Language): string[] {
  const plainest = plainestForms(lexemes.map(({ forms }) => forms));
  const rewritten = citer ? lexemes.map((lexeme) => citer.cite(lexeme, 0)) : infinitives(lexemes, plainest, language);
  return lexemes.map(({ taught }, index) => taught?.citation ?? rewritten[index] ?? plainest[index].word);
}

/** [lexemes] `keys` are all the words of the vocabulary, without their `mobileMarks`. */
export function citationForms(
  lexemes: readonly UncitedLexeme[],
  keys: readonly string[],
  mobileMarks: string,
  weights: PerceptronWeights = FITTED,
): string[] {
  const language = { mobileMarks, shapes: new WordShapes(keys), weights };
  const classes = new Map<WordClass | undefined, UncitedLexeme[]>();
  for (const lexeme of lexemes)
    (classes.get(lexeme.wordClass) ?? classes.set(lexeme.wordClass, []).get(lexeme.wordClass))?.push(lexeme);
  const citers = new Map(Array.from(classes, ([wordClass, members]) => [wordClass, taughtCiter(members, language)]));
  const citations = new Map<UncitedLexeme, string>();
  for (const [wordClass, members] of classes) {
    // Adjectives are cited as nouns are, until they have examples of their own.
    const citer = citers.get(wordClass) ?? (wordClass === "ADJ" ? citers.get("NOUN") : undefined);
    for (const [place, citation] of citationsOf(members, citer, language).entries())
      citations.set(members[place], citation);
  }
  return lexemes.map((lexeme) => citations.get(lexeme) ?? "");
}
