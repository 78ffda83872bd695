/** Word vectors from running text: skip-gram with negative sampling, with or without character n-grams. */
import { allocate, type KernelRecord, onHeap, recordList, withHeap } from "../../compute/heap.js";
import { loadKernels } from "../../compute/kernels.js";
import { zeros } from "../../compute/matrix.js";
import { Random } from "../../core/random.js";
import { type RunOptions, report, seedOf, threadsOf } from "../../core/run.js";
import type { VectorTable } from "../table.js";
import { type Corpus, LINE_END, tokenCount } from "./corpus.js";
import { wholeWords, wordsAndNgrams } from "./parts.js";
import { keepThresholds, noiseTable } from "./sampling.js";
import type { SkipGramSettings } from "./settings.js";
import { RECENT_NOISE } from "./shape.js";

const kernels = loadKernels<{
  train(
    task: number,
    thread: number,
    model: Uint32Array,
    tokens: Int32Array,
    pieces: Int32Array,
    tasks: number,
    firstRate: number,
    lastRate: number,
    seed: number,
  ): void;
  randomize(model: Uint32Array, numbers: Float32Array, count: number, range: number, seed: number): void;
  finish(model: Uint32Array): void;
}>("skipgram");

/** fastText's. Twice word2vec's, which is too slow for a small text. It falls evenly to zero. */
const FIRST_RATE = 0.05;
/** A longer line is cut into pieces, as word2vec cuts it. */
const LONGEST_PIECE = 1000;
/** Progress is reported after this many lines. */
const PIECES_PER_CALL = 8192;

interface Model {
  /** The kernel's `Model`. */
  fields: Uint32Array;
  /** [words, stride] */
  outputs: Float32Array;
  stride: number;
}

function allocateScratch(stride: number, { window, negative }: SkipGramSettings): KernelRecord {
  const rows = 2 * Math.min(window, LONGEST_PIECE) * (1 + negative) + 4;
  return kernels.record("Scratch", {
    random: 0,
    hidden: allocate(Float32Array, stride),
    gradient: allocate(Float32Array, stride),
    rows: allocate(Uint32Array, rows),
    labels: allocate(Float32Array, rows),
    weights: allocate(Float32Array, rows),
    kept: allocate(Int32Array, LONGEST_PIECE),
    recent: allocate(Uint32Array, RECENT_NOISE),
    drawn: 0,
  });
}

function allocateModel(words: string[], counts: number[], settings: SkipGramSettings, options: RunOptions): Model {
  const stride = 4 * Math.ceil(settings.dim / 4);
  const parts = settings.subwords ? wordsAndNgrams(words) : wholeWords(words.length);
  const inputs = allocate(Float32Array, parts.count * stride);
  const outputs = allocate(Float32Array, words.length * stride);
  const fields = kernels.record("Model", {
    rowBytes: 4 * stride,
    wordCount: words.length,
    window: settings.window,
    negative: settings.negative,
    outputs,
    partStarts: onHeap(parts.weights.starts),
    partRows: onHeap(Uint32Array.from(parts.weights.columns, (part) => inputs.byteOffset + 4 * stride * part)),
    partWeights: onHeap(parts.weights.values),
    keepBelow: onHeap(keepThresholds(counts, settings.sample)),
    noise: onHeap(noiseTable(counts)),
    scratches: recordList(Array.from({ length: threadsOf(options) }, () => allocateScratch(stride, settings))),
  });
  kernels.call.randomize(fields, inputs, words.length * stride, 1 / settings.dim, seedOf(options));
  // The padding of each row starts at zero, and so stays there.
  for (let row = 0; row < words.length; row++) inputs.fill(0, row * stride + settings.dim, (row + 1) * stride);
  return { fields, outputs, stride };
}

/** The start and end of each line of a batch, in random order, so that the last book does not have the last word. */
function shuffledPieces(batch: Int32Array, random: Random): Int32Array {
  const pieces: [number, number][] = [];
  for (let start = 0, end = 0; end < batch.length; end++) {
    if (batch[end] !== LINE_END && end - start < LONGEST_PIECE) continue;
    pieces.push([start, end]);
    start = batch[end] === LINE_END ? end + 1 : end;
  }
  const bounds = new Int32Array(2 * pieces.length);
  for (const [index, piece] of random.shuffle(pieces).entries()) bounds.set(piece, 2 * index);
  return bounds;
}

function runEpochs(
  model: Model,
  corpus: Corpus,
  rowOf: Int32Array,
  settings: SkipGramSettings,
  options: RunOptions,
): void {
  const random = new Random(seedOf(options));
  const total = settings.epochs * tokenCount(corpus);
  let done = 0;
  const trainOn = (batch: Int32Array): void => {
    const tokens = allocate(Int32Array, batch.length);
    let wordTokens = 0;
    for (let at = 0; at < batch.length; at++) {
      tokens[at] = batch[at] === LINE_END ? LINE_END : rowOf[batch[at]];
      if (batch[at] !== LINE_END) wordTokens++;
    }
    const pieces = onHeap(shuffledPieces(batch, random));
    for (let first = 0; first < pieces.length; first += 2 * PIECES_PER_CALL) {
      const some = pieces.subarray(first, first + 2 * PIECES_PER_CALL);
      const rate = FIRST_RATE * (1 - done / total);
      report(options, "Training vectors", done / total);
      done += (wordTokens * some.length) / pieces.length;
      const tasks = some.length / 2;
      kernels
        .spread(tasks, threadsOf(options))
        .train(model.fields, tokens, some, tasks, rate, FIRST_RATE * (1 - done / total), random.uint32());
    }
  };
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const batch of corpus.batches()) withHeap(() => trainOn(batch));
  }
}

/** A vector for each word that occurs `minCount` times, commonest first. One thread gives the same result every time. */
export function trainSkipGram(corpus: Corpus, settings: SkipGramSettings, options: RunOptions = {}): VectorTable {
  const ids = [...corpus.words.keys()].filter((id) => corpus.counts[id] >= settings.minCount);
  ids.sort((a, b) => corpus.counts[b] - corpus.counts[a]);
  const words = ids.map((id) => corpus.words[id]);
  const rowOf = new Int32Array(corpus.words.length).fill(-1);
  for (const [row, id] of ids.entries()) rowOf[id] = row;
  return withHeap(() => {
    const model = allocateModel(
      words,
      ids.map((id) => corpus.counts[id]),
      settings,
      options,
    );
    runEpochs(model, corpus, rowOf, settings, options);
    kernels.call.finish(model.fields);
    const matrix = zeros(words.length, settings.dim);
    for (let row = 0; row < words.length; row++) {
      matrix.data.set(
        model.outputs.subarray(row * model.stride, row * model.stride + settings.dim),
        row * settings.dim,
      );
    }
    return { words, matrix };
  });
}
