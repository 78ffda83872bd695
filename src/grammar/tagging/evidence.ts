/** What word classes and features are learned from. */
import { Random } from "../../core/random.js";
import type { IndexedText } from "../../text/indexed.js";
import type { ProjectedTags } from "../projection.js";
import { type Cues, spellingCues } from "./cues.js";

export interface TaggingInput {
  /** Those of `text`, then any that are known only from elsewhere. */
  words: readonly string[];
  text: IndexedText;
  /** The same lines with their punctuation, which shows where phrases begin and end. */
  punctuated: IndexedText;
  /** With a row for each of `words`. */
  projected: ProjectedTags;
  /** [words] 1 for a word that is written as a name, else 0. */
  names?: ArrayLike<number>;
  seed?: number;
}

export interface TaggingEvidence extends TaggingInput {
  cues: Cues;
  /** The words of the text, in random order. */
  shuffled: Int32Array;
}

export function taggingEvidence(input: TaggingInput): TaggingEvidence {
  const shuffled = new Random(input.seed ?? 1).shuffle(Int32Array.from(input.text.words.keys()));
  return { ...input, cues: spellingCues(input.words), shuffled };
}
