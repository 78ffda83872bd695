/** The features that no affix shows, because the whole word is the sign: pronouns, negators and negative verbs. */
import { CLASS, type Features, LABELS, VALUES, valueId, WORD_CLASSES } from "../../lexicon/categories.js";
import { lineCount } from "../../text/indexed.js";
import type { TaggingEvidence } from "./evidence.js";

/** Added to a word's linked tokens, so that a few cannot prove a value. */
const DOUBT = 1.5;
/** The share of a function word's linked tokens that must have a value. */
const FUNCTION_WORD_SHARE = 0.6;
/** A verb that is negated this often, with no negator near it, is negative in itself, as Turkish `değil` is. */
const NEGATIVE_VERB_SHARE = 0.7;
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
  const isPredicate = (word: number): boolean => [CLASS.VERB, CLASS.AUX, CLASS.ADJ].includes(classOf[word]);
  const negators = new Uint8Array(features.length).map((_, word) =>
    Number(classOf[word] > CLASS.PROPN && !isPredicate(word) && shareOf(word, negative) >= FUNCTION_WORD_SHARE),
  );
  const alone = sharesAlone(evidence, negators);
  for (let word = 0; word < alone.length; word++) {
    const isNegativeVerb =
      isPredicate(word) && alone[word] >= UNEXPLAINED_SHARE && shareOf(word, negative) >= NEGATIVE_VERB_SHARE;
    if (negators[word] || isNegativeVerb) features[word].Polarity = "Neg";
    if (classOf[word] !== CLASS.PRON) continue;
    for (const name of ["Person", "Number"]) {
      const value = Object.keys(LABELS[name]).find(
        (known) => shareOf(word, valueId(name, known)) >= FUNCTION_WORD_SHARE,
      );
      if (value) features[word][name] = value;
    }
  }
}
