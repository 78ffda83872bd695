/** Reading whole files as bytes, text or lines. */
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { decode, type ReadOptions } from "./decode.js";
import { ElakaError, explained } from "./errors.js";
import { checkLineCount, checkLineLength, checkSize, LONGEST_LINE, MOST_BYTES, MOST_LINES } from "./limits.js";

export type { ReadOptions };

const PIPE_BYTES = 1 << 16;
/** How long to wait for a pipe that has nothing yet and will not block. */
const PIPE_WAIT_MS = 5;

export const GZIP_MARK = Buffer.of(0x1f, 0x8b);

/** An error of reading or unpacking `file` in the user's words. */
export function explainedReading(error: unknown, file: string): unknown {
  if (!(error as NodeJS.ErrnoException).code?.startsWith?.("Z_")) return explained(error, file);
  return new ElakaError("this gzipped file is damaged or cut short. Copy or download it again.", { file });
}

/** The bytes, unpacked if they are gzipped. */
export function gunzipped(bytes: Buffer, file: string, most = MOST_BYTES): Buffer {
  if (!GZIP_MARK.equals(bytes.subarray(0, 2))) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: most, chunkSize: 1 << 20 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") checkSize(Infinity, file, most);
    throw explainedReading(error, file);
  }
}

function readSome(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}

/** Reads to the end, or to the limit: a pipe or a device does not tell its size beforehand. */
function readAll(descriptor: number, file: string, most: number): Buffer {
  const { size } = fstatSync(descriptor);
  checkSize(size, file, most);
  const pieces: Buffer[] = [];
  let room = Buffer.allocUnsafe(size + PIPE_BYTES);
  for (let total = 0, length = readSome(descriptor, room); length > 0; length = readSome(descriptor, room)) {
    total += length;
    checkSize(total, file, most);
    pieces.push(room.subarray(0, length));
    room = length < room.length ? room.subarray(length) : Buffer.allocUnsafe(PIPE_BYTES);
  }
  return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
}

/** The file's bytes, unpacked if it is gzipped. `-` is standard input. */
export function readBytes(path: string, most = MOST_BYTES): Buffer {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return gunzipped(readAll(descriptor, path, most), path, most);
  } catch (error) {
    throw explained(error, path);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

export function readString(path: string, options: ReadOptions = {}): string {
  return decode(readBytes(path), path, options);
}

/** Lines without their endings. A lone carriage return ends no line, unless the text has no other line ending. */
export function splitLines(text: string, file: string): string[] {
  const lines = text.split(text.includes("\n") ? "\n" : "\r", MOST_LINES + 2);
  if (lines.at(-1) === "") lines.pop();
  checkLineCount(lines.length, file);
  if (text.length > LONGEST_LINE) {
    for (const [index, { length }] of lines.entries()) checkLineLength(length, { file, line: index + 1 });
  }
  return text.includes("\r") ? lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line)) : lines;
}

export function readLines(path: string, options: ReadOptions = {}): string[] {
  return splitLines(readString(path, options), path);
}
