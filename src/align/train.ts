/**
 * Training. The lexical table starts from co-occurrence. Each pass then aligns every line, in both directions at
 * once, under the counts of the pass before: first with IBM 1, then with jumps, then with fertility.
 */
import { allocate } from "../compute/heap.js";
import { ElakaError } from "../core/errors.js";
import { type RunOptions, report, seedOf, threadsOf } from "../core/run.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import { clearCounts, estimate, estimateWithoutLinks } from "./estimate.js";
import { lettersOfWords } from "./letters.js";
import type { AlignmentModel, KeyedWords, Language, Pass } from "./model.js";
import { indexPriors, type Priors } from "./priors.js";
import type { ModelSettings } from "./settings.js";
import { BUCKET_WORDS, ENDINGS, FERTILITIES, FERTILITY, HMM, IBM1, JUMPS, KINDS, LIKENESSES, STEPS } from "./shape.js";
import { type Stems, stemsOfLetters } from "./stems.js";
import { transliterate } from "./transliteration.js";
import { createVocabulary } from "./vocabulary.js";
import { isAlignable, Workspace, type WorkspaceSide } from "./workspace.js";

export interface TrainingOptions extends ModelSettings, RunOptions {
  priors?: Priors;
  /** The result of `stemsOf(source.words)`, if it is at hand. */
  sourceStems?: Stems;
  targetStems?: Stems;
}

/** Passes of each stage, by the most tokens that both sides have together. A longer text teaches more in each pass. */
const PASSES = [
  { tokens: 3_000_000, [IBM1]: 1, [HMM]: 1, [FERTILITY]: 3 },
  { tokens: Infinity, [IBM1]: 1, [HMM]: 1, [FERTILITY]: 2 },
];
/** Counts average over many lines, so they need few Gibbs sweeps. The last pass gives each link its own posterior. */
const SWEEPS = 4;
const LAST_SWEEPS = 8;
/** Nearly as much as for the same link: of two words that translate one, the other direction can choose only one. */
const NEAR_AGREEMENT = 1.8;
const NULL_PRIOR = 0.2;
/** A key's buckets grow with this power of its occurrences, about as the number of its translations does. */
const BUCKET_GROWTH = 0.7;
const BUCKETS_PER_KEY = 1.2;
/** The kernel finds a bucket with a 16-bit hash. */
const MOST_BUCKETS = 65535;

function schedule(tokenCount: number, options: TrainingOptions): Pass[] {
  const usual = PASSES[PASSES.findIndex(({ tokens }) => tokenCount <= tokens)];
  const { model = FERTILITY, scoreModel, length = 1, nSamplers = 1, nullPrior = NULL_PRIOR } = options;
  const given = { [IBM1]: options.ibm1Iters, [HMM]: options.hmmIters, [FERTILITY]: options.fertIters };
  const stages = ([IBM1, HMM, FERTILITY] as const)
    .slice(0, model)
    .flatMap((stage) => Array<number>(given[stage] ?? Math.ceil(length * usual[stage])).fill(stage));
  if (!stages.length) throw new ElakaError("every number of iterations is 0. Ask for at least one.");
  return stages.map((stage, index) => ({
    stage,
    scoreStage: scoreModel || model,
    chains: nSamplers,
    sweeps: index === stages.length - 1 ? LAST_SWEEPS : SWEEPS,
    nullPrior,
    nearAgreement: NEAR_AGREEMENT,
    seed: (Math.imul(seedOf(options), 1009) + index) >>> 0,
  }));
}

/** `counts` holds what the priors add, and gains the words of the lines that can be aligned. */
function countWords(text: IndexedText, other: IndexedText, counts: Float32Array): Float32Array {
  const inText = text.counts.slice();
  for (let line = 0; line < lineCount(text); line++) {
    if (isAlignable(text, other, line)) continue;
    for (let at = text.starts[line]; at < text.starts[line + 1]; at++) inText[text.tokens[at]]--;
  }
  return counts.map((count, word) => count + inText[word]);
}

function emptyLanguage(vocabulary: KeyedWords): Language {
  const floats = (length: number): Float32Array => allocate(Float32Array, length);
  const [keys, classes] = [vocabulary.occurrences.length, vocabulary.classKinds.length];
  return {
    vocabulary,
    habits: {
      linked: floats(keys),
      unlinked: floats(keys),
      unlinkedRates: floats(KINDS),
      jumps: floats(classes * JUMPS),
      steps: floats(classes * STEPS),
      fertilities: floats(classes * FERTILITIES),
    },
    transliteration: [],
  };
}

function emptyModel(source: KeyedWords, target: KeyedWords, pass: Pass): AlignmentModel {
  const rows = allocate(Int32Array, source.occurrences.length + 1);
  source.occurrences.forEach((count, key) => {
    rows[key + 1] = rows[key] + Math.min(MOST_BUCKETS, Math.ceil(BUCKETS_PER_KEY * count ** BUCKET_GROWTH));
  });
  return {
    source: emptyLanguage(source),
    target: emptyLanguage(target),
    rows,
    table: allocate(Int32Array, rows[rows.length - 1] * BUCKET_WORDS),
    kindRatios: allocate(Float32Array, KINDS * KINDS),
    endingRatios: allocate(Float32Array, ENDINGS * ENDINGS),
    likenessRatios: allocate(Float32Array, 2 * LIKENESSES),
    pass,
  };
}

function sideOf(
  text: IndexedText,
  other: IndexedText,
  priorCounts: Float32Array,
  stems?: Stems,
): WorkspaceSide & { traits: KeyedWords } {
  const letters = lettersOfWords(text.words);
  return {
    text,
    letters,
    traits: createVocabulary(text, letters, countWords(text, other, priorCounts), stems ?? stemsOfLetters(letters)),
  };
}

/**
 * Trains on two texts of as many lines. The model and the links are left on the heap, so call this inside `withHeap`.
 * The model learns from the last pass only if the caller keeps it.
 */
export function train(
  sourceText: IndexedText,
  targetText: IndexedText,
  options: TrainingOptions,
  keepsModel: boolean,
): { model: AlignmentModel; workspace: Workspace } {
  const passes = schedule(sourceText.tokens.length + targetText.tokens.length, options);
  report(options, "Aligning", 0);
  const priors = indexPriors(options.priors, sourceText, targetText);
  const source = sideOf(sourceText, targetText, priors.source.counts, options.sourceStems);
  const target = sideOf(targetText, sourceText, priors.target.counts, options.targetStems);
  const model = emptyModel(source.traits, target.traits, passes[passes.length - 1]);
  const workspace = new Workspace(model, source, target, threadsOf(options));
  estimateWithoutLinks(model, priors);
  workspace.seedTable();
  workspace.countPriors(priors);
  transliterate(model, source.letters, target.letters);
  workspace.spell();

  for (const [index, pass] of passes.entries()) {
    workspace.alignLines(pass, pass === model.pass);
    if (pass !== model.pass || keepsModel) {
      clearCounts(model);
      workspace.countLinks();
      workspace.countPriors(priors);
      estimate(model, priors);
    }
    report(options, "Aligning", (index + 1) / passes.length);
  }
  return { model, workspace };
}
