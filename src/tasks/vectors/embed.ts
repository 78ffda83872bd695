/** Word vectors from one text. */
import { startThreads } from "../../compute/kernels.js";
import { checkValues } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { type RunOptions, threadsOf } from "../../core/run.js";
import { openParallel } from "../../corpus/parallel.js";
import { createTokenizer, describeRules, learnRules, type Tokenizer } from "../../text/tokenizer.js";
import type { Corpus } from "../../vectors/embed/corpus.js";
import { SKIP_GRAM_BOUNDS, type SkipGramSettings, settingsFor } from "../../vectors/embed/settings.js";
import { trainSkipGram } from "../../vectors/embed/skip-gram.js";
import { withCorpus } from "../../vectors/embed/spilled-corpus.js";
import { writeVectors } from "../../vectors/files.js";
import { WordVectors } from "../../vectors/word-vectors.js";
import type { SpellingOptions } from "./tokenized.js";
import { checkVectorOutput, type VectorOutput } from "./vector-files.js";

export interface EmbedOptions
  extends Partial<SkipGramSettings>,
    RunOptions,
    ReadOptions,
    SpellingOptions,
    VectorOutput {}

function tokenizerFor(lines: readonly string[], options: EmbedOptions): Tokenizer {
  const rules = learnRules(lines, options.spelling);
  const unusual = describeRules(rules);
  if (unusual) options.onNotice?.(`Spelling of the text: ${unusual}. To change this, give --spelling.`);
  return createTokenizer(rules);
}

function train(path: string, corpus: Corpus, tokenizer: Tokenizer | undefined, options: EmbedOptions): WordVectors {
  const settings = settingsFor(corpus, options);
  if (!corpus.counts.some((count) => count >= settings.minCount)) {
    const cause = corpus.words.length
      ? `no word occurs ${settings.minCount} times. Lower --min-count.`
      : "there are no words in this text.";
    throw new ElakaError(cause, { file: path });
  }
  return new WordVectors(trainSkipGram(corpus, settings, options), {
    tokenizer: tokenizer?.rules,
    subwords: settings.subwords,
  });
}

function* wordsOf(lines: readonly string[], tokenizer: Tokenizer): Generator<string[]> {
  for (const line of lines) yield tokenizer.words(line);
}

/** Trains skip-gram vectors on a text and writes them. A large text is read as a stream, and its first lines show its spelling. */
export async function embed(path: string, options: EmbedOptions): Promise<WordVectors> {
  checkValues(options, SKIP_GRAM_BOUNDS);
  checkVectorOutput(options, [path]);
  startThreads(threadsOf(options));
  const text = await openParallel(path, options);
  let tokenizer: Tokenizer | undefined;
  async function* wordLines(): AsyncGenerator<Iterable<string[]>> {
    for await (const lines of text.lines()) {
      tokenizer ??= tokenizerFor(lines, options);
      yield wordsOf(lines, tokenizer);
    }
  }
  const vectors = await withCorpus(wordLines(), (corpus) => train(path, corpus, tokenizer, options));
  writeVectors(options.out, vectors, options);
  return vectors;
}
