/** What a grammar sketch shows of a lexicon: its affixes with examples, and a model paradigm for each word class. */
import { countsOf } from "../core/counting.js";
import { type Features, isContentClass, type WordClass } from "../lexicon/categories.js";
import { leipzigLines, stemLabels, UNKNOWN_STEM } from "../lexicon/leipzig.js";
import { type Affix, citationOf, type Form, isKnown, type Lexeme, withHyphens } from "../lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../lexicon/paradigm.js";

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

function sketched(form: Form, { wordClass, glosses }: Lexeme): SketchedForm {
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

/** The affixes that some word has or a person has named, with counts from the words as they are cut now. */
export function sketchAffixes(lexemes: readonly Lexeme[], affixes: readonly Affix[]): SketchedAffix[] {
  const uses = affixes.map((): { form: Form; lexeme: Lexeme; clarity: number }[] => []);
  for (const lexeme of lexemes) {
    for (const form of lexeme.forms.filter(({ count, morphs }) => count && morphs.length > 1)) {
      const use = { form, lexeme, clarity: clarityOf(form, lexeme) };
      for (const affix of new Set(form.morphs.map((morph) => morph.affix)))
        if (affix !== undefined) uses[affix].push(use);
    }
  }
  return affixes.flatMap((affix, index) => {
    const own = uses[index];
    if (!own.length && affix.status === "machine") return [];
    const bears = ({ features }: Form): number =>
      Number(Object.entries(affix.features).every(([name, value]) => features[name] === value));
    own.sort((a, b) => bears(b.form) - bears(a.form) || b.clarity - a.clarity);
    const best = new Map<Lexeme, Form>();
    for (const { form, lexeme } of own) if (!best.has(lexeme)) best.set(lexeme, form);
    return {
      affix: withHyphens(affix),
      ...affix,
      count: own.reduce((sum, { form }) => sum + form.count, 0),
      forms: own.length,
      lexemes: best.size,
      consistency: Math.round((100 * own.filter(({ form }) => bears(form)).length) / (own.length || 1)) / 100,
      examples: [...best].slice(0, EXAMPLES).map(([lexeme, form]) => sketched(form, lexeme)),
    };
  });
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

/** Of a class's lexemes, the one that fills most of the usual cells, and with one stem. */
function paradigmOf(lexemes: readonly Lexeme[]): Paradigm[] {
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
  if (!best || best.merit <= 0) return [];
  const { lexeme, forms } = best;
  return [
    {
      wordClass: lexeme.wordClass,
      headword: citationOf(lexeme),
      gloss: lexeme.glosses[0].text,
      forms: forms.sort(inParadigmOrder).map((form) => sketched(form, lexeme)),
      allForms: lexeme.forms.length,
    },
  ];
}

/** A class inflects if this share of its lexemes that occur several times has several forms. */
const INFLECTING_SHARE = 0.15;
const INFLECTING_CLASSES: readonly WordClass[] = ["NOUN", "PROPN", "VERB", "ADJ", "NUM"];
const FEWEST_TOKENS = 3;

/** One for each class that inflects or, where no lexeme has a class, one in all. */
export function sketchParadigms(lexemes: readonly Lexeme[]): Paradigm[] {
  const hasClasses = lexemes.some(({ wordClass }) => wordClass);
  return (hasClasses ? INFLECTING_CLASSES : [undefined]).flatMap((wordClass) => {
    const members = lexemes.filter((one) => one.wordClass === wordClass && one.count >= FEWEST_TOKENS);
    const inflected = members.filter(({ forms }) => forms.length > 1);
    return inflected.length >= INFLECTING_SHARE * members.length ? paradigmOf(inflected) : [];
  });
}
