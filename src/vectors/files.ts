/** Reading and writing word vectors. A file's format is told from its content when read, and from its name when written. */
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { checkValues, whole } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import type { RunOptions } from "../core/run.js";
import { streamBytes, streamLines } from "../core/stream.js";
import { writeAtomically } from "../core/write.js";
import { ByteWindow } from "./byte-window.js";
import { isFastText, readFastTextBinary } from "./fasttext-binary.js";
import { formatForms, formsPath, readForms } from "./forms-file.js";
import { readVecText } from "./read-vec.js";
import type { Header } from "./table.js";
import { WordVectors } from "./word-vectors.js";
import { formatWord2vecBinary, readWord2vecBinary } from "./word2vec-binary.js";
import { formatVec } from "./write-vec.js";

export interface ReadVectorsOptions extends RunOptions, ReadOptions {
  /** Read only this many rows, which are those of the commonest words. Default: all. */
  limit?: number;
}

/** Enough to hold a header and some numbers. */
const SAMPLE_BYTES = 4096;

/** Text has digits after its first word and no control characters. Raw floats do not keep that up for long. */
function isBinary(rows: Buffer, dimension: number): boolean {
  const start = rows.indexOf(" ") + 1;
  const [firstLine] = rows.toString("latin1", start, start + 4 * dimension).split("\n");
  const hasControls = rows.subarray(0, SAMPLE_BYTES).some((byte) => byte < 9);
  return hasControls || /[^\t\r -~]/.test(firstLine);
}

/** Moves past any byte-order mark and header. */
function takeHeader(stream: ByteWindow): Header | undefined {
  const start = stream.bytes.toString("utf8", 0, SAMPLE_BYTES);
  const [taken, rows, dimension] = /^\ufeff?(?:\s*(\d+)[ \t]+(\d+)[ \t\r]*(?:\n|$))?/.exec(start) ?? [""];
  stream.take(Buffer.byteLength(taken));
  return rows === undefined ? undefined : { rows: Number(rows), dimension: Number(dimension) };
}

/** The vectors in `pieces`, or nothing if they are text that is not UTF-8 with line feeds. */
async function readPieces(
  pieces: AsyncIterable<Uint8Array>,
  file: string,
  options: ReadVectorsOptions,
): Promise<WordVectors | undefined> {
  const { limit = Infinity } = options;
  const stream = new ByteWindow(pieces);
  try {
    await stream.fill(SAMPLE_BYTES);
    if (isFastText(stream.bytes)) {
      return new WordVectors(await readFastTextBinary(stream, file, limit), { subwords: true });
    }
    if (stream.bytes.includes("\r") && !stream.bytes.includes("\n")) return undefined;
    const header = takeHeader(stream);
    const table = await (header && isBinary(stream.bytes, header.dimension)
      ? readWord2vecBinary(stream, file, header, limit, options)
      : readVecText(stream, file, header, limit, options));
    return table && new WordVectors(table, readForms(file, table, options));
  } finally {
    await stream.close();
  }
}

async function* decodedPieces(path: string, options: ReadOptions): AsyncGenerator<Uint8Array> {
  for await (const lines of streamLines(path, options)) yield Buffer.from(`${lines.join("\n")}\n`);
}

/** Reads a `.vec`, a GloVe text file, or a `.bin` of word2vec or fastText, gzipped or not, and the rules beside it. */
export async function readVectors(path: string, options: ReadVectorsOptions = {}): Promise<WordVectors> {
  checkValues(options, { limit: whole(1) });
  const vectors =
    (await readPieces(streamBytes(path), path, options)) ??
    (await readPieces(decodedPieces(path, options), path, options));
  if (vectors?.words.length) return vectors;
  throw new ElakaError("this file holds no vectors.", { file: path });
}

/** Members of a gzip file may follow one another, so each piece is packed alone. */
function* gzipped(pieces: Iterable<string | Uint8Array>): Generator<Uint8Array> {
  for (const piece of pieces) yield gzipSync(piece, { level: 1 });
}

/** Writes word2vec's binary format to a `.bin` and text to any other name, gzipped for `.gz`, with the rules beside it. */
export function writeVectors(path: string, vectors: WordVectors, options: RunOptions = {}): void {
  const pieces = /\.bin(\.gz)?$/i.test(path) ? formatWord2vecBinary(vectors) : formatVec(vectors, options);
  writeAtomically(path, /\.gz$/i.test(path) ? gzipped(pieces) : pieces);
  if (statSync(path).isFile()) writeAtomically(formsPath(path), formatForms(vectors));
}
