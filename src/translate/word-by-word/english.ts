/** Puts a gloss and its features into English: "want" with NEG, 3SG and PST is "he did not want". */
import { LISTED_WORDS } from "../../grammar/reference/english/closed-classes.js";
import type { Features } from "../../lexicon/categories.js";
import { isCapitalized } from "../../text/letter-case.js";
import { pluralOf, verbForm } from "../english-forms.js";
import { isVerb, type Negation, type Phrase, type Wording } from "./clause.js";

/** By person, and then singular and plural. */
const PRONOUNS = {
  subject: ["I", "we", "you", "you", "he", "they"],
  object: ["me", "us", "you", "you", "him", "them"],
  possessor: ["my", "our", "your", "your", "his", "their"],
  reflexive: ["myself", "ourselves", "yourself", "yourselves", "himself", "themselves"],
};
const PREPOSITIONS: Features = { Gen: "of", Dat: "to", Loc: "in", Abl: "from", Ins: "with" };
const CONNECTIVES: Features = { And: "and", When: "when" };
const MODALS: Features = { Sub: "may", Cnd: "would", Pot: "can" };
/** A modal verb has no other form, except for these pasts. */
const PAST_MODALS: Features = { can: "could", cannot: "could not" };

function pronoun(role: keyof typeof PRONOUNS, features: Features, layer = ""): string | undefined {
  return PRONOUNS[role][2 * (Number(features[`Person${layer}`]) - 1) + Number(features[`Number${layer}`] === "Plur")];
}

function negationIn({ gloss }: Phrase): Negation | undefined {
  if (/^not$/i.test(gloss)) return "not";
  if (/^no$|\b(?:nor|neither|without|unless|lest)\b/i.test(gloss)) return "nor";
  return /\b(?:not?|never|cannot|nothing|none|nobody|nowhere)\b|n['’]t\b|\bNEG\b/i.test(gloss) ? "nothing" : undefined;
}

function isModal(word: string): boolean {
  const listed = LISTED_WORDS.get(word);
  return word === "cannot" || (listed?.tag === "AUX" && !listed.lemma && listed.features.VerbForm === "Fin");
}

/** "Do" and "have" are also full verbs, whose negative is "did not do" and "did not have". */
function isAuxiliary(lemma: string, { word, features }: Phrase): boolean {
  return (lemma === "do" && word.wordClass === "AUX") || (lemma === "have" && features.Aspect === "Perf");
}

/** The conditional mood is that of "if he comes" in the present, and otherwise that of "he would come". */
function isCondition({ Mood: mood, Tense: tense }: Features): boolean {
  return mood === "Cnd" && tense === "Pres";
}

function finite(lemma: string, { Person: person, Number: number, Tense: tense }: Features): string {
  const isSingular = number !== "Plur" && person !== "2";
  if (isModal(lemma)) return (tense === "Past" && PAST_MODALS[lemma]) || lemma;
  if (lemma === "be" && tense === "Past") return isSingular ? "was" : "were";
  if (lemma === "be") return isSingular ? (person === "1" ? "am" : "is") : "are";
  if (tense === "Past") return verbForm(lemma, "past");
  return person === "3" && isSingular ? verbForm(lemma, "third") : lemma;
}

/** The verb with the auxiliaries of its aspect and voice before it. The first is left as a lemma. */
function verbChain(lemma: string, { Aspect: aspect, Voice: voice }: Features): string[] {
  if (isModal(lemma)) return [lemma];
  const [first, ...rest] = voice === "Pass" && lemma !== "be" ? ["be", verbForm(lemma, "participle")] : [lemma];
  if (aspect === "Perf" && lemma !== "have") return ["have", verbForm(first, "participle"), ...rest];
  return aspect === "Prog" && first !== "be" ? ["be", verbForm(first, "gerund")] : [first, ...rest];
}

/** The form that a verb takes after `auxiliary`, if that is one. */
function formAfter(auxiliary: string, lemma: string, features: Features): string | undefined {
  const isCompleted = features.Voice === "Pass" || features.Aspect === "Perf";
  if (auxiliary === "be") return verbForm(lemma, isCompleted ? "participle" : "gerund");
  if (auxiliary === "have" && features.VerbForm !== "Inf") return verbForm(lemma, "participle");
  return isModal(auxiliary) || (auxiliary === "to" && features.VerbForm === "Inf")
    ? verbChain(lemma, features).join(" ")
    : undefined;
}

type Words = (string | false | undefined)[];

/** What stands before a finite verb: its conjunction, and a pronoun for its subject. */
function openingWords({ features, needsSubject, isIntroduced, follows }: Phrase): Words {
  const subject = needsSubject && pronoun("subject", features);
  if (features.PronType === "Rel") {
    const isSaid = /\b(?:who|whoever|which|what|that)$/i.test(follows?.gloss ?? "");
    return features.Person && features.Person !== "3" ? [!isSaid && "that", subject] : [!isSaid && "who"];
  }
  const connective = isCondition(features) ? "if" : CONNECTIVES[features.Clause];
  // "And" cannot stand between a noun and its verb.
  return [!isIntroduced && (subject || connective !== "and") && connective, subject];
}

function finiteWords(lemma: string, phrase: Phrase, isCommand: boolean): Words {
  const { features } = phrase;
  const not = features.Polarity === "Neg" && "not";
  const chain = verbChain(lemma, features);
  if (isCommand) return [not && "do not", ...chain];
  const ofMood = isCondition(features) ? undefined : MODALS[features.Mood];
  const modal = isModal(lemma) ? undefined : features.Tense === "Fut" ? "will" : ofMood;
  const hasAuxiliary = modal || chain.length > 1 || lemma === "be" || isModal(lemma) || isAuxiliary(lemma, phrase);
  const [first, ...rest] = [modal ?? (not && !hasAuxiliary ? "do" : []), chain].flat();
  const inflected = finite(first, features);
  return [...openingWords(phrase), ...(inflected === "can" && not ? ["cannot"] : [inflected, not]), ...rest];
}

function verbWords(lemma: string, phrase: Phrase): Words {
  const { features, follows, needsSubject } = phrase;
  const { Person: person, Tense: tense, Mood: mood, VerbForm: form } = features;
  const not = features.Polarity === "Neg" && "not";
  const governed = follows && formAfter(follows.gloss, lemma, features);
  if (governed) return [not && follows.features.Polarity !== "Neg" && not, governed];
  if (form === "Inf" && !isModal(lemma)) return [not, "to", ...verbChain(lemma, features)];
  if (form === "Part") return [not, verbForm(lemma, features.Voice === "Pass" ? "participle" : "gerund")];
  if (!person && !tense && !mood) return [not, lemma];
  // A subjunctive to "you" with no subject is how many languages forbid.
  const isCommand = mood === "Imp" || (mood === "Sub" && person === "2" && needsSubject && !!not);
  return finiteWords(lemma, phrase, isCommand);
}

function nounWords(words: readonly string[], { features, word }: Phrase): Words {
  const head = words.includes("of") ? Math.max(0, words.indexOf("of") - 1) : words.length - 1;
  const isPlural = features.Number === "Plur" && word.wordClass === "NOUN";
  const determiner = pronoun("possessor", features, "[psor]") ?? (features.Definite === "Def" && "the");
  return [PREPOSITIONS[features.Case], determiner, ...(isPlural ? words.with(head, pluralOf(words[head])) : words)];
}

/** `lemmaOf` gives the lemma of a word of the references. A gloss that is inflected already is left as it is. */
export function englishWording(lemmaOf: (word: string) => string): Wording {
  const inflects = (word: string): boolean =>
    /^[A-Za-z]+(?:-[a-z]+)*$/.test(word) &&
    lemmaOf(word.toLowerCase()) === word.toLowerCase() &&
    (LISTED_WORDS.get(word.toLowerCase())?.tag ?? "AUX") === "AUX";

  function wordsOf(phrase: Phrase): Words {
    const { gloss, features, word } = phrase;
    const not = features.Polarity === "Neg" && "not";
    if (!word.gloss) return [not && !isCapitalized(gloss) && not, gloss];
    const words = gloss.split(" ");
    if (!isVerb(phrase)) {
      const isNoun = word.wordClass === "NOUN" || word.wordClass === "PROPN";
      if (word.wordClass === "PRON") return [gloss, not];
      const number = inflects(words[words.length - 1]) ? features.Number : "Sing";
      return [not, ...(isNoun ? nounWords(words, { ...phrase, features: { ...features, Number: number } }) : words)];
    }
    // A negative copula may have no other gloss than "not".
    if (gloss === "not" && (features.Person || features.Tense)) {
      return verbWords("be", { ...phrase, features: { ...features, Polarity: "Neg" } });
    }
    const [lemma, ...rest] = words[0] === "to" && words.length > 1 ? words.slice(1) : words;
    const object = features.Reflex ? pronoun("reflexive", features) : pronoun("object", features, "[obj]");
    if (inflects(lemma) && !isCapitalized(lemma)) return [...verbWords(lemma, phrase), ...rest, object];
    const hasSubject = words.some((one) => LISTED_WORDS.get(one.toLowerCase())?.tag === "PRON");
    if (hasSubject) return [gloss, not];
    return [phrase.needsSubject && features.Mood !== "Imp" && pronoun("subject", features), not, gloss, object];
  }

  return {
    negationIn,
    canBeSubject(gloss) {
      const { Case, Poss, Reflex } = LISTED_WORDS.get(gloss.toLowerCase())?.features ?? {};
      return Case !== "Acc" && !Poss && !Reflex;
    },
    movesNegators: true,
    say: (phrase) => wordsOf(phrase).filter(Boolean).join(" "),
  };
}
