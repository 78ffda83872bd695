import { resolve } from "node:path";
import { checkSources, checkValues } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { report } from "../../core/run.js";
import { counted } from "../../core/wording.js";
import type { WriteOptions } from "../../core/write.js";
import { openParallel, type ParallelText } from "../../corpus/parallel.js";
import { textName } from "../../corpus/read-text.js";
import { placeOfLanguage } from "../../neural/languages/names.js";
import { requireRuntime } from "../../neural/runtime.js";
import { TRANSLATOR_BOUNDS } from "../../neural/settings.js";
import type { TrainingOptions } from "../../neural/train.js";
import { checkModelFolder, type TrainingReport, trainInFolder } from "../../neural/training-folder.js";
import { MOST_TOKENS, TrainingCorpus } from "../../neural/translator/corpus.js";
import { type TrainingLanguage, translationJob, ZERO_SHOT } from "../../neural/translator/objective.js";
import { describeWords } from "../../neural/translator/source-words.js";
import type { TransformerSettings } from "../../neural/translator/transformer.js";
import { conditionedOn, createTranslator, type Translator } from "../../neural/translator/translator.js";
import { createVocabulary, lookupIn } from "../../neural/translator/vocabulary.js";
import { WritingHabits } from "../../neural/translator/writing.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { createTokenizer, learnRules, type Tokenizer } from "../../text/tokenizer.js";
import { readVectors } from "../../vectors/files.js";
import type { VectorTable } from "../../vectors/table.js";
import type { TextWithVectors } from "../vectors/project.js";
import { languageVectors } from "./compare-languages.js";
import { checkLanguage, MOST_VECTORS, readSourceVectors } from "./source-vectors.js";

export interface TrainTranslatorOptions extends TrainingOptions, ReadOptions, WriteOptions {
  /** Texts in the languages to read. */
  source: readonly TextWithVectors[];
  /** Their translation into the language to write: one text for all, or one for each in order. All have the same vectors. */
  target: TextWithVectors | readonly TextWithVectors[];
  /** The model's folder. A run that was stopped goes on from the checkpoint there. */
  out: string;
  /** The size of the Transformer's states, a multiple of 4. Default: 192. */
  width?: number;
  /** Of the encoder, and of the decoder. Default: 2. */
  layers?: number;
  /** Target tokens in a batch. Default: 1024, and 4096 on a GPU. */
  batch?: number;
  /** The folder of a model from `trainLanguages` that has each source under its text's name, to condition on its vectors. */
  languages?: string;
}

/** A GPU takes little longer over a step of this size than over a small one. */
const GPU_BATCH_TOKENS = 4096;

function sizeOf({ width, layers }: TrainTranslatorOptions): Partial<TransformerSettings> {
  if (width && width % 4) {
    throw new ElakaError(`A width of ${width} cannot be shared by 4 heads. Give a multiple of 4.`);
  }
  return { ...(width && { width }), ...(layers && { encoderLayers: layers, decoderLayers: layers }) };
}

/** The target side of each source. */
function targetsOf({ source, target }: TrainTranslatorOptions): TextWithVectors[] {
  const targets = [target].flat();
  if (!targets.length || targets.some((one) => typeof one?.text !== "string" || typeof one.vectors !== "string")) {
    throw new ElakaError("target must be one { text, vectors }, or a list of them.");
  }
  if (targets.length > 1 && targets.length !== source.length) {
    const counts = `There are ${counted(source.length, "source")} and ${targets.length} targets.`;
    throw new ElakaError(`${counts} Give one --target for all the sources, or one for each, in their order.`);
  }
  const stray = targets.find(({ vectors }) => resolve(vectors) !== resolve(targets[0].vectors));
  if (stray) {
    throw new ElakaError(`a model writes one language, so each target needs the vectors ${targets[0].vectors}.`, {
      file: stray.text,
    });
  }
  return source.map((_, place) => targets[place] ?? targets[0]);
}

/** An untrained model that writes as the target texts do. */
async function untrainedFor(
  texts: Iterable<ParallelText>,
  target: TextWithVectors,
  options: TrainTranslatorOptions,
): Promise<Translator> {
  const size = sizeOf(options);
  const vectors = await readVectors(target.vectors, { ...options, limit: MOST_VECTORS });
  const habits = new WritingHabits();
  let tokenizer: Tokenizer | undefined;
  for (const text of texts) {
    for await (const lines of text.lines()) {
      tokenizer ??= createTokenizer(learnRules(lines));
      for (const line of lines) habits.observe(line, tokenizer.tokens(line));
    }
  }
  const forms = habits.forms();
  checkLanguage(
    vectors,
    { words: forms.map(({ word }) => word), counts: forms.map(({ count }) => count) },
    target,
    options,
  );
  const vocabulary = createVocabulary(forms, lookupIn(vectors), vectors.dimension);
  return createTranslator(vocabulary, { rules: tokenizer?.rules ?? learnRules([]), capitals: habits.capitals }, size);
}

/** The vectors of the model in `folder`, and the number that each source's language has among them. */
function languagesIn(folder: string, sources: readonly TextWithVectors[]): { table: VectorTable; numbers: number[] } {
  const table = languageVectors(folder);
  return { table, numbers: sources.map(({ text }) => placeOfLanguage(textName(text), table.words, folder) + 1) };
}

/** Trains a many-to-one translator over frozen word vectors, and keeps it in the folder `out`. */
export async function trainTranslator(options: TrainTranslatorOptions): Promise<TrainingReport> {
  const began = performance.now();
  checkSources(options.source);
  const targets = targetsOf(options);
  checkValues(options, TRANSLATOR_BOUNDS);
  checkOutsideParatext(options.out);
  checkModelFolder(options.out, options);
  await requireRuntime();
  const languages = options.languages ? languagesIn(options.languages, options.source) : undefined;
  const texts = new Map<string, ParallelText>();
  for (const { text } of targets) texts.set(text, texts.get(text) ?? (await openParallel(text, options)));
  const plain = await untrainedFor(texts.values(), targets[0], options);
  const translator = languages ? conditionedOn(plain, languages.table) : plain;
  const corpus = new TrainingCorpus(
    createTokenizer(translator.orthography.rules),
    translator.vocabulary.ids,
    targets.length,
  );
  try {
    const described: TrainingLanguage[] = [];
    for (const [language, source] of options.source.entries()) {
      report(options, "Reading", language / options.source.length, source.text);
      const vectors = await readSourceVectors(source.vectors, translator.vocabulary, options);
      const add = corpus.addLanguage(vectors.tokenizer);
      const paired = texts.get(targets[language].text)?.pairedWith(source.text) ?? [];
      for await (const pairs of paired) for (const pair of pairs) add(...pair);
      const { words, counts } = corpus.sources[language];
      checkLanguage(vectors, { words, counts }, source, options);
      described.push({
        words: describeWords(words, lookupIn(vectors), translator.vocabulary, options),
        number: languages?.numbers[language],
      });
    }
    options.onNotice?.(
      `Training on ${corpus.kept} pairs. ${corpus.leftOut} are left out, for more than ${MOST_TOKENS} tokens or very unequal sides.`,
    );
    const batchTokens = options.batch ?? (options.device === "gpu" ? GPU_BATCH_TOKENS : ZERO_SHOT.batchTokens);
    const job = translationJob(translator, corpus, described, { ...ZERO_SHOT, batchTokens });
    return await trainInFolder(options.out, job, options, began);
  } finally {
    corpus.spool.close();
  }
}
