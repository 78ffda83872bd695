/** The features that no affix shows, because the whole word is the sign: pronouns, negators and negative verbs. */
import { CLASS, type Features, LABELS, VALUES, valueId, WORD_CLASSES } from "../../lexicon/categories.js";
import { lineCount } from "../../text/indexed.js";
import type { TaggingEvidence } from "./evidence.js";

/** Added to a word's linked tokens, so that a few cannot prove a value. */
const DOUBT = 1.5;
/** A negator is often linked to a pronoun or a verb as well, as Finnish `en` is to all of "I do not". */
const NEGATOR_SHARE = 0.35;
/** For each class and category, the share of a word's linked tokens that must have a value. */
const LEAST_SHARES: Record<number, Record<string, number>> = {
  [CLASS.PRON]: { Person: 0.6, Number: 0.6 },
  [CLASS.AUX]: { Person: 0.8, Number: 0.7, Tense: 0.6, Aspect: 0.6, Mood: 0.6 },
};
/** A function word with this share of negative links is a negator. So is a verb, such as Turkish `değil`, if no other is near. */
const SURE_SHARE = 0.65;
const CONNECTIVES = [CLASS.CCONJ, CLASS.SCONJ, CLASS.PART];
const INDEFINITES = [CLASS.ADV, CLASS.PRON, CLASS.DET];
/** A negator explains the negation of words up to this far away. A word is negative itself if this share has none. */
const NEGATOR_REACH = 4;
const UNEXPLAINED_SHARE = 0.6;

/** [words] The share of each word's tokens that have no other of the `negators` near them. */
function sharesAlone({ text }: TaggingEvidence, negators: Uint8Array): Float32Array {
  const { tokens, starts, counts } = text;
  const shares = new Float32Array(counts.length).fill(1);
  for (let line = 0; line < lineCount(text); line++) {
    let counted = starts[line];
    for (let token = starts[line]; token < starts[line + 1]; token++) {
      if (!negators[tokens[token]]) continue;
      const end = Math.min(starts[line + 1], token + NEGATOR_REACH + 1);
      for (counted = Math.max(counted, token - NEGATOR_REACH); counted < end; counted++) {
        shares[tokens[counted]] -= 1 / counts[tokens[counted]];
      }
    }
  }
  return shares;
}

/** Adds to `features` [words]. `classOf` is [words]. */
export function addFunctionWordFeatures(
  evidence: TaggingEvidence,
  classOf: ArrayLike<number>,
  features: Features[],
): void {
  const { classes, sums } = evidence.projected;
  const shareOf = (word: number, value: number): number => {
    let linked = DOUBT;
    for (let cell = word * WORD_CLASSES.length; cell < (word + 1) * WORD_CLASSES.length; cell++)
      linked += classes[cell];
    return sums[word * VALUES.length + value] / linked;
  };
  const negative = valueId("Polarity", "Neg");
  const isPredicate = (word: number): boolean => classOf[word] === CLASS.VERB || classOf[word] === CLASS.ADJ;
  const isNegator = (word: number): boolean =>
    classOf[word] >= CLASS.ADV &&
    shareOf(word, negative) >= (CONNECTIVES.includes(classOf[word]) ? NEGATOR_SHARE : SURE_SHARE);
  const negators = Uint8Array.from(features, ({ Polarity }, word) => Number(Polarity === "Neg" || isNegator(word)));
  // "Anything" and "ever" also stand where the reference has "nothing" and "never", but beside a negator.
  const addUnexplained = (isCandidate: (word: number) => boolean): void => {
    for (const [word, alone] of sharesAlone(evidence, negators).entries()) {
      if (alone >= UNEXPLAINED_SHARE && isCandidate(word)) negators[word] = 1;
    }
  };
  addUnexplained((word) => INDEFINITES.includes(classOf[word]) && shareOf(word, negative) >= NEGATOR_SHARE);
  addUnexplained((word) => isPredicate(word) && shareOf(word, negative) >= SURE_SHARE);
  for (let word = 0; word < features.length; word++) {
    if (negators[word]) features[word].Polarity = "Neg";
    for (const [name, least] of Object.entries(LEAST_SHARES[classOf[word]] ?? {})) {
      const value = Object.keys(LABELS[name]).find((known) => shareOf(word, valueId(name, known)) >= least);
      if (value && LABELS[name][value]) features[word][name] = value;
    }
  }
}
