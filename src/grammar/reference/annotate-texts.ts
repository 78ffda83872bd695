/** Annotates the texts that can be: those that came with trees, and those in English. */
import { besideThread } from "../../compute/own-thread.js";
import { type RunOptions, threadsOf } from "../../core/run.js";
import type { Sentence } from "../../corpus/sentence.js";
import type { IndexedText } from "../../text/indexed.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import type { Annotation } from "./annotation.js";
import { annotateFromTrees } from "./trees.js";

export interface TokenisedText {
  lines: readonly string[];
  tokenizer: Tokenizer;
  text: IndexedText;
  sentences?: readonly Sentence[];
}

/** Common in any English, and rare or missing in its neighbours and in the creoles that come from it. */
const COMMON_WORDS = new Set("the and that with which they his you are have this from not".split(" "));
/** They are about a sixth of English. */
const ENGLISH_SHARE = 0.08;

export function isEnglish({ words, counts, tokens }: IndexedText): boolean {
  const common = words.reduce((sum, word, id) => sum + (COMMON_WORDS.has(word) ? counts[id] : 0), 0);
  return common > ENGLISH_SHARE * tokens.length;
}

/** A CoNLL-U file may hold words alone. */
function hasTrees({ sentences = [] }: TokenisedText): boolean {
  return sentences.some(({ words }) => words.some(({ tag }) => tag !== "_"));
}

export function canAnnotate(text: TokenisedText): boolean {
  return hasTrees(text) || isEnglish(text.text);
}

async function annotateInEnglish<Result>(
  texts: readonly TokenisedText[],
  options: RunOptions,
  meanwhile: () => Result,
): Promise<[Annotation[], Result]> {
  if (!texts.length) return [[], meanwhile()];
  const workerData = texts.map(({ lines, tokenizer: { rules } }) => ({ lines, rules }));
  if (threadsOf(options) > 1) return besideThread("english.worker.js", workerData, meanwhile, options.signal);
  const result = meanwhile();
  const { annotateEnglish } = await import("./english/english.js");
  options.signal?.throwIfAborted();
  return [workerData.map(({ lines, rules }) => annotateEnglish(lines, rules)), result];
}

/**
 * An annotation for each text that can have one, and the result of `meanwhile`. Given two threads or more, English is
 * tagged in a thread of its own while that runs.
 */
export async function annotateTexts<Result>(
  texts: readonly TokenisedText[],
  options: RunOptions,
  meanwhile: () => Result,
): Promise<[(Annotation | undefined)[], Result]> {
  const english = texts.filter((text) => !hasTrees(text) && isEnglish(text.text));
  const [tagged, result] = await annotateInEnglish(english, options, meanwhile);
  const annotations = texts.map((one) =>
    one.sentences && hasTrees(one)
      ? annotateFromTrees(one.lines, one.tokenizer, one.sentences, isEnglish(one.text))
      : tagged[english.indexOf(one)],
  );
  return [annotations, result];
}
