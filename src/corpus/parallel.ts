/** A text and its translations in batches of lines, so that plain texts of any size can be read in little memory. */

import { ElakaError } from "../core/errors.js";
import { isFolder, statOf } from "../core/files.js";
import type { ReadOptions } from "../core/read.js";
import { streamBytes, streamLines } from "../core/stream.js";
import { pairTexts, unequalLines } from "./pairing.js";
import { readFile } from "./read-file.js";
import { locateText, readText } from "./read-text.js";
import { linesOf, type Text, tidy } from "./text.js";

type LinePair = [translation: string, text: string];

export interface ParallelText {
  lines(): AsyncIterable<string[]>;
  pairedWith(translation: string): AsyncIterable<LinePair[]>;
}

/** No Bible in a plain text file is this large. */
const STREAMED_BYTES = 30_000_000;
const STRUCTURED_NAME = /\.(xml|usx|usj|usfx|usfm|sfm|osis|tmx|json|zip|xlsx|csv|tsv|conllu|eaf|flextext)(\.gz)?$/i;

/** Enough of a file to tell its format. */
const SAMPLE_BYTES = 1 << 15;

/** Whole lines only. In little-endian UTF-16, a zero byte completes the last line's ending. */
function firstLines(piece: Buffer): Buffer {
  const end = piece.indexOf("\n", SAMPLE_BYTES) + 1 || piece.length;
  return piece.subarray(0, end % 2 && piece[end] === 0 ? end + 1 : end);
}

/** Whether a file starts as plain lines do, with no references or markup. A pipe cannot be looked at beforehand. */
export async function startsPlainly(path: string, { encoding }: ReadOptions): Promise<boolean> {
  const { file, part } = locateText(path);
  if (part !== undefined || STRUCTURED_NAME.test(file) || isFolder(file)) return false;
  if (path === "-" || !statOf(file)?.isFile()) return true;
  for await (const piece of streamBytes(file)) {
    try {
      const start = firstLines(piece);
      const reading = await readFile(start, { file, encoding });
      return reading?.lineCount !== undefined && !reading.sentences && !reading.layout;
    } catch (error) {
      // Markup that is cut short. Reading the whole file tells whether anything is wrong with it.
      if (error instanceof ElakaError) return false;
      throw error;
    }
  }
  return true;
}

async function* tidyLines(path: string, options: ReadOptions): AsyncGenerator<string[]> {
  for await (const lines of streamLines(path, options)) yield lines.map(tidy);
}

/** Pairs two plain texts line by line as they are read. */
export async function* streamPairs(paths: [string, string], options: ReadOptions): AsyncGenerator<LinePair[]> {
  const sides = paths.map((path) => ({
    stream: tidyLines(path, options),
    waiting: [] as string[],
    read: 0,
    /** The number of the last line that is not blank. */
    filled: 0,
    ended: false,
  }));
  const [first, second] = sides;
  try {
    while (!first.ended || !second.ended) {
      const side = second.ended || (!first.ended && first.read <= second.read) ? first : second;
      const { done, value = [] } = await side.stream.next();
      side.ended = Boolean(done);
      if (value.some(Boolean)) side.filled = side.read + value.findLastIndex(Boolean) + 1;
      side.read += value.length;
      side.waiting = side.waiting.concat(value);
      const count = Math.min(first.waiting.length, second.waiting.length);
      const [lines, others] = sides.map(({ waiting }) => waiting.splice(0, count));
      yield lines.map((line, index) => [line, others[index]]);
      // Lines that can have no partner are only counted.
      if (sides.some(({ ended, waiting }) => ended && !waiting.length)) side.waiting = [];
    }
  } finally {
    for (const { stream } of sides) await stream.return(undefined);
  }
  if (first.filled > second.read || second.filled > first.read) {
    throw unequalLines(paths[0], first.read, paths[1], second.read);
  }
}

async function* wholePairs(translation: string, text: Text, options: ReadOptions): AsyncGenerator<LinePair[]> {
  yield pairTexts(await readText(translation, options), [text]).rows.map((row) => [row.text, row.others[0]]);
}

export async function openParallel(path: string, options: ReadOptions): Promise<ParallelText> {
  if ((statOf(path)?.size ?? 0) > STREAMED_BYTES && (await startsPlainly(path, options))) {
    return {
      lines: () => tidyLines(path, options),
      async *pairedWith(other) {
        if (await startsPlainly(other, options)) yield* streamPairs([other, path], options);
        else yield* wholePairs(other, await readText(path, options), options);
      },
    };
  }
  const text = await readText(path, options);
  return {
    async *lines() {
      yield linesOf(text);
    },
    pairedWith: (other) => wholePairs(other, text, options),
  };
}
