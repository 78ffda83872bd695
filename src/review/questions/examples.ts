/** Which words to ask for as examples of cuts, and which lexemes as examples of citation forms. */
import { hostOf } from "../../grammar/teaching.js";
import { isContentClass } from "../../lexicon/categories.js";
import { type Form, isKnown, type Lexeme } from "../../lexicon/model.js";
import { isPhrase } from "../../lexicon/phrases.js";
import type { Survey } from "../grammar/survey.js";
import { Coverage } from "./coverage.js";

export type FormOfLexeme = readonly [Form, Lexeme];

/** A word has a dozen traits of which one or two decide a cut, and a lexeme five that all bear on its citation form. */
const SHARES = { cuts: 0.2, citations: 0.8 };

/** A word that a reviewer can be expected to know, and that is built as the language's own words are. */
function isPlain({ isName, wordClass, glosses, headword }: Lexeme): boolean {
  return !isName && (!wordClass || isContentClass(wordClass)) && isKnown(glosses) && !isPhrase(headword);
}

/** What the learner of cuts goes by: the affixes, the letters in which a stem may hide one, and where the two meet. */
function cutTraits([{ prefixes, stem, suffixes }, { wordClass }]: FormOfLexeme): string[] {
  const host = hostOf(wordClass);
  return [
    ...prefixes.map((prefix) => `${host} ${prefix}-`),
    ...suffixes.map((suffix) => `${host} -${suffix}`),
    ...[2, 3].flatMap((letters) => [`[${stem.slice(0, letters)}`, `${stem.slice(-letters)}]`]),
    ...Array.from({ length: stem.length - 1 }, (_, at) => stem.slice(at, at + 2)),
    `${prefixes.at(-1) ?? ""}[${stem[0]}`,
    `${stem.at(-1)}]${suffixes.at(0) ?? ""}`,
  ];
}

export function cutExamples({ lexemes }: Survey): Coverage<FormOfLexeme> {
  const forms = lexemes.flatMap((lexeme) => lexeme.forms.map((form): FormOfLexeme => [form, lexeme]));
  return new Coverage(
    forms.filter(([{ count, word }]) => count && !isPhrase(word)).sort(([a], [b]) => b.count - a.count),
    cutTraits,
    ([{ morphs }, lexeme]) => isPlain(lexeme) && morphs.every(({ type }) => type !== "infix"),
    SHARES.cuts,
  );
}

/** What the learner of citation forms goes by: the class, and the affixes and outer letters of the commonest form. */
function citationTraits({ wordClass, forms: [{ prefixes, stem, suffixes }] }: Lexeme): string[] {
  return ["", `${prefixes.join("")}-`, `-${suffixes.join("")}`, `[${stem[0]}`, `${stem.at(-1)}]`].map(
    (trait) => `${wordClass} ${trait}`,
  );
}

/** Only the classes that inflect are asked about, and a lexeme only if it has two forms, of which one then shows how the other is cited. */
export function citationExamples({ lexemes, models }: Survey): Coverage<Lexeme> {
  const inflecting = new Set(models.map(({ lexeme }) => lexeme.wordClass));
  return new Coverage(
    lexemes.filter(({ wordClass, count }) => count && inflecting.has(wordClass)),
    citationTraits,
    (lexeme) => isPlain(lexeme) && lexeme.forms.length > 1,
    SHARES.citations,
  );
}
