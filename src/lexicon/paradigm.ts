/** A lexeme's forms as a grammar tabulates them. */
import { LABELS, leipzigLabels } from "./categories.js";
import type { Form, Lexeme } from "./model.js";

type Inflected = Pick<Form, "features">;

/** The categories by which a paradigm is sorted, the outermost first. */
const ORDER = [
  ...["Voice", "Polarity", "VerbForm", "Mood", "Aspect", "Tense", "Clause", "PronType", "Reflex"],
  ...["Number[obj]", "Person[obj]", "Number[psor]", "Person[psor]", "Definite", "Number", "Person", "Case"],
];

export function inParadigmOrder(a: Inflected, b: Inflected): number {
  const rank = ({ features }: Inflected, name: string): number =>
    Math.max(0, Object.keys(LABELS[name]).indexOf(features[name]));
  return ORDER.map((name) => rank(a, name) - rank(b, name)).find(Boolean) ?? 0;
}

/** The name of a form's cell, such as `NEG.3SG.PST`, or "" if it has no marked feature. */
export function cellLabel({ features }: Inflected): string {
  return leipzigLabels(features).join(".");
}

/** The plural that a dictionary gives beside a noun: its commonest form that marks nothing else. */
export function citedPlural({
  headword,
  wordClass,
  forms,
}: Pick<Lexeme, "headword" | "wordClass" | "forms">): string | undefined {
  const plurals = wordClass === "NOUN" ? forms.filter((form) => form.count && cellLabel(form) === "PL") : [];
  return plurals.some(({ word }) => word === headword) ? undefined : plurals.at(0)?.word;
}
