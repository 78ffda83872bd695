/**
 * fastText's `.bin`, where a word's vector is the mean of its own row and the rows of its n-grams.
 * The n-grams' rows are added in as they stream past, so a model of many gigabytes needs room only for the words asked for.
 */

import { invert, listOf } from "../compute/lists.js";
import { addScaled, rowOf } from "../compute/matrix.js";
import { ElakaError } from "../core/errors.js";
import type { ByteWindow } from "./byte-window.js";
import { hashNgrams, type NgramSettings } from "./ngrams.js";
import { checkFinite, TableBuilder, type VectorTable } from "./table.js";

const MAGIC = 793712314;
const NEWEST_VERSION = 12;
/** The magic number and version, twelve settings and a float64, and five counts. */
const HEAD_BYTES = 8 + 56 + 28;
/** What follows a word in the dictionary: a NUL, its count and its kind. */
const ENTRY_TAIL_BYTES = 10;
const MOST_ENTRY_BYTES = 1 << 16;
const MOST_BUCKETS = 100_000_000;
/** The end of a sentence, which has no n-grams. */
const END_OF_LINE = "</s>";

interface Head extends NgramSettings {
  dimension: number;
  entries: number;
  words: number;
}

export function isFastText(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readInt32LE(0) === MAGIC;
}

function damaged(file: string): ElakaError {
  return new ElakaError("this fastText model is cut short or damaged. Copy or download it again.", { file });
}

function parseHead(bytes: Buffer, file: string): Head {
  if (bytes.length < HEAD_BYTES) throw damaged(file);
  const [version, dimension, buckets, shortest, longest, entries, words] = [4, 8, 40, 44, 48, 64, 68].map((offset) =>
    bytes.readInt32LE(offset),
  );
  if (version > NEWEST_VERSION) {
    throw new ElakaError(
      `this fastText model has format version ${version}, and Elaka reads up to ${NEWEST_VERSION}. Give its .vec file.`,
      { file },
    );
  }
  if (words < 1 || entries < words || shortest < 0 || buckets < 0 || buckets > MOST_BUCKETS) throw damaged(file);
  return { dimension, buckets, shortest, longest: buckets ? longest : 0, entries, words };
}

async function readWords(stream: ByteWindow, file: string, entries: number, wanted: number): Promise<string[]> {
  const words: string[] = [];
  for (let entry = 0; entry < entries; entry++) {
    if (stream.bytes.length < MOST_ENTRY_BYTES) await stream.fill(MOST_ENTRY_BYTES);
    const length = stream.bytes.indexOf(0);
    if (length < 0) throw damaged(file);
    const bytes = stream.take(length + ENTRY_TAIL_BYTES);
    if (entry < wanted) words.push(bytes.toString("utf8", 0, length));
  }
  return words;
}

async function passMatrixHead(stream: ByteWindow, file: string, head: Head): Promise<void> {
  if (!(await stream.fill(17))) throw damaged(file);
  const bytes = stream.take(17);
  if (Number(bytes.readBigInt64LE(1)) !== head.words + head.buckets || bytes[0] !== 0) throw damaged(file);
}

export async function readFastTextBinary(stream: ByteWindow, file: string, limit: number): Promise<VectorTable> {
  const headBytes = stream.take(HEAD_BYTES);
  const head = parseHead(headBytes, file);
  const builder = new TableBuilder(file, head.dimension, Math.min(head.words, limit));
  const words = await readWords(stream, file, head.entries, Math.min(head.words, limit));
  if (headBytes.readBigInt64LE(HEAD_BYTES - 8) >= 0 || stream.bytes[0] === 1) {
    throw new ElakaError("this fastText model is quantized (.ftz). Give the full .bin or the .vec file.", { file });
  }
  await passMatrixHead(stream, file, head);

  const vector = new Float32Array(head.dimension);
  const refill = async (): Promise<void> => {
    if (!(await stream.fill(vector.byteLength))) throw damaged(file);
  };
  for (let row = 0; row < head.words; row++) {
    if (stream.bytes.length < vector.byteLength) await refill();
    stream.takeFloats(vector);
    if (row < words.length) builder.add([words[row]], vector);
  }
  const { matrix } = builder.finish();
  const ngrams = hashNgrams(words, head);
  const wordsWith = invert(ngrams, head.buckets);
  for (let bucket = 0; bucket < head.buckets; bucket++) {
    if (stream.bytes.length < vector.byteLength) await refill();
    stream.takeFloats(vector);
    for (const row of listOf(wordsWith, bucket)) {
      if (words[row] !== END_OF_LINE) addScaled(rowOf(matrix, row), vector, 1);
    }
  }
  for (const [row, word] of words.entries()) {
    const sum = rowOf(matrix, row);
    const parts = word === END_OF_LINE ? 1 : 1 + listOf(ngrams, row).length;
    for (let index = 0; index < sum.length; index++) sum[index] /= parts;
    checkFinite(file, word, sum);
  }
  return { words, matrix };
}
