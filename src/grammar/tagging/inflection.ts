/** Which categories each word class may inflect for, and how their values make one consistent bundle of features. */
import { CATEGORIES, type Features, LABELS, NONE, type WordClass } from "../../lexicon/categories.js";
import { largestAt } from "./classifier.js";

/** The classes that inflect alike are learned together. */
export const INFLECTING: readonly { classes: readonly WordClass[]; categories: readonly string[] }[] = [
  // A verb such as "be worthy" is often taken for an adjective, and must not lose its negation by that.
  { classes: ["VERB", "ADJ"], categories: ["Polarity"] },
  {
    classes: ["VERB"],
    categories: [
      ...["Person", "Number", "Tense", "Aspect", "Mood", "VerbForm", "Voice", "PronType", "Clause"],
      ...["Reflex", "Person[obj]", "Number[obj]"],
    ],
  },
  { classes: ["NOUN", "PROPN"], categories: ["Number", "Case", "Definite", "Person[psor]", "Number[psor]"] },
  { classes: ["ADJ"], categories: ["Number", "Case"] },
];

const VALUES_OF = Object.fromEntries(CATEGORIES.map((category) => [category, Object.keys(LABELS[category])]));

/** A negation is given at this chance and above, since to miss one reverses the meaning. */
const NEGATION_CHANCE = 0.35;
/** A word that the reference often renders with a finite verb may well be one, so its person and tense stay. */
const NONFINITE_CHANCE = 0.8;

/**
 * Sets a category to its likeliest value, if that is one of those that the language marks.
 * `chances` is in the order of the category's values in `LABELS`.
 */
export function chooseValue(
  features: Features,
  category: string,
  chances: Float32Array,
  marked: readonly string[],
): void {
  const values = VALUES_OF[category];
  const best = largestAt(chances);
  const isNegative = category === "Polarity" && chances[values.indexOf("Neg")] >= NEGATION_CHANCE;
  const value = isNegative ? "Neg" : values[best];
  const isDoubtful = category === "VerbForm" && value !== "Fin" && chances[best] < NONFINITE_CHANCE;
  if (value !== NONE && marked.includes(value) && !isDoubtful) features[category] = value;
}

/** Each category is learned alone, so this drops those that another's value rules out: an infinitive has no person. */
export function consistent(features: Features): Features {
  const { VerbForm: form, Mood: mood } = features;
  const excluded = form === "Inf" || form === "Part" ? ["Person", "Number", "Tense", "Mood"] : [];
  if (mood === "Imp") excluded.push("Tense");
  if (!features["Person[obj]"]) excluded.push("Number[obj]");
  excluded.push(features["Person[psor]"] ? "Definite" : "Number[psor]");
  const kept: Features = {};
  for (const name in features) if (!excluded.includes(name)) kept[name] = features[name];
  return kept;
}
