/** `elaka align`: parallel files in; links, scores, a picture or a model out. */
import { resolve } from "node:path";
import type { AlignedLines, AlignedPair } from "../../align/aligned-lines.js";
import { drawGrid } from "../../align/grid.js";
import { formatLinks } from "../../align/pharaoh.js";
import { parsePriors } from "../../align/priors-file.js";
import { TRAINING_BOUNDS } from "../../align/settings.js";
import { startThreads } from "../../compute/kernels.js";
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { readLines } from "../../core/read.js";
import { threadsOf } from "../../core/run.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import { Aligner, type AlignerTrainingOptions, alignSentences } from "./aligner.js";
import {
  type Corpus,
  filesOfAids,
  filesOfTexts,
  readAids,
  readCorpus,
  type TrainingAids,
  tokenized,
} from "./corpora.js";
import type { ParallelFiles } from "./link-files.js";

/** Files to write. `-` stands for standard output, which is left to the caller. */
export interface AlignOutputs {
  /** The final links. */
  out?: string;
  /** Each direction's own links, source first. */
  forwardLinks?: string;
  reverseLinks?: string;
  /** Each line's negative log probability of a token. As in eflomal, these two replace files without `overwrite`. */
  forwardScores?: string;
  reverseScores?: string;
  /** An SVG picture of one pair. */
  grid?: string;
}

export interface AlignFilesOptions
  extends ParallelFiles,
    AlignOutputs,
    WriteOptions,
    TrainingAids,
    Omit<AlignerTrainingOptions, "priors" | "bridges" | "extra" | "wordlist"> {
  /** A priors file, as `makePriors` and eflomal-makepriors write. */
  priors?: string;
  /** Files with further translations of the same lines. */
  bridge?: string[];
  saveModel?: string;
  /** Aligns with this model instead of training one. */
  loadModel?: string;
  /** Writes the final links as JSON lines, with tokens, offsets, posteriors and scores. */
  json?: boolean;
  /** The line of `grid`, from 1. Default: 1. */
  line?: number;
}

export const OUTPUTS = ["out", "forwardLinks", "reverseLinks", "forwardScores", "reverseScores", "grid"] as const;

/** What a loaded model has settled. */
const TRAINING_ONLY = [
  "priors",
  "bridge",
  "extra",
  "wordlist",
  "saveModel",
  "tokenize",
  ...Object.keys(TRAINING_BOUNDS),
];

function jsonOf(pair: AlignedPair): string {
  return JSON.stringify(pair, (_, value) => (typeof value === "number" ? Math.round(1000 * value) / 1000 : value));
}

/** The text of one of the outputs. */
export function* formatOutput(
  aligned: AlignedLines,
  output: keyof AlignOutputs,
  options: Pick<AlignFilesOptions, "json" | "line">,
): Generator<string> {
  if (output === "grid") return yield drawGrid(aligned.pair((options.line ?? 1) - 1));
  const direction = output.startsWith("forward") ? "forward" : "reverse";
  for (let line = 0; line < aligned.length; line++) {
    if (output === "out") yield `${options.json ? jsonOf(aligned.pair(line)) : formatLinks(aligned.links(line))}\n`;
    else if (output.endsWith("Links")) yield `${formatLinks(aligned.links(line, direction))}\n`;
    else yield `${aligned.score(line, direction).toFixed(4)}\n`;
  }
}

function checkOptions(options: AlignFilesOptions): void {
  const { source, target, input, priors, bridge = [], loadModel, saveModel } = options;
  checkStrings("bridge", bridge);
  const inputs = [...filesOfTexts([source, target, ...bridge]), input, priors, loadModel, ...filesOfAids(options)];
  const outputs = [...OUTPUTS.map((output) => options[output]), saveModel].filter((path) => path !== undefined);
  outputs.forEach((file, index) => {
    const overwrite = options.overwrite || file === options.forwardScores || file === options.reverseScores;
    if (file !== "-" || file === saveModel) checkOutput(file, inputs, { overwrite });
    if (outputs.slice(0, index).some((earlier) => resolve(earlier) === resolve(file)) && file !== "/dev/null") {
      throw new ElakaError("this is named for two outputs. Give each its own file.", { file });
    }
  });
  const settled = loadModel && TRAINING_ONLY.find((name) => options[name as keyof AlignFilesOptions] !== undefined);
  if (settled) {
    const flag = settled.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    throw new ElakaError(`--${flag} belongs to training, and a loaded model keeps its own settings. Leave it out.`);
  }
}

async function trainOn({ source, target, bridges, isRaw }: Corpus, options: AlignFilesOptions): Promise<AlignedLines> {
  const tokenize = options.tokenize ?? isRaw;
  if (tokenize && !options.tokenize && !options.json) {
    options.onNotice?.("Positions count the tokens that Elaka finds in these texts. --json shows them.");
  }
  const { extra, wordlist } = await readAids(options);
  const priors = options.priors ? parsePriors(readLines(options.priors, options), options.priors) : undefined;
  const training = { ...options, tokenize, priors, bridges, wordlist, extra: tokenize ? extra : extra.map(tokenized) };
  if (!options.saveModel) return alignSentences(source, target, training);
  const { aligner, aligned } = Aligner.train(source, target, training);
  aligner.save(options.saveModel, options);
  return aligned;
}

/** Aligns parallel files, with a model that is trained on them or loaded, and writes the outputs that are named. */
export async function alignFiles(options: AlignFilesOptions): Promise<AlignedLines> {
  checkOptions(options);
  startThreads(threadsOf(options));
  const corpus = await readCorpus(options, options.bridge);
  const { file, source, target } = corpus;
  if (options.grid && (options.line ?? 1) > source.length) {
    throw new ElakaError(`this has ${source.length} lines, so line ${options.line ?? 1} cannot be drawn.`, { file });
  }

  const aligned = options.loadModel
    ? Aligner.load(options.loadModel).alignLines(source, target, options)
    : await trainOn(corpus, options);
  aligned.labels = corpus.labels;
  for (const output of OUTPUTS) {
    const path = options[output];
    if (path && path !== "-") writeAtomically(path, formatOutput(aligned, output, options));
  }
  return aligned;
}
