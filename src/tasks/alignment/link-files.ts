/** The files that the aligner's commands share: parallel lines and links. `-` is standard input. */
import { type LinkLine, parseLinks } from "../../align/pharaoh.js";
import { splitPairs } from "../../align/sentences.js";
import { ElakaError } from "../../core/errors.js";
import { type ReadOptions, readLines } from "../../core/read.js";

export interface ParallelFiles extends ReadOptions {
  /** A file with a sentence on each line. */
  source?: string;
  /** Its translation, line for line. */
  target?: string;
  /** Instead of those two, one file with ` ||| ` between the sides. */
  input?: string;
}

export interface FileLength {
  file: string;
  length: number;
}

export function checkSameLength(first: FileLength, ...others: FileLength[]): void {
  const other = others.find(({ length }) => length !== first.length);
  if (!other) return;
  throw new ElakaError(
    `this has ${other.length} lines, but ${first.file} has ${first.length}. They must match line for line.`,
    { file: other.file },
  );
}

/** The lines of files that match line for line. Blank lines at the end of a longer one shift nothing, and are dropped. */
export function readInStep(files: readonly string[], options: ReadOptions): string[][] {
  const all = files.map((file) => readLines(file, options));
  const shared = Math.min(...all.map(({ length }) => length));
  if (all.some((lines) => lines.slice(shared).some((line) => line.trim()))) {
    const [first, ...others] = files.map((file, index) => ({ file, length: all[index].length }));
    checkSameLength(first, ...others);
  }
  return all.map((lines) => lines.slice(0, shared));
}

export interface ParallelLines {
  /** The file to name in a message about the lines. */
  file: string;
  source: string[];
  target: string[];
}

export function readParallel(options: ParallelFiles): ParallelLines {
  const { source: sourceFile, target: targetFile, input } = options;
  if (input && !sourceFile && !targetFile) {
    const [source, target] = splitPairs(readLines(input, options), input);
    return { file: input, source, target };
  }
  if (input || !sourceFile || !targetFile) {
    throw new ElakaError('give two files with -s and -t, or one file with " ||| " between the sides with -i.');
  }
  const [source, target] = readInStep([sourceFile, targetFile], options);
  return { file: sourceFile, source, target };
}

/** A file of links, whose lines are parsed as they are asked for. */
export interface LinkFile extends FileLength {
  linksAt(line: number): LinkLine;
}

export function readLinks(file: string, options: ReadOptions): LinkFile {
  const lines = readLines(file, options);
  return { file, length: lines.length, linksAt: (line) => parseLinks(lines[line], { file, line: line + 1 }) };
}
