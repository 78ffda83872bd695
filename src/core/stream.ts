/** Reading files of any size, piece by piece. Leaving the loop early closes the file. */
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { decoderFor, isPlainUtf8, type ReadOptions } from "./decode.js";
import { checkLineLength } from "./limits.js";
import { explainedReading, GZIP_MARK, splitLines } from "./read.js";

const PIECE_BYTES = 1 << 20;
const NEWLINE = 0x0a;

/** The pieces of a stream, unpacked if it is gzipped. */
export async function* gunzippedPieces(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const rest = source[Symbol.asyncIterator]();
  try {
    const first = await rest.next();
    if (first.done) return;
    const whole = (async function* () {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => rest };
    })();
    // No text starts with the first byte of gzip's mark, and a pipe may give that byte alone.
    if (first.value[0] !== GZIP_MARK[0]) yield* whole;
    else yield* pipeline(Readable.from(whole), createGunzip({ chunkSize: PIECE_BYTES }), () => {});
  } finally {
    // Not awaited: a read may be under way, and a silent source would hold up the caller.
    rest.return?.().catch(() => {});
  }
}

/** The file's bytes, unpacked if it is gzipped. `-` is standard input. */
export async function* streamBytes(path: string): AsyncGenerator<Buffer> {
  try {
    yield* gunzippedPieces(path === "-" ? process.stdin : createReadStream(path, { highWaterMark: PIECE_BYTES }));
  } catch (error) {
    throw explainedReading(error, path);
  }
}

/** The file's bytes in pieces that end at a line feed, so that none ends inside a UTF-8 character. */
async function* wholeLinePieces(path: string): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const piece of streamBytes(path)) {
    const end = piece.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...pending, piece.subarray(0, end)]);
      [pending, pendingBytes] = [[], 0];
    }
    pending.push(piece.subarray(end));
    pendingBytes += piece.length - end;
    checkLineLength(pendingBytes, { file: path });
  }
  yield Buffer.concat(pending);
}

/** The lines that `readLines` gives, in batches as they arrive. */
export async function* streamLines(path: string, options: ReadOptions = {}): AsyncGenerator<string[]> {
  let decoder: ((piece: Buffer) => string) | undefined;
  let unfinished: string | undefined;
  for await (const piece of wholeLinePieces(path)) {
    if (!decoder && !isPlainUtf8(piece)) decoder = decoderFor(piece, path, options);
    const decoded = decoder ? decoder(piece) : piece.toString();
    const text = unfinished === undefined ? decoded.replace(/^\ufeff/, "") : unfinished + decoded;
    const end = text.lastIndexOf("\n") + 1;
    unfinished = text.slice(end);
    if (end > 0) yield splitLines(text.slice(0, end), path);
  }
  if (unfinished) yield splitLines(unfinished, path);
}
