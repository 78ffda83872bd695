/** The aligner for programs: lines of text in, links out, with a model that can be kept. */
import { AlignedLines, type AlignedPair } from "../align/aligned-lines.js";
import { modelAligner, trainModel } from "../align/aligner.js";
import { type Alignment, type Directions, LONGEST_SENTENCE } from "../align/alignment.js";
import { formatAligner, parseAligner, type SavedAligner } from "../align/model-file.js";
import { normalizePriors, type Priors } from "../align/priors.js";
import { indexSentences, normalizer, type Reading, splitter } from "../align/sentences.js";
import type { ModelSettings } from "../align/train.js";
import { ElakaError } from "../core/errors.js";
import { readBytes } from "../core/read.js";
import type { RunOptions } from "../core/run.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../core/write.js";
import { type IndexedText, lineCount, lineOf } from "../text/indexed.js";
import { describeRules, learnRules } from "../text/tokenizer.js";

export interface AligningOptions extends RunOptions {
  /** Links words with no counterpart, such as "of" and "will", to what their heads are linked to. Default: true. */
  attach?: boolean;
}

export interface AlignerTrainingOptions extends AligningOptions, ModelSettings {
  /** The lines are raw text. Otherwise white space separates their tokens. */
  tokenize?: boolean;
  /** Keep only this many letters from the start, or the end, of each word. */
  sourcePrefix?: number;
  sourceSuffix?: number;
  targetPrefix?: number;
  targetSuffix?: number;
  priors?: Priors;
  /** Further translations of the same lines, raw or tokenised, which vote on each link. Missing lines are empty. */
  bridges?: (readonly string[])[];
}

type Lines = readonly string[];

/** How many of the lines that are left out a notice names. */
const LINES_NAMED = 10;

function checkLineCounts(source: Lines, others: Lines[]): void {
  const other = others.find((lines) => lines.length !== source.length);
  if (other)
    throw new ElakaError(
      `the source has ${source.length} lines and a translation has ${other.length}. Give each the same lines.`,
    );
}

function reportLongLines(texts: IndexedText[], { onNotice }: RunOptions): void {
  const long: number[] = [];
  for (let line = 0; line < lineCount(texts[0]); line++) {
    if (texts.some((text) => lineOf(text, line).length > LONGEST_SENTENCE)) long.push(line + 1);
  }
  if (!long.length) return;
  const named =
    long.slice(0, LINES_NAMED).join(", ") + (long.length > LINES_NAMED ? ` and ${long.length - LINES_NAMED} more` : "");
  onNotice?.(
    `No links for line${long.length > 1 ? "s" : ""} ${named}: a side has more than ${LONGEST_SENTENCE} tokens, which is the limit. Split such lines into sentences.`,
  );
}

function learnReading(lines: Lines, name: string, options: AlignerTrainingOptions): Reading {
  if (!options.tokenize) return {};
  const tokenizer = learnRules(lines.map((line) => line.normalize()));
  const description = describeRules(tokenizer);
  if (description) options.onNotice?.(`Spelling of the ${name}: ${description}.`);
  return { tokenizer };
}

/** A trained model. One that is loaded aligns exactly as the one that was saved. */
export class Aligner {
  private apply: ReturnType<typeof modelAligner> | undefined;

  private constructor(private readonly saved: SavedAligner) {}

  /** Learns from parallel lines, and aligns them. */
  static train(
    source: Lines,
    target: Lines,
    options: AlignerTrainingOptions = {},
  ): { aligner: Aligner; aligned: AlignedLines } {
    const { bridges = [], attach = true } = options;
    checkLineCounts(source, [target, ...bridges]);
    const readings = {
      source: {
        ...learnReading(source, "source", options),
        prefix: options.sourcePrefix,
        suffix: options.sourceSuffix,
      },
      target: {
        ...learnReading(target, "target", options),
        prefix: options.targetPrefix,
        suffix: options.targetSuffix,
      },
    };
    const texts = [indexSentences(source, readings.source), indexSentences(target, readings.target)];
    reportLongLines(texts, options);
    const { model, alignment } = trainModel(texts[0], texts[1], {
      ...options,
      attach,
      priors:
        options.priors && normalizePriors(options.priors, normalizer(readings.source), normalizer(readings.target)),
      bridges: bridges.map((lines) => indexSentences(lines, learnReading(lines, "bridge", { tokenize: true }))),
    });
    const aligner = new Aligner({ model, ...readings });
    return { aligner, aligned: aligner.viewOf(alignment, [source, target], texts) };
  }

  static load(path: string): Aligner {
    return new Aligner(parseAligner(readBytes(path), path));
  }

  save(path: string, options: WriteOptions = {}): void {
    checkOutput(path, [], options);
    writeAtomically(path, formatAligner(this.saved));
  }

  /** Aligns one new pair, without learning from it. */
  align(source: string, target: string, options: AligningOptions = {}): AlignedPair {
    return this.alignLines([source], [target], options).pair(0);
  }

  /** Aligns new lines, without learning from them. A pair's links do not depend on the other lines. */
  alignLines(source: Lines, target: Lines, options: AligningOptions = {}): AlignedLines {
    checkLineCounts(source, [target]);
    const texts = [indexSentences(source, this.saved.source), indexSentences(target, this.saved.target)];
    reportLongLines(texts, options);
    this.apply ??= modelAligner(this.saved.model);
    const alignment = this.apply(texts[0], texts[1], { threads: options.threads, attach: options.attach ?? true });
    return this.viewOf(alignment, [source, target], texts);
  }

  private viewOf(alignment: Alignment & Directions, lines: Lines[], texts: IndexedText[]): AlignedLines {
    const [source, target] = [this.saved.source, this.saved.target].map((reading, side) => {
      const split = splitter(reading);
      return { starts: texts[side].starts, tokensOf: (line: number) => split(lines[side][line]) };
    });
    return new AlignedLines(alignment, source, target);
  }
}
