/**
 * Tells from its spelling how likely a word is to be translated with a negation. Many languages negate with a
 * combination of affixes, none of which is negative by itself, so a phrase that is one of them cannot know. A logistic
 * model of words is trained on whole lines: a line is negative if any of its words is (a noisy or).
 */
import { Random } from "../../../core/random.js";
import { remembering } from "../../../core/remembering.js";
import type { Meanings } from "../../losses.js";

const BUCKETS = 1 << 16;
const [EPOCHS, STEP_SIZE, FIRST_SQUARES] = [5, 0.15, 0.5];
/** The share of lines in which translators add a negation that no word accounts for. */
const UNACCOUNTED = 0.03;
/** The log odds of a word of which nothing is known. */
const BIAS = -5;
/** In letters. */
const [LONGEST_BEGINNING, LONGEST_ENDING, INNER] = [6, 4, 3];

function bucketOf(cue: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < cue.length; at++) hash = Math.imul(hash ^ cue.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 16)) & (BUCKETS - 1);
}

/** The word, its beginnings and endings alone and together, its inner letters, and what the lexicon says. */
function cuesOf(word: string, isNegative: boolean): number[] {
  const [last, cues] = [word.at(-1), [` ${word} `, ` ${word}  `]];
  if (isNegative) cues.push("  ", "   ", `  ${last}`);
  for (let size = 1; size < word.length; size++) {
    if (size <= LONGEST_BEGINNING) cues.push(` ${word.slice(0, size)}`, ` ${word.slice(0, size)} ${last}`);
    if (size <= LONGEST_ENDING) cues.push(`${word.slice(-size)} `, `${word[0]} ${word.slice(-size)} `);
    if (size + INNER < word.length)
      cues.push(word.slice(size, size + INNER), `${word.slice(size, size + INNER)} ${last}`);
  }
  return cues.map(bucketOf);
}

function probabilityOf(weights: Float32Array, cues: readonly number[]): number {
  let odds = BIAS;
  for (const cue of cues) odds += weights[cue];
  return 1 / (1 + Math.exp(-odds));
}

/** `isNegative` is what the lexicon says of the word. */
export function negationIn(weights: Float32Array, word: string, isNegative: boolean): number {
  return probabilityOf(weights, cuesOf(word, isNegative));
}

/** `meanings`, in which a word is negative if these weights say so. They know it better than the lexicon's features alone. */
export function withLearnedNegation(meanings: Meanings, weights: Float32Array): Meanings {
  const of = remembering((word: string) => {
    const meaning = meanings.of(word);
    return { ...meaning, isNegative: negationIn(weights, word, meaning.isNegative) > 0.5 };
  });
  return { ...meanings, of };
}

export interface NegationExample {
  words: readonly string[];
  /** Whether their translation has a negative word. */
  isNegated: boolean;
}

/** Stochastic gradient ascent with AdaGrad. */
export function learnNegation(
  examples: readonly NegationExample[],
  isNegative: (word: string) => boolean,
): Float32Array {
  const known = new Map<string, number[]>();
  const lines = examples.map(({ words, isNegated }) => {
    for (const word of words) if (!known.has(word)) known.set(word, cuesOf(word, isNegative(word)));
    return { cues: words.map((word) => known.get(word) ?? []), isNegated };
  });
  const [weights, squares] = [new Float32Array(BUCKETS), new Float32Array(BUCKETS).fill(FIRST_SQUARES)];
  const random = new Random(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { cues, isNegated } of random.shuffle(lines)) {
      const probabilities = cues.map((own) => probabilityOf(weights, own));
      const none = probabilities.reduce((product, one) => product * (1 - one), 1 - UNACCOUNTED);
      for (const [place, own] of cues.entries()) {
        const slope = probabilities[place] * (isNegated ? none / (1 - none) : -1);
        if (Math.abs(slope) < 1e-3) continue;
        for (const cue of own) {
          squares[cue] += slope * slope;
          weights[cue] += (STEP_SIZE * slope) / Math.sqrt(squares[cue]);
        }
      }
    }
  }
  return weights;
}
