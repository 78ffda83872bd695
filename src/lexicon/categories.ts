/** Word classes and grammatical features under their Universal Dependencies names, and their Leipzig labels. */

export const WORD_CLASSES = [
  "NOUN",
  "PROPN",
  "VERB",
  "ADJ",
  "ADV",
  "NUM",
  "PRON",
  "DET",
  "ADP",
  "AUX",
  "CCONJ",
  "SCONJ",
  "PART",
  "INTJ",
  "X",
] as const;

export type WordClass = (typeof WORD_CLASSES)[number];

/** Each class's index in `WORD_CLASSES`, which is its column in an array such as [words, classes]. */
export const CLASS = Object.fromEntries(WORD_CLASSES.map((name, id) => [name, id])) as Record<WordClass, number>;

export function isWordClass(tag: string): tag is WordClass {
  return Object.hasOwn(CLASS, tag);
}

/** Whether a class holds words with a meaning of their own, as against function words. */
export function isContentClass(wordClass: WordClass): boolean {
  return CLASS[wordClass] <= CLASS.NUM;
}

/** Each class's English name, and its abbreviation in a dictionary. */
export const CLASS_NAMES: Record<WordClass, { name: string; abbreviation: string }> = {
  NOUN: { name: "Noun", abbreviation: "n" },
  PROPN: { name: "Proper Noun", abbreviation: "nprop" },
  VERB: { name: "Verb", abbreviation: "v" },
  ADJ: { name: "Adjective", abbreviation: "adj" },
  ADV: { name: "Adverb", abbreviation: "adv" },
  NUM: { name: "Numeral", abbreviation: "num" },
  PRON: { name: "Pronoun", abbreviation: "pro" },
  DET: { name: "Determiner", abbreviation: "det" },
  ADP: { name: "Adposition", abbreviation: "adp" },
  AUX: { name: "Auxiliary verb", abbreviation: "aux" },
  CCONJ: { name: "Coordinating connective", abbreviation: "coordconn" },
  SCONJ: { name: "Subordinating connective", abbreviation: "subordconn" },
  PART: { name: "Particle", abbreviation: "prt" },
  INTJ: { name: "Interjection", abbreviation: "interj" },
  X: { name: "Other", abbreviation: "x" },
};

/** The class that a linguist's label stands for: its tag, its name or its abbreviation. */
export function wordClassNamed(label = ""): WordClass | undefined {
  const named = label.toLowerCase().replace(/\.$/, "");
  const namesOf = (tag: WordClass): string[] => [tag, CLASS_NAMES[tag].name, CLASS_NAMES[tag].abbreviation];
  return named ? WORD_CLASSES.find((tag) => namesOf(tag).some((name) => name.toLowerCase() === named)) : undefined;
}

/** Such as `{ Number: "Plur", Person: "1", Tense: "Past", Polarity: "Neg" }`. */
export type Features = Record<string, string>;

/** The value of a category in a phrase that could have it and does not, such as a noun with no possessor. */
export const NONE = "None";

const PERSONS = { 1: "1", 2: "2", 3: "3" };
const NUMBERS = { Sing: "SG", Plur: "PL" };

/**
 * The categories that a build learns, with each value's Leipzig label. An unmarked value has an empty one.
 * On a verb, `Person` and `Number` are its subject's. `Clause` alone is no name of Universal Dependencies:
 * it tells a verb that follows "and" or "when", which many languages mark with an affix.
 */
export const LABELS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Polarity: { Pos: "", Neg: "NEG" },
  Person: PERSONS,
  Number: NUMBERS,
  Tense: { Pres: "PRS", Past: "PST", Fut: "FUT" },
  Aspect: { [NONE]: "", Perf: "PRF", Prog: "PROG" },
  Mood: { Ind: "", Imp: "IMP", Sub: "SBJV", Cnd: "COND", Pot: "POT" },
  VerbForm: { Fin: "", Inf: "INF", Part: "PTCP" },
  Voice: { Act: "", Pass: "PASS" },
  PronType: { [NONE]: "", Rel: "REL" },
  Clause: { [NONE]: "", And: "SEQ", When: "TEMP" },
  Reflex: { [NONE]: "", Yes: "REFL" },
  "Person[obj]": { [NONE]: "", ...PERSONS },
  "Number[obj]": { [NONE]: "", ...NUMBERS },
  "Person[psor]": { [NONE]: "", ...PERSONS },
  "Number[psor]": { [NONE]: "", ...NUMBERS },
  Definite: { Ind: "", Def: "DEF" },
  Case: { Nom: "", Acc: "ACC", Gen: "GEN", Dat: "DAT", Loc: "LOC", Abl: "ABL", Ins: "INS", Voc: "VOC" },
};

/** The names of the categories, in the order of the columns of an array such as [words, categories]. */
export const CATEGORIES = Object.keys(LABELS);

/** Every value of every category, in the order of the columns of an array such as [words, values]. */
export const VALUES: readonly { name: string; value: string; category: number }[] = CATEGORIES.flatMap(
  (name, category) => Object.keys(LABELS[name]).map((value) => ({ name, value, category })),
);

/** The index in `VALUES`, or -1. */
export function valueId(name: string, value: string): number {
  return VALUES.findIndex((known) => known.name === name && known.value === value);
}

/** What follows a person and number in a gloss, by the layer of the features' names. */
const ROLES: Record<string, string> = { "": "", "[obj]": ".OBJ", "[psor]": ".POSS" };

const PARSED_CATEGORIES = CATEGORIES.map((name) => {
  const [, kind, layer] = /^(Person|Number)(.*)/.exec(name) ?? [];
  return { name, kind, layer };
});

/** The Leipzig labels of features, such as `["NEG", "1SG", "PST", "3PL.OBJ"]`. Unmarked values have none. */
export function leipzigLabels(features: Features): string[] {
  const labelOf = (name: string): string => LABELS[name][features[name]] ?? "";
  return PARSED_CATEGORIES.flatMap(({ name, kind, layer }) => {
    if (!kind) return labelOf(name) || [];
    const agreement = kind === "Person" && labelOf(name) + labelOf(`Number${layer}`);
    return agreement ? agreement + ROLES[layer] : [];
  });
}

/** The features that a gloss such as `1SG.POSS` or `NEG.PST` names. Labels that are not in `LABELS` are passed over. */
export function featuresOfGloss(gloss: string): Features {
  const features: Features = {};
  const labels = gloss.split(/[-.:=;\s]+/).filter(Boolean);
  for (const [place, label] of labels.entries()) {
    const [, person, number] = /^([123])?(SG|PL)?$/.exec(label) ?? [];
    if (person || number) {
      const role = labels.slice(place + 1).find((next) => next !== "SG" && next !== "PL");
      const layer = Object.keys(ROLES).find((known) => ROLES[known] === `.${role}`) ?? "";
      if (person) features[`Person${layer}`] = person;
      if (number) features[`Number${layer}`] = number === "SG" ? "Sing" : "Plur";
    } else {
      const known = VALUES.find(({ name, value }) => LABELS[name][value] === label);
      if (known) features[known.name] = known.value;
    }
  }
  return features;
}
