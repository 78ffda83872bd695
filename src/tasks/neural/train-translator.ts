import { checkValues, whole } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { type RunOptions, report } from "../../core/run.js";
import type { WriteOptions } from "../../core/write.js";
import { openParallel, type ParallelText } from "../../corpus/parallel.js";
import type { TextOptions } from "../../corpus/read-text.js";
import { requireRuntime } from "../../neural/runtime.js";
import type { TrainingOptions } from "../../neural/train.js";
import { checkModelFolder, type TrainingReport, trainInFolder } from "../../neural/training-folder.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { createTokenizer, learnRules, type Tokenizer } from "../../text/tokenizer.js";
import { MOST_TOKENS, TrainingCorpus } from "../../translate/corpus.js";
import { translationObjective, ZERO_SHOT } from "../../translate/objective.js";
import { describeWords, type SourceWords } from "../../translate/source-words.js";
import type { TransformerSettings } from "../../translate/transformer.js";
import { createTranslator, type Translator, toStored } from "../../translate/translator.js";
import { createVocabulary, hasLetter, lookupIn } from "../../translate/vocabulary.js";
import { WritingHabits } from "../../translate/writing.js";
import { checkCoverage } from "../../vectors/coverage.js";
import { readVectors } from "../../vectors/files.js";
import type { Vocabulary } from "../../vectors/table.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import type { TextWithVectors } from "../vectors/project.js";

export interface TrainTranslatorOptions extends TrainingOptions, TextOptions, WriteOptions {
  /** Translations of the target text. */
  source: readonly TextWithVectors[];
  target: TextWithVectors;
  /** The model's folder. A run that was stopped goes on from the checkpoint there. */
  out: string;
  /** The size of the Transformer's states, a multiple of 4. Default: 192. */
  width?: number;
  /** Of the encoder, and of the decoder. Default: 2. */
  layers?: number;
  /** Target tokens in a batch. Default: 1024, and 4096 on a GPU. */
  batch?: number;
}

/** Published vectors run to millions of rows, of which these hold nearly every word that a text uses. */
const MOST_VECTORS = 400_000;
/** A GPU takes little longer over a step of this size than over a small one. */
const GPU_BATCH_TOKENS = 4096;

/** Reads a source language's vectors, and refuses those that cannot be in the model's space. */
export async function readSourceVectors(
  path: string,
  { settings }: Translator,
  options: RunOptions,
): Promise<WordVectors> {
  const vectors = await readVectors(path, { ...options, limit: MOST_VECTORS });
  if (vectors.dimension === settings.dim) return vectors;
  throw new ElakaError(
    `these vectors have ${vectors.dimension} dimensions, and the target language's have ${settings.dim}. ` +
      "Put them in the target's space with `elaka project` or `elaka map`.",
    { file: path },
  );
}

function sizeOf({ width, layers }: TrainTranslatorOptions): Partial<TransformerSettings> {
  if (width && width % 4)
    throw new ElakaError(`A width of ${width} cannot be shared by 4 heads. Give a multiple of 4.`);
  return { ...(width && { width }), ...(layers && { encoderLayers: layers, decoderLayers: layers }) };
}

/** An untrained model that writes as the target text does. */
async function untrainedFor(target: ParallelText, options: TrainTranslatorOptions): Promise<Translator> {
  const size = sizeOf(options);
  const vectors = await readVectors(options.target.vectors, { ...options, limit: MOST_VECTORS });
  const habits = new WritingHabits();
  let tokenizer: Tokenizer | undefined;
  for await (const lines of target.lines()) {
    tokenizer ??= createTokenizer(learnRules(lines));
    for (const line of lines) habits.observe(line, tokenizer.tokens(line));
  }
  const forms = habits.forms();
  checkLanguage(
    vectors,
    { words: forms.map(({ word }) => word), counts: forms.map(({ count }) => count) },
    options.target,
    options,
  );
  const vocabulary = createVocabulary(forms, lookupIn(vectors), vectors.dimension);
  return createTranslator(vocabulary, { rules: tokenizer?.rules ?? learnRules([]), capitals: habits.capitals }, size);
}

/** Checks that the vectors are of the text's language. Punctuation and numbers need none. */
function checkLanguage(
  vectors: WordVectors,
  { words, counts }: Vocabulary,
  names: TextWithVectors,
  options: RunOptions,
): void {
  checkCoverage(
    vectors,
    { words, counts: words.map((word, id) => (hasLetter(word) ? counts[id] : 0)) },
    names,
    options,
  );
}

/** Trains a many-to-one translator over frozen word vectors, and keeps it in the folder `out`. */
export async function trainTranslator(options: TrainTranslatorOptions): Promise<TrainingReport> {
  const began = performance.now();
  checkValues(options, { width: whole(4, 2048), layers: whole(1, 12), batch: whole(64, 65_536) });
  checkOutsideParatext(options.out);
  checkModelFolder(options.out, options);
  await requireRuntime();
  const target = await openParallel(options.target.text, options);
  const translator = await untrainedFor(target, options);
  const corpus = new TrainingCorpus(createTokenizer(translator.orthography.rules), translator.vocabulary.ids);
  try {
    const described: SourceWords[] = [];
    for (const [language, source] of options.source.entries()) {
      report(options, "Reading", language / options.source.length, source.text);
      const vectors = await readSourceVectors(source.vectors, translator, options);
      const add = corpus.addLanguage(vectors.tokenizer);
      for await (const pairs of target.pairedWith(source.text)) for (const pair of pairs) add(...pair);
      const { words, counts } = corpus.sources[language];
      checkLanguage(vectors, { words, counts }, source, options);
      described.push(describeWords(words, lookupIn(vectors), translator.vocabulary, options));
    }
    options.onNotice?.(
      `Training on ${corpus.kept} pairs. ${corpus.leftOut} are left out, for more than ${MOST_TOKENS} tokens or very unequal sides.`,
    );
    const batchTokens = options.batch ?? (options.device === "gpu" ? GPU_BATCH_TOKENS : ZERO_SHOT.batchTokens);
    const objective = translationObjective(translator, corpus, described, { ...ZERO_SHOT, batchTokens });
    const job = {
      kind: "translator",
      objective,
      weights: translator.weights,
      model: toStored(translator),
      began,
    } as const;
    return await trainInFolder(options.out, job, options);
  } finally {
    corpus.spool.close();
  }
}
