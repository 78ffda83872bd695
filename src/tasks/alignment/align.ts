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
import { checkSameLength, type ParallelFiles, type ParallelLines, readParallel } from "./link-files.js";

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
    Omit<AlignerTrainingOptions, "priors" | "bridges"> {
  /** A priors file, as `makePriors` and eflomal-makepriors write. */
  priors?: string;
  /** Files with further translations of the same lines. */
  bridge?: string[];
  saveModel?: string;
  /** Aligns with this model instead of training one. */
  loadModel?: string;
  /** Writes the final links as JSON lines, with tokens, posteriors and scores. */
  json?: boolean;
  /** The line of `grid`, from 1. Default: 1. */
  line?: number;
}

export const OUTPUTS = ["out", "forwardLinks", "reverseLinks", "forwardScores", "reverseScores", "grid"] as const;

/** What a loaded model has settled. */
const TRAINING_ONLY = ["priors", "bridge", "saveModel", "tokenize", ...Object.keys(TRAINING_BOUNDS)];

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
  const inputs = [source, target, input, priors, loadModel, ...bridge];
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

function trainOn({ file, source, target }: ParallelLines, options: AlignFilesOptions): AlignedLines {
  const bridges = options.bridge?.map((bridge) => {
    const lines = readLines(bridge, options);
    checkSameLength({ file, length: source.length }, { file: bridge, length: lines.length });
    return lines;
  });
  const priors = options.priors ? parsePriors(readLines(options.priors, options), options.priors) : undefined;
  if (!options.saveModel) return alignSentences(source, target, { ...options, priors, bridges });
  const { aligner, aligned } = Aligner.train(source, target, { ...options, priors, bridges });
  aligner.save(options.saveModel, options);
  return aligned;
}

/** Aligns parallel files, with a model that is trained on them or loaded, and writes the outputs that are named. */
export async function alignFiles(options: AlignFilesOptions): Promise<AlignedLines> {
  checkOptions(options);
  startThreads(threadsOf(options));
  const { file, source, target } = readParallel(options);
  if (options.grid && (options.line ?? 1) > source.length) {
    throw new ElakaError(`this has ${source.length} lines, so line ${options.line ?? 1} cannot be drawn.`, { file });
  }

  const aligned = options.loadModel
    ? Aligner.load(options.loadModel).alignLines(source, target, options)
    : trainOn({ file, source, target }, options);
  for (const output of OUTPUTS) {
    const path = options[output];
    if (path && path !== "-") writeAtomically(path, formatOutput(aligned, output, options));
  }
  return aligned;
}
