/** The aligner for programs: lines of text in, links out, with a model that can be kept. */
import { AlignedLines, type AlignedPair } from "../../align/aligned-lines.js";
import { type AlignOptions, align, modelAligner, trainModel } from "../../align/aligner.js";
import { LONGEST_SENTENCE } from "../../align/alignment.js";
import { formatAligner, MOST_MODEL_BYTES, parseAligner, type SavedAligner } from "../../align/model-file.js";
import { normalizePriors, type Priors } from "../../align/priors.js";
import { indexSentences, type LineRules, normalizer, type Sentences } from "../../align/sentences.js";
import { type ModelSettings, TRAINING_BOUNDS, type Truncation } from "../../align/settings.js";
import { checkValues } from "../../core/bounds.js";
import { readBytes } from "../../core/read.js";
import type { RunOptions } from "../../core/run.js";
import { firstFew } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { WordPair } from "../../corpus/word-list.js";
import { lineCount, lineOf } from "../../text/indexed.js";
import { describeRules, learnRules } from "../../text/tokenizer.js";
import { linesOf, type Sentence } from "./given-lines.js";
import { checkSameLength } from "./link-files.js";
import { priorsOfList } from "./list-priors.js";

export interface AligningOptions extends RunOptions {
  /** Links words with no counterpart, such as "of" and "will", to what their heads are linked to. Default: true. */
  attach?: boolean;
}

export interface AlignerTrainingOptions extends AligningOptions, ModelSettings, Truncation {
  /** The lines are raw text. Otherwise white space separates their tokens. */
  tokenize?: boolean;
  priors?: Priors;
  /** Further translations of the same lines, raw or tokenised, which vote on each link. Missing lines are empty. */
  bridges?: readonly GivenSide[];
  /** Further parallel sentences, which are learned from and get no links. */
  extra?: readonly { source: GivenSide; target: GivenSide }[];
  /** Source words with their translations, which act as priors. */
  wordlist?: readonly WordPair[];
}

type GivenSide = readonly Sentence[];
type Lines = readonly string[];
type Sides = [source: Sentences, target: Sentences];

/** How many of the lines that are left out a notice names. */
const LINES_NAMED = 10;

function reportLongLines(sides: Sides, { onNotice }: RunOptions): void {
  const long: (number | string)[] = [];
  const own = sides[0].lines.length;
  for (let line = 0; line < lineCount(sides[0].text); line++) {
    if (sides.every(({ text }) => lineOf(text, line).length <= LONGEST_SENTENCE)) continue;
    long.push(line < own ? line + 1 : `${line - own + 1} of the extra corpora`);
  }
  if (!long.length) return;
  onNotice?.(
    `No links for line${long.length > 1 ? "s" : ""} ${firstFew(long, LINES_NAMED)}: a side has more than ${LONGEST_SENTENCE} tokens, which is the limit. Split such lines into sentences.`,
  );
}

export function learnReading(
  lines: Lines,
  name: string,
  options: Pick<AlignerTrainingOptions, "tokenize" | "onNotice">,
): LineRules {
  if (!options.tokenize) return {};
  const tokenizer = learnRules(lines.map((line) => line.normalize()));
  const description = describeRules(tokenizer);
  if (description) options.onNotice?.(`Spelling of the ${name}: ${description}.`);
  return { tokenizer };
}

/** The `extra` lines of each side are counted after its own. */
function readSides(
  source: Lines,
  target: Lines,
  readings: LineRules[],
  options: RunOptions,
  extra: Lines[] = [[], []],
): Sides {
  checkSameLength({ file: "source", length: source.length }, { file: "target", length: target.length });
  const sideOf = (lines: Lines, side: number): Sentences => ({
    lines,
    reading: readings[side],
    text: indexSentences(lines.concat(extra[side]), readings[side]),
  });
  const sides: Sides = [sideOf(source, 0), sideOf(target, 1)];
  reportLongLines(sides, options);
  return sides;
}

function extraLines({ extra = [], tokenize }: AlignerTrainingOptions): Lines[] {
  const corpora = Array.from(extra, ({ source, target }) => {
    const sides = [linesOf(source, "extra source", tokenize), linesOf(target, "extra target", tokenize)];
    checkSameLength({ file: "extra source", length: source.length }, { file: "extra target", length: target.length });
    return sides;
  });
  return [0, 1].map((side) => corpora.flatMap((sides) => sides[side]));
}

function prepareTraining(
  givenSource: GivenSide,
  givenTarget: GivenSide,
  options: AlignerTrainingOptions,
): { sides: Sides; settings: AlignOptions } {
  const { attach = true, priors, tokenize } = options;
  checkValues(options, TRAINING_BOUNDS);
  const [source, target] = [linesOf(givenSource, "source", tokenize), linesOf(givenTarget, "target", tokenize)];
  const bridges = Array.from(options.bridges ?? [], (bridge) => linesOf(bridge, "each bridge"));
  checkSameLength(
    { file: "source", length: source.length },
    ...bridges.map(({ length }) => ({ file: "bridge", length })),
  );
  const extra = extraLines(options);
  const readings = [
    {
      ...learnReading(source.concat(extra[0]), "source", options),
      prefix: options.sourcePrefix,
      suffix: options.sourceSuffix,
    },
    {
      ...learnReading(target.concat(extra[1]), "target", options),
      prefix: options.targetPrefix,
      suffix: options.targetSuffix,
    },
  ];
  const sides = readSides(source, target, readings, options, extra);
  const given = priors && normalizePriors(priors, normalizer(readings[0]), normalizer(readings[1]));
  const listed = options.wordlist?.length ? priorsOfList(options.wordlist, sides, options) : undefined;
  const unbridged = extra[0].map(() => "");
  return {
    sides,
    settings: {
      ...options,
      attach,
      priors: listed ? { ...given, words: [...(given?.words ?? []), ...listed] } : given,
      bridges: bridges.map((lines) =>
        indexSentences(lines.concat(unbridged), learnReading(lines, "bridge", { tokenize: true })),
      ),
    },
  };
}

/** Learns from parallel sentences, each a line or an array of tokens, and aligns them. */
export function alignSentences(
  source: GivenSide,
  target: GivenSide,
  options: AlignerTrainingOptions = {},
): AlignedLines {
  const { sides, settings } = prepareTraining(source, target, options);
  return new AlignedLines(align(sides[0].text, sides[1].text, settings), ...sides);
}

/** A trained model. One that is loaded aligns exactly as the one that was saved. */
export class Aligner {
  private apply: ReturnType<typeof modelAligner> | undefined;

  private constructor(private readonly saved: SavedAligner) {}

  /** Like `alignSentences`, and keeps the model. */
  static train(
    source: GivenSide,
    target: GivenSide,
    options: AlignerTrainingOptions = {},
  ): { aligner: Aligner; aligned: AlignedLines } {
    const { sides, settings } = prepareTraining(source, target, options);
    const { model, alignment } = trainModel(sides[0].text, sides[1].text, settings);
    const aligner = new Aligner({ model, source: sides[0].reading, target: sides[1].reading });
    return { aligner, aligned: new AlignedLines(alignment, ...sides) };
  }

  static load(path: string): Aligner {
    return new Aligner(parseAligner(readBytes(path, MOST_MODEL_BYTES), path));
  }

  save(path: string, options: WriteOptions = {}): void {
    checkOutput(path, [], options);
    writeAtomically(path, formatAligner(this.saved));
  }

  /** Aligns one new pair, without learning from it. */
  align(source: Sentence, target: Sentence, options: AligningOptions = {}): AlignedPair {
    return this.alignLines([source], [target], options).pair(0);
  }

  /** Aligns new lines, without learning from them. A pair's links do not depend on the other lines. */
  alignLines(source: GivenSide, target: GivenSide, options: AligningOptions = {}): AlignedLines {
    const readings = [this.saved.source, this.saved.target];
    const isRaw = readings[0].tokenizer !== undefined;
    const sides = readSides(linesOf(source, "source", isRaw), linesOf(target, "target", isRaw), readings, options);
    this.apply ??= modelAligner(this.saved.model);
    const alignment = this.apply(sides[0].text, sides[1].text, {
      threads: options.threads,
      attach: options.attach ?? true,
    });
    return new AlignedLines(alignment, ...sides);
  }
}
