/** Tells an English text, and starts its tagger without loading it into this thread. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { distPath } from "../../../core/dist.js";
import type { IndexedText } from "../../../text/indexed.js";
import type { TokenizerRules } from "../../../text/tokenizer.js";
import type { Annotation } from "../annotation.js";

/** Common in any English, and rare or missing in its neighbours and in the creoles that come from it. */
const COMMON_WORDS = new Set("the and of that with which they his you was are have this from not".split(" "));
/** They are about a fifth of English. */
const ENGLISH_SHARE = 0.1;

export function isEnglish({ words, counts, tokens }: IndexedText): boolean {
  const common = words.reduce((sum, word, id) => sum + (COMMON_WORDS.has(word) ? counts[id] : 0), 0);
  return common > ENGLISH_SHARE * tokens.length;
}

/**
 * `annotateEnglish` in a thread of its own, which works while the caller aligns.
 * Aborting `signal` ends the thread, so a build that fails need not wait for it.
 */
export async function annotateEnglishInThread(
  lines: readonly string[],
  rules: TokenizerRules,
  signal?: AbortSignal,
): Promise<Annotation> {
  const worker = new Worker(distPath("english.worker.js"), { workerData: { lines, rules }, execArgv: [] });
  try {
    const [annotation] = await once(worker, "message", { signal });
    return annotation;
  } finally {
    await worker.terminate();
  }
}
