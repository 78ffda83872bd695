/** `elaka project-annotations`: an annotated file and its translation in; the translation with annotations out. */
import type { WeightedLink } from "../../align/alignment.js";
import { splitter } from "../../align/sentences.js";
import { SPACES } from "../../align/spaced-tokens.js";
import { checkValues } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { readLines } from "../../core/read.js";
import type { RunOptions } from "../../core/run.js";
import { counted, firstFew, formatCount } from "../../core/wording.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import {
  ANNOTATION_FORMATS,
  type AnnotatedSentence,
  type AnnotationFormat,
  parseAnnotated,
  spanTagsOf,
} from "../../corpus/annotated.js";
import { carryAnnotations, type ProjectedSentence } from "../../grammar/annotation-projection.js";
import { alignSentences, learnReading } from "./aligner.js";
import { filesOfAids, readAids, type TrainingAids, tokenized } from "./corpora.js";
import { readLinks } from "./link-files.js";

export interface ProjectAnnotationsOptions extends TrainingAids, RunOptions, WriteOptions {
  /** A file of links from the annotated tokens to the translation's. Default: the two are aligned. */
  links?: string;
  /** The translation's lines are raw text. Otherwise white space separates their tokens. */
  tokenize?: boolean;
  /** Default: that of the annotated file. */
  format?: AnnotationFormat;
  out?: string;
}

export interface ProjectedAnnotations {
  format: AnnotationFormat;
  sentences: ProjectedSentence[];
}

const SPACE = new RegExp(`[${SPACES}]`, "g");
/** Tokenised text has a space before a comma, and before the stop that ends a line. */
const UNSPLIT = /\p{L}(?:[,;] |[.?!]\s*$)/u;
const SENTENCES_NAMED = 10;

const formsOf = ({ tokens }: AnnotatedSentence): string[] => tokens.map(({ form }) => form);

function readTargets(file: string, options: ProjectAnnotationsOptions): string[][] {
  const lines = readLines(file, options);
  const annotated = parseAnnotated(lines, file);
  if (annotated) return annotated.sentences.map(formsOf);
  if (!options.tokenize && !options.links && lines.filter((line) => UNSPLIT.test(line)).length > lines.length / 2) {
    options.onNotice?.(`${file}: punctuation is joined to the words here. Add --tokenize to split it off.`);
  }
  return lines.map(splitter(learnReading(lines, "translation", options)));
}

function givenLinks(file: string, sides: string[][][], options: ProjectAnnotationsOptions): WeightedLink[][] {
  const { length, linksAt } = readLinks(file, options);
  const [sources, targets] = sides;
  const lines = Array.from({ length }, (_, line) => linksAt(line).sure);
  if (length < sources.length || lines.slice(sources.length).some((links) => links.length)) {
    throw new ElakaError(`this has ${length} lines of links, for ${counted(sources.length, "sentence")}.`, { file });
  }
  return sources.map((tokens, line) =>
    lines[line].map(([source, target]) => {
      if (source < tokens.length && target < targets[line].length) return { source, target, posterior: 1 };
      throw new ElakaError(
        `${source}-${target} is outside this pair of ${tokens.length} and ${targets[line].length} tokens. Positions count from 0, with the annotated side first.`,
        { file, line: line + 1 },
      );
    }),
  );
}

async function learnedLinks(sides: string[][][], options: ProjectAnnotationsOptions): Promise<WeightedLink[][]> {
  // A token of CoNLL-U may hold a space, which would shift the positions after it.
  const [source, target] = sides.map((side) => side.map((forms) => forms.map((form) => form.replace(SPACE, "_"))));
  const { extra, wordlist } = await readAids(options, options.tokenize);
  const aligned = alignSentences(source, target, {
    ...options,
    extra: extra.map(tokenized),
    wordlist,
    tokenize: false,
    // An attached word such as "of" does not have the tags of its head's counterpart.
    attach: false,
  });
  return Array.from(aligned, ({ links }) => links);
}

function describe(sources: readonly AnnotatedSentence[], sentences: readonly ProjectedSentence[]): string {
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  const unlinked = tokens.filter(({ source }) => source === undefined);
  const byWord = unlinked.filter(({ upos, xpos }) => upos ?? xpos).length;
  const [given, carried] = [sources, sentences].map((side) => side.flatMap(({ spans }) => spans).length);
  const empty = sentences.flatMap((sentence, line) => (sentence.tokens.length ? [] : [line + 1]));
  return [
    `Linked ${formatCount(tokens.length - unlinked.length)} of ${counted(tokens.length, "token")}.`,
    byWord && `Tagged ${formatCount(byWord)} more as their words are tagged elsewhere.`,
    given && `Carried ${formatCount(carried)} of ${counted(given, "span")}.`,
    empty.length && `Sentences left out for want of a translation: ${firstFew(empty, SENTENCES_NAMED)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function conlluOf(sentence: ProjectedSentence, line: number): string {
  const spanTags = spanTagsOf(sentence);
  const rows = sentence.tokens.map(({ form, upos, xpos, feats, source }, at) => {
    const misc = [spanTags[at] !== "O" && `NER=${spanTags[at]}`, source !== undefined && `SourceId=${source + 1}`];
    const cells = [at + 1, form, "", upos, xpos, feats, "", "", "", misc.filter(Boolean).join("|")];
    return `${cells.map((cell) => cell || "_").join("\t")}\n`;
  });
  return `# sent_id = ${sentence.id ?? line + 1}\n# text = ${formsOf(sentence).join(" ")}\n${rows.join("")}\n`;
}

function bioOf(sentence: ProjectedSentence): string {
  const spanTags = spanTagsOf(sentence);
  return `${sentence.tokens.map(({ form }, at) => `${form}\t${spanTags[at]}\n`).join("")}\n`;
}

/** The text of each sentence that has tokens. */
export function* formatAnnotations({ format, sentences }: ProjectedAnnotations): Generator<string> {
  for (const [line, sentence] of sentences.entries()) {
    if (sentence.tokens.length) yield format === "bio" ? bioOf(sentence) : conlluOf(sentence, line);
  }
}

/** Carries the tags, features and spans of a CoNLL-U or BIO file to its translation, sentence for sentence. */
export async function projectAnnotations(
  annotated: string,
  translation: string,
  options: ProjectAnnotationsOptions = {},
): Promise<ProjectedAnnotations> {
  const { links, out } = options;
  checkValues(options, { format: ANNOTATION_FORMATS });
  const aids = filesOfAids(options);
  if (links && aids.length) throw new ElakaError("--extra and --wordlist help to align, and --links replaces that.");
  if (out) checkOutput(out, [annotated, translation, links, ...aids], options);
  const source = parseAnnotated(readLines(annotated, options), annotated);
  if (!source?.sentences.length) {
    throw new ElakaError("this holds no CoNLL-U, nor a token and a tag such as B-PER on each line. Name that first.", {
      file: annotated,
    });
  }
  const { sentences: sources } = source;
  const targets = readTargets(translation, options);
  while (targets.length > sources.length && !targets.at(-1)?.length) targets.pop();
  if (targets.length !== sources.length) {
    throw new ElakaError(
      `this has ${counted(targets.length, "sentence")}, but ${annotated} has ${formatCount(sources.length)}. Give the translation of each on a line of its own.`,
      { file: translation },
    );
  }
  const sides = [sources.map(formsOf), targets];
  const found = links ? givenLinks(links, sides, options) : await learnedLinks(sides, options);
  const projected = { format: options.format ?? source.format, sentences: carryAnnotations(sources, targets, found) };
  options.onNotice?.(describe(sources, projected.sentences));
  if (out) writeAtomically(out, formatAnnotations(projected));
  return projected;
}
