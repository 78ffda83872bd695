/** What the aligner learns from: parallel texts in any format, further corpora and word lists. */
import { splitter } from "../../align/sentences.js";
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { type ReadOptions, readLines } from "../../core/read.js";
import { type PairedRow, pairTexts } from "../../corpus/pairing.js";
import { describePairing } from "../../corpus/pairing-report.js";
import { startsPlainly } from "../../corpus/parallel.js";
import { filesOfText, readText } from "../../corpus/read-text.js";
import type { Text } from "../../corpus/text.js";
import type { WordPair } from "../../corpus/word-list.js";
import { learnReading } from "./aligner.js";
import type { Sentence } from "./given-lines.js";
import { checkSameLength, type ParallelFiles, type ParallelLines, readParallel } from "./link-files.js";

export interface Corpus extends ParallelLines {
  bridges: string[][];
  /** The reference of each pair, where the texts have verses. */
  labels?: string[];
  /** Whether the lines still have to be tokenised. */
  isRaw: boolean;
}

export interface TrainingAids extends ReadOptions {
  /** Further parallel texts in the same two languages, which are learned from and get no output. */
  extra?: Pick<ParallelFiles, "source" | "target" | "input">[];
  /** Lists of source words with their translations. */
  wordlist?: string[];
}

/** The files behind some TEXT arguments, which no output may replace. */
export function filesOfTexts(paths: readonly (string | undefined)[]): string[] {
  return paths.flatMap((path) => (path === undefined ? [] : filesOfText(path)));
}

export function filesOfAids({ extra = [], wordlist = [] }: TrainingAids): string[] {
  checkStrings("wordlist", wordlist);
  if (!Array.isArray(extra)) throw new ElakaError("extra must be an array of { source, target } or { input }.");
  return [...filesOfTexts(extra.flatMap(({ source, target, input }) => [source, target, input])), ...wordlist];
}

function readPlain(files: ParallelFiles, bridges: readonly string[]): Corpus {
  const parallel = readParallel(files);
  const readBridge = (file: string): string[] => {
    const lines = readLines(file, files);
    checkSameLength({ file: parallel.file, length: parallel.source.length }, { file, length: lines.length });
    return lines;
  };
  return { ...parallel, bridges: bridges.map(readBridge), isRaw: false };
}

async function readFormatted(paths: readonly string[], options: ReadOptions): Promise<Corpus> {
  const texts: Text[] = [];
  for (const path of paths) texts.push(await readText(path, options));
  const [first, ...others] = texts;
  const pairing = pairTexts(first, others);
  options.onNotice?.(describePairing(pairing.reports[0]));
  const paired = pairing.rows.filter((row) => row.others[0]);
  // Numbered lines keep their places, so that the links match the files line for line.
  const byLine = new Map(paired.map((row) => [first.segments[row.segments[0]].first - 1, row]));
  const rows: (PairedRow | undefined)[] = first.lineCount
    ? Array.from({ length: first.lineCount }, (_, line) => byLine.get(line))
    : paired;
  const [target, ...bridges] = others.map((_, side) => rows.map((row) => row?.others[side] ?? ""));
  const labels = first.lineCount ? undefined : paired.map(({ label }) => label);
  return { file: paths[0], source: rows.map((row) => row?.text ?? ""), target, bridges, labels, isRaw: true };
}

/** Plain lines are taken as they stand. Texts in any other format are paired by verse or by line. */
export async function readCorpus(files: ParallelFiles, bridges: readonly string[] = []): Promise<Corpus> {
  const { source, target, input, encoding } = files;
  if (input || !source || !target) return readPlain(files, bridges);
  const arePlain = (await startsPlainly(source, { encoding })) && (await startsPlainly(target, { encoding }));
  return arePlain ? readPlain(files, bridges) : readFormatted([source, target, ...bridges], files);
}

/** `isRaw` says that plain lines have to be tokenised too. */
export async function readAids(aids: TrainingAids, isRaw = false): Promise<{ extra: Corpus[]; wordlist: WordPair[] }> {
  const { encoding, onNotice } = aids;
  const extra: Corpus[] = [];
  for (const files of aids.extra ?? []) {
    const corpus = await readCorpus({ ...files, encoding, onNotice });
    extra.push({ ...corpus, isRaw: isRaw || corpus.isRaw });
  }
  const lists: WordPair[][] = [];
  for (const file of aids.wordlist ?? []) {
    lists.push(await (await import("../../corpus/word-list.js")).readWordList(file, aids));
  }
  return { extra, wordlist: lists.flat() };
}

/** A corpus for an aligner that takes tokens: raw lines are split by the rules that they show. */
export function tokenized({ source, target, isRaw }: Corpus): { source: Sentence[]; target: Sentence[] } {
  const split = (lines: string[]): string[][] => lines.map(splitter(learnReading(lines, "", { tokenize: true })));
  return isRaw ? { source: split(source), target: split(target) } : { source, target };
}
