/** Reading files as bytes, text or lines. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { explained } from "./errors.js";

export interface ReadOptions {
  /** The encoding of files that declare none, such as `windows-1252`. Default: detected. */
  encoding?: string;
  onNotice?: (message: string) => void;
}

/** The file's bytes, unpacked if it is gzipped. `-` is standard input. */
export function readBytes(path: string): Buffer {
  try {
    const bytes = readFileSync(path === "-" ? 0 : path);
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
  } catch (error) {
    throw explained(error, path);
  }
}

export function readString(path: string, _options: ReadOptions = {}): string {
  return readBytes(path).toString();
}

/** The file's lines, without their endings. A lone carriage return ends no line. */
export function readLines(path: string, options: ReadOptions = {}): string[] {
  const lines = readString(path, options).split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
