/** What a grammar sketch shows of a lexicon: its affixes with examples, and a model paradigm for each word class. */
import { countsOf } from "../core/counting.js";
import { counted, percent } from "../core/wording.js";
import { type Features, isContentClass, type WordClass } from "../lexicon/categories.js";
import { leipzigLines, stemLabels, UNKNOWN_STEM } from "../lexicon/leipzig.js";
import { type Affix, citationOf, type Form, formIn, isKnown, type Lexeme, withHyphens } from "../lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../lexicon/paradigm.js";
import type { WordOrder } from "./word-order.js";

/** A word form of the text, cut and glossed by the Leipzig rules. */
export interface SketchedForm {
  word: string;
  morphs: string;
  glosses: string;
  features: Features;
  count: number;
}

export interface SketchedAffix extends Affix {
  /** With its hyphens, such as `ki-`. */
  affix: string;
  /** How many word forms and how many lexemes have it. `count` is of their tokens. */
  forms: number;
  lexemes: number;
  /** The share of those forms that have its features. */
  consistency: number;
  examples: SketchedForm[];
}

export interface Paradigm {
  wordClass?: WordClass;
  headword: string;
  gloss: string;
  /** In the order of a grammar's tables: by polarity, mood, tense, case, number and person. */
  forms: SketchedForm[];
  /** How many forms the lexeme has in all. */
  allForms: number;
}

const EXAMPLES = 3;
/** A cell is a usual one if this share of a class's lexemes fills it. */
const USUAL_SHARE = 0.04;
const PARADIGM_FORMS = 24;

export function sketchedForm(form: Form, { wordClass, glosses }: Lexeme): SketchedForm {
  const { word, features, count } = form;
  return { word, ...leipzigLines(form, glosses.at(0)?.text ?? UNKNOWN_STEM, wordClass), features, count };
}

/** A good example is common and short, of a word whose meaning is sure, and has no morph that is not understood. */
function clarityOf(form: Form, lexeme: Lexeme): number {
  const puzzles = form.morphs.filter(({ type, gloss }) => type !== "stem" && !gloss).length;
  const burden = 2 * puzzles + stemLabels(form, lexeme.wordClass).length + form.morphs.length / 2;
  const isPlain = !lexeme.isName && (!lexeme.wordClass || isContentClass(lexeme.wordClass));
  const sureness = isKnown(form.glosses) ? 3 * (lexeme.glosses.at(0)?.confidence ?? 0) : -3;
  return (
    Math.log1p(Math.min(form.count, 20)) +
    Math.log(Math.min(lexeme.forms.length, 8)) +
    sureness +
    3 * Number(isPlain) -
    burden
  );
}

/** A form that has an affix. */
export interface AffixUse {
  form: Form;
  lexeme: Lexeme;
  /** Whether the form has the affix's features. */
  bears: boolean;
  clarity: number;
}

function bestExampleFirst(a: AffixUse, b: AffixUse): number {
  return Number(b.bears) - Number(a.bears) || b.clarity - a.clarity;
}

/** Adds the forms of `lexeme` that the text has to `uses`, which is [affixes]. */
export function addUses(uses: AffixUse[][], affixes: readonly Affix[], lexeme: Lexeme, forms = lexeme.forms): void {
  for (const form of forms.filter(({ count, morphs }) => count && morphs.length > 1)) {
    const clarity = clarityOf(form, lexeme);
    for (const affix of new Set(form.morphs.flatMap((morph) => morph.affix ?? []))) {
      const bears = Object.entries(affixes[affix].features).every(([name, value]) => form.features[name] === value);
      uses[affix].push({ form, lexeme, bears, clarity });
    }
  }
}

/** All the forms that have one affix. */
export interface AffixEvidence {
  /** The best examples first, in both. */
  uses: AffixUse[];
  bestOfLexemes: Map<Lexeme, AffixUse>;
  tokens: number;
  /** The share of the forms that have the affix's features. */
  consistency: number;
}

/** Sorts `uses` in place. */
export function evidenceOf(uses: AffixUse[]): AffixEvidence {
  const bestOfLexemes = new Map<Lexeme, AffixUse>();
  let [tokens, bearers] = [0, 0];
  for (const use of uses.sort(bestExampleFirst)) {
    tokens += use.form.count;
    bearers += Number(use.bears);
    if (!bestOfLexemes.has(use.lexeme)) bestOfLexemes.set(use.lexeme, use);
  }
  return { uses, bestOfLexemes, tokens, consistency: Math.round((100 * bearers) / (uses.length || 1)) / 100 };
}

export function sketchAffix(affix: Affix, evidence: AffixEvidence, show = sketchedForm): SketchedAffix {
  const { uses, bestOfLexemes, tokens, consistency } = evidence;
  const examples: SketchedForm[] = [];
  for (const { form, lexeme } of bestOfLexemes.values()) if (examples.push(show(form, lexeme)) === EXAMPLES) break;
  const counts = { count: tokens, forms: uses.length, lexemes: bestOfLexemes.size };
  return { affix: withHyphens(affix), ...affix, ...counts, consistency, examples };
}

/** An affix is in the sketch if some word has it or a person has named it. */
export function isSketched({ forms, status }: SketchedAffix): boolean {
  return forms > 0 || status === "accepted";
}

/** The counts are of the words as they are cut now. */
export function sketchAffixes(lexemes: readonly Lexeme[], affixes: readonly Affix[]): SketchedAffix[] {
  const uses = affixes.map((): AffixUse[] => []);
  for (const lexeme of lexemes) addUses(uses, affixes, lexeme);
  return affixes.map((affix, index) => sketchAffix(affix, evidenceOf(uses[index]))).filter(isSketched);
}

export function slotName({ type, slot }: Pick<Affix, "type" | "slot">): string {
  return slot ? `${type} ${Math.abs(slot)}` : type;
}

/** A form's cell in its paradigm: its features, and its affixes too where they may mark what no feature names, such as gender. */
function cellOf(form: Form, wordClass: WordClass | undefined): string {
  return cellLabel(form) + (wordClass === "VERB" && cellLabel(form) ? "" : ` ${form.prefixes}-${form.suffixes}`);
}

/** The commonest form of each cell. */
function cellsOf({ forms, wordClass }: Lexeme): Map<string, Form> {
  const attested = forms.filter(({ count }) => count);
  return new Map(attested.toReversed().map((form) => [cellOf(form, wordClass), form]));
}

/** A lexeme whose paradigm shows its class well, and the words of the forms to show. */
export interface ModelLexeme {
  lexeme: Lexeme;
  words: string[];
}

/** Of a class's lexemes, the one that fills most of the usual cells, and with one stem. */
function modelOf(lexemes: readonly Lexeme[]): ModelLexeme[] {
  const tables = lexemes.map((lexeme) => ({ lexeme, cells: cellsOf(lexeme) }));
  const filled = countsOf(tables.flatMap(({ cells }) => [...cells.keys()]));
  const candidates = tables.map(({ lexeme, cells }) => {
    const usual = [...cells].sort(([a], [b]) => (filled.get(b) ?? 0) - (filled.get(a) ?? 0)).slice(0, PARADIGM_FORMS);
    const forms = usual.map(([, form]) => form);
    const regular = Math.max(0, ...countsOf(forms.map(({ stem }) => stem)).values()) / (forms.length || 1);
    // A cell that few lexemes fill counts against it, and a form that occurs once counts half.
    const worth = ([cell, form]: [string, Form]): number =>
      Math.log((filled.get(cell) ?? 0) / (USUAL_SHARE * lexemes.length)) * (1 - 0.5 ** form.count);
    const coverage = usual.reduce((sum, cell) => sum + worth(cell), 0);
    return { lexeme, forms, merit: coverage * regular ** 2 * (lexeme.glosses.at(0)?.confidence ?? 0) };
  });
  const [best] = candidates.filter(({ forms }) => forms.length > 1).sort((a, b) => b.merit - a.merit);
  return best && best.merit > 0 ? [{ lexeme: best.lexeme, words: best.forms.map(({ word }) => word) }] : [];
}

export function paradigmOf({ lexeme, words }: ModelLexeme): Paradigm {
  const forms = words.flatMap((word) => formIn(lexeme, word) ?? []);
  return {
    wordClass: lexeme.wordClass,
    headword: citationOf(lexeme),
    gloss: lexeme.glosses.at(0)?.text ?? UNKNOWN_STEM,
    forms: forms.sort(inParadigmOrder).map((form) => sketchedForm(form, lexeme)),
    allForms: lexeme.forms.length,
  };
}

/** A class inflects if this share of its lexemes that occur several times has several forms. */
const INFLECTING_SHARE = 0.15;
export const INFLECTING_CLASSES: readonly WordClass[] = ["NOUN", "PROPN", "VERB", "ADJ", "NUM"];
const FEWEST_TOKENS = 3;

/** One for each class that inflects or, where no lexeme has a class, one in all. */
export function modelLexemes(lexemes: readonly Lexeme[]): ModelLexeme[] {
  const hasClasses = lexemes.some(({ wordClass }) => wordClass);
  return (hasClasses ? INFLECTING_CLASSES : [undefined]).flatMap((wordClass) => {
    const members = lexemes.filter((one) => one.wordClass === wordClass && one.count >= FEWEST_TOKENS);
    const inflected = members.filter(({ forms }) => forms.length > 1);
    return inflected.length >= INFLECTING_SHARE * members.length ? modelOf(inflected) : [];
  });
}

/** Under this share, an order is only the commoner of two. */
const DOMINANT_SHARE = 2 / 3;

export function describeOrder({ order, share, count }: Omit<WordOrder, "examples">): string {
  const [first, second] = order.split("-");
  const statement = `The ${first} ${share < DOMINANT_SHARE ? "more often " : ""}comes before the ${second}`;
  const evidence = order.includes("affix") ? `${counted(count, "use")} of glossed affixes` : counted(count, "place");
  return `${statement}: ${percent(share)} of ${evidence}`;
}
