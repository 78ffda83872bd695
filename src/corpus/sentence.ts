/** A sentence with its dependency tree, in the terms of Universal Dependencies. */

/** A word or punctuation mark: "cannot" is two. */
export interface TreeWord {
  /** Its place in the text, in UTF-16 units. The words of a contraction may share one place. */
  start: number;
  end: number;
  /** Empty if it is not known. */
  lemma: string;
  tag: string;
  features: Record<string, string>;
  /** The index of its head among the words, or -1. */
  head: number;
  relation: string;
}

export interface Sentence {
  text: string;
  words: TreeWord[];
}

/** Features as CoNLL-U writes them: `Number=Plur|Person=1`, or `_` for none. */
export function parseFeatures(written: string): Record<string, string> {
  const pairs = written.split("|").map((pair) => pair.split("="));
  return Object.fromEntries(pairs.filter((pair) => pair.length === 2));
}
