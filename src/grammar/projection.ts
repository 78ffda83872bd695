/** Carries a reference's word classes and features to the text, through the links (Yarowsky and Ngai 2001). */
import type { Alignment } from "../align/alignment.js";
import { CATEGORIES, isContentClass, VALUES, valueId, WORD_CLASSES } from "../lexicon/categories.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import type { Annotation } from "./reference/annotation.js";

export interface AnnotatedReference {
  text: IndexedText;
  /** From the text under study to this reference, between word tokens. */
  alignment: Alignment;
  annotation: Annotation;
  /** How much it counts beside the other annotated references. */
  weight: number;
}

/** As much of a reference as decides which links carry. */
export interface LinkedReference extends Pick<AnnotatedReference, "text" | "alignment"> {
  annotation: Pick<Annotation, "classOf">;
}

/** Counts of tokens, each weighted by how sure its links are. */
export interface ProjectedTags {
  /** [words, classes] in the order of `WORD_CLASSES`. */
  classes: Float32Array;
  /** [words, values] in the order of `VALUES`. */
  sums: Float32Array;
  /** [words, categories] The sum over each category's values: the tokens in which the reference settles it. */
  totals: Float32Array;
}

/** The claim of a function word beside a content word's, so that `alisema` is a verb though "he" is linked to it too. */
const FUNCTION_CLAIM = 0.1;
const CLAIMS = WORD_CLASSES.map((wordClass) => (isContentClass(wordClass) ? 1 : FUNCTION_CLAIM));

/**
 * Calls `carry` for each link, with its token of the text, its token of the reference, and the share of the former's
 * grammar that the link carries. A token's shares sum to at most 1.
 */
export function forEachCarrier(
  text: IndexedText,
  { text: reference, alignment, annotation }: LinkedReference,
  carry: (token: number, referenceToken: number, share: number) => void,
): void {
  const { starts, source, target, posterior } = alignment;
  for (let line = 0; line < lineCount(text); line++) {
    const offset = reference.starts[line];
    const claimOf = (link: number): number => posterior[link] * CLAIMS[annotation.classOf[offset + target[link]]];
    for (let first = starts[line], end = first; first < starts[line + 1]; first = end) {
      let [linked, claimed] = [0, 0];
      for (; end < starts[line + 1] && source[end] === source[first]; end++) {
        linked += posterior[end];
        claimed += claimOf(end);
      }
      for (let link = first; link < end && claimed > 0; link++) {
        carry(text.starts[line] + source[link], offset + target[link], (Math.min(1, linked) * claimOf(link)) / claimed);
      }
    }
  }
}

/** For each token of the text, the token of a reference whose grammar it most likely has. */
export interface Counterparts {
  /** [tokens] -1 where it has no link. */
  tokens: Int32Array;
  /** [tokens] How likely. */
  shares: Float32Array;
}

export function counterpartsIn(text: IndexedText, reference: LinkedReference): Counterparts {
  const tokens = new Int32Array(text.tokens.length).fill(-1);
  const shares = new Float32Array(text.tokens.length);
  forEachCarrier(text, reference, (token, referenceToken, share) => {
    if (share <= shares[token]) return;
    tokens[token] = referenceToken;
    shares[token] = share;
  });
  return { tokens, shares };
}

/** Sums by word. `wordCount` may exceed the text's words, to leave empty rows for words that are known from elsewhere. */
export function projectTags(
  text: IndexedText,
  references: readonly AnnotatedReference[],
  wordCount = text.words.length,
): ProjectedTags {
  const classes = new Float32Array(wordCount * WORD_CLASSES.length);
  const sums = new Float32Array(wordCount * VALUES.length);
  const totals = new Float32Array(wordCount * CATEGORIES.length);
  const allWeights = references.reduce((sum, { weight }) => sum + weight, 0);
  for (const reference of references) {
    const { classOf, phraseOf, bundles } = reference.annotation;
    const valuesOf = bundles.map((bundle) =>
      Object.entries(bundle)
        .map(([name, value]) => valueId(name, value))
        .filter((id) => id >= 0),
    );
    forEachCarrier(text, reference, (token, referenceToken, share) => {
      const word = text.tokens[token];
      const amount = (share * reference.weight) / allWeights;
      classes[word * WORD_CLASSES.length + classOf[referenceToken]] += amount;
      for (const value of valuesOf[phraseOf[referenceToken]]) {
        sums[word * VALUES.length + value] += amount;
        totals[word * CATEGORIES.length + VALUES[value].category] += amount;
      }
    });
  }
  return { classes, sums, totals };
}
