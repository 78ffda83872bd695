/** Which of a word's features a draft has to put into words, and which a neighbour in its clause says already. */
import type { Features } from "../../lexicon/categories.js";
import type { GlossedWord } from "../../review/interlinear.js";

/** One word of a clause, with what is left for its translation to say. */
export interface Phrase {
  word: GlossedWord;
  /** Its gloss, or the word itself if it has none. */
  gloss: string;
  features: Features;
  /** Whether a verb has to name its subject by a pronoun. */
  needsSubject: boolean;
  /** The word before a verb, which may be its auxiliary or "to". None if it is a verb with another subject. */
  follows?: Phrase;
  /** Whether a conjunction stands before a verb in its clause, so that it needs no "and", "when" or "if" of its own. */
  isIntroduced: boolean;
  /** Whether it is a negator that its verb now carries. */
  isAbsorbed: boolean;
}

/** `not` is a plain negator. `nothing` negates its clause wherever it stands, and `nor` or `no` only what follows it. */
export type Negation = "not" | "nothing" | "nor";

/** What a draft knows of the language that it is written in. */
export interface Wording {
  negationIn(phrase: Phrase): Negation | undefined;
  /** False for a pronoun such as "him" or "their". */
  canBeSubject(gloss: string): boolean;
  /** Whether a verb's wording puts a separate negator in its place, as English does after "did". */
  movesNegators: boolean;
  say(phrase: Phrase): string;
}

/** How many words away a negative word may be from the word that agrees with it. */
const NEGATOR_REACH = 3;
/** A subject is looked for among this many words before its verb and, where subjects follow, this many after it. */
const SUBJECT_REACH = { before: 8, after: 2 };

export const isVerb = ({ word }: Pick<Phrase, "word">): boolean =>
  word.wordClass === "VERB" || word.wordClass === "AUX";
const isPronoun = ({ word }: Phrase): boolean => word.wordClass === "PRON";
const isNoun = ({ word }: Phrase): boolean => word.wordClass === "NOUN" || word.wordClass === "PROPN";
const isConnective = ({ word }: Phrase): boolean => word.wordClass === "CCONJ" || word.wordClass === "SCONJ";

/** The words on one side of `place`, nearest first, up to the first for which `stops` holds. That one is the last. */
function side(clause: readonly Phrase[], place: number, step: 1 | -1, stops: (one: Phrase) => boolean): Phrase[] {
  const all = step > 0 ? clause.slice(place + 1) : clause.slice(0, place).reverse();
  const end = all.findIndex(stops);
  return end < 0 ? all : all.slice(0, end + 1);
}

/** Gives each separate "not" to the finite verb beside it. Only personal pronouns may stand between them. */
function absorbNegators(clause: readonly Phrase[], wording: Wording): void {
  for (const [place, negator] of clause.entries()) {
    if (wording.negationIn(negator) !== "not" || negator.word.wordClass === "VERB") continue;
    const [before, after] = ([-1, 1] as const).map((step) => {
      const verb = side(clause, place, step, (one) => !isPronoun(one) || !one.word.features.Person).at(-1);
      const isInflected = verb && isVerb(verb) && (verb.features.Tense || verb.features.Mood || verb.features.Person);
      return isInflected && !wording.negationIn(verb) ? verb : undefined;
    });
    // The second half of a negation such as French "ne ... pas" belongs to the verb that the first has negated.
    const isSecondHalf = before?.features.Polarity === "Neg" && !before.word.features.Polarity;
    const verb = isSecondHalf ? before : (after ?? before);
    if (!verb) continue;
    verb.features.Polarity = "Neg";
    negator.isAbsorbed = true;
  }
}

/** Many languages negate a verb as well as saying "nobody". The draft says it once, but never less than once. */
function dropConcord(clause: readonly Phrase[], wording: Wording): void {
  const used = new Set<Phrase>();
  for (const [place, phrase] of clause.entries()) {
    if (phrase.features.Polarity !== "Neg" || phrase.isAbsorbed) continue;
    const near = (step: 1 | -1): Phrase[] =>
      side(clause, place, step, (one) => isVerb(one) || isConnective(one)).slice(0, NEGATOR_REACH);
    const isFree = (one: Phrase): boolean => !one.isAbsorbed && !used.has(one) && !!wording.negationIn(one);
    const other =
      near(-1).find(isFree) ?? near(1).find((one) => isFree(one) && !isVerb(one) && wording.negationIn(one) !== "nor");
    if (wording.negationIn(phrase)) delete phrase.features.Polarity;
    else if (other) {
      if (isVerb(phrase)) used.add(other);
      delete phrase.features.Polarity;
    }
  }
}

/** Whether a noun or pronoun could be the one whose person and number a verb marks. */
function agrees(other: Phrase, person: string, number: string | undefined): boolean {
  const { Person: ownPerson = "3", Number: ownNumber = number } = other.word.features;
  if (!isNoun(other) && !isPronoun(other)) return false;
  // A plural verb may follow a list of singulars, and "you" does not show its number.
  return ownPerson === person && (ownNumber === number || number !== "Sing" || person === "2");
}

function hasSubject(clause: readonly Phrase[], place: number, wording: Wording, subjectFollows: boolean): boolean {
  const { Person: person = "3", Number: number } = clause[place].features;
  const stops = (one: Phrase): boolean => isVerb(one) || isConnective(one);
  const isSubject = (one: Phrase): boolean =>
    agrees(one, person, number) &&
    wording.canBeSubject(one.gloss) &&
    (isPronoun(one) || (one.word.features.Case ?? "Nom") === "Nom");
  // The noun of "in the house" is no subject, though that of "the son of man" shows that there is one.
  const before = side(clause, place, -1, stops).slice(0, SUBJECT_REACH.before);
  const isGoverned = (index: number): boolean => before[index + 1]?.word.wordClass === "ADP";
  const after = side(clause, place, 1, (one) => stops(one) || one.word.wordClass === "ADP");
  return (
    before.some((one, index) => isSubject(one) && !isGoverned(index)) ||
    (subjectFollows
      ? after.slice(0, SUBJECT_REACH.after).some(isSubject)
      : person !== "3" && after.slice(0, 1).some(isSubject))
  );
}

function settleVerb(clause: readonly Phrase[], place: number, wording: Wording, subjectFollows: boolean): void {
  const [phrase, next] = [clause[place], clause.at(place + 1)];
  const { features } = phrase;
  const previous = side(clause, place, -1, ({ isAbsorbed }) => !isAbsorbed).at(-1);
  const isSameSubject = ["Person", "Number"].every(
    (name) => (features[name] ?? previous?.features[name]) === previous?.features[name],
  );
  if (previous && (!isVerb(previous) || isSameSubject || !features.Tense)) phrase.follows = previous;
  phrase.needsSubject = !!features.Person && !hasSubject(clause, place, wording, subjectFollows);
  phrase.isIntroduced = side(clause, place, -1, isVerb).some(isConnective);
  if (next && features["Person[obj]"] && agrees(next, features["Person[obj]"], features["Number[obj]"])) {
    delete features["Person[obj]"];
  }
}

/** `words` stand between two marks of punctuation. `subjectFollows` says that the language puts its verb first. */
export function phrasesOf(words: readonly GlossedWord[], wording: Wording, subjectFollows: boolean): Phrase[] {
  const clause = words.map((word): Phrase => {
    const [gloss, features] = [word.gloss?.text ?? word.text, { ...word.features }];
    return { word, gloss, features, needsSubject: false, isIntroduced: false, isAbsorbed: false };
  });
  if (wording.movesNegators) absorbNegators(clause, wording);
  dropConcord(clause, wording);
  for (const [place, phrase] of clause.entries()) {
    if (isVerb(phrase)) settleVerb(clause, place, wording, subjectFollows);
    const neighbours = [...clause.slice(Math.max(0, place - 2), place), ...clause.slice(place + 1, place + 2)];
    if (neighbours.some(({ word }) => word.wordClass === "ADP")) delete phrase.features.Case;
    const previous = clause[place - 1] as Phrase | undefined;
    if (previous && (previous.word.wordClass === "DET" || !wording.canBeSubject(previous.gloss))) {
      delete phrase.features.Definite;
      if (previous.word.features.Person === phrase.features["Person[psor]"]) delete phrase.features["Person[psor]"];
    }
  }
  return clause;
}
