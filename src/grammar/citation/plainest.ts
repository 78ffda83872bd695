/** The least marked form of a lexeme, which is its citation form until a person shows another convention. */
import { countsOf } from "../../core/counting.js";
import { type Features, leipzigLabels } from "../../lexicon/categories.js";
import type { Cut } from "../morphs/runs.js";

export interface InflectedForm {
  word: string;
  count: number;
  cut: Cut;
  features: Features;
}

/** What a form gains from e times as many lexemes having its affixes, and from being e times as common. */
const [PATTERN_GAIN, COUNT_GAIN] = [0.8, 0.3];
/** What it loses for each letter and each marked feature, and gains as an infinitive. */
const [LETTER_COST, FEATURE_COST, INFINITIVE_GAIN] = [0.7, 2, 5];
/** Values that a citation form may well have. */
const UNMARKED: Readonly<Record<string, readonly string[]>> = {
  Polarity: ["Pos"],
  Person: ["3"],
  Number: ["Sing"],
  Tense: ["Pres"],
  Mood: ["Ind"],
  VerbForm: ["Fin", "Inf"],
  Voice: ["Act"],
  Definite: ["Ind"],
  Case: ["Nom"],
};

export function labelsOf({ features }: InflectedForm): string {
  return leipzigLabels(features).join(".");
}

/** How many of its features are marked. */
export function markedness({ features }: InflectedForm): number {
  let count = 0;
  for (const name in features) if (!UNMARKED[name]?.includes(features[name])) count++;
  return count;
}

/** A bare one, with no object or negation. */
export function isInfinitive(form: InflectedForm): boolean {
  return form.features.VerbForm === "Inf" && !markedness(form);
}

/** One for each lexeme of a class. It is short and common, and has affixes that many lexemes take. */
export function plainestForms(lexemes: readonly (readonly InflectedForm[])[]): InflectedForm[] {
  const patternsOf = lexemes.map((forms) => forms.map(({ cut }) => cut.runs.join(" ")));
  const patterns = countsOf(patternsOf.flat());
  const plainness = (form: InflectedForm, pattern: string): number =>
    PATTERN_GAIN * Math.log(patterns.get(pattern) ?? 1) +
    COUNT_GAIN * Math.log(form.count + 0.5) +
    (form.features.VerbForm === "Inf" ? INFINITIVE_GAIN : 0) -
    FEATURE_COST * markedness(form) -
    LETTER_COST * form.word.length;
  return lexemes.map((forms, index) => {
    const scores = forms.map((form, place) => plainness(form, patternsOf[index][place]));
    return forms[scores.indexOf(Math.max(...scores))];
  });
}
