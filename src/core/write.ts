/** Writing files so that a failure or a kill leaves what was there before. */

import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { ElakaError, explained } from "./errors.js";
import { DRAFT_NAME, statOf } from "./files.js";

export interface WriteOptions {
  /** Replace an output file that exists. */
  overwrite?: boolean;
}

/** A whole file, or its pieces in order. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/** Refuses an output file that is one of the inputs, or that exists without `overwrite`. Call it before the work. */
export function checkOutput(path: string, inputs: readonly (string | undefined)[], options: WriteOptions): void {
  if (path === "-") throw new ElakaError("this output cannot go to standard output. Name a file to write.");
  const existing = statOf(path);
  if (existing?.isDirectory()) throw new ElakaError("this is a folder. Name a file to write.", { file: path });
  if (!existing?.isFile()) return;
  const real = realpathSync.native(path);
  if (inputs.some((input) => input && statOf(input)?.isFile() && realpathSync.native(input) === real)) {
    throw new ElakaError("this is also an input. Choose another name for the output.", { file: path });
  }
  if (!options.overwrite) throw new ElakaError("this file exists. Add --overwrite to replace it.", { file: path });
}

const BATCH_CHARACTERS = 1 << 18;

/** The pieces of `content`, with runs of short strings joined so that they take few writes. */
export function* batched(content: Content): Generator<string | Uint8Array> {
  let pending = "";
  for (const piece of typeof content === "string" || content instanceof Uint8Array ? [content] : content) {
    if (typeof piece === "string") pending += piece;
    if (typeof piece === "string" && pending.length < BATCH_CHARACTERS) continue;
    if (pending) yield pending;
    pending = "";
    if (typeof piece !== "string") yield piece;
  }
  if (pending) yield pending;
}

function pour(path: string, content: Content, durably: boolean, mode?: number): void {
  const file = openSync(path, "w", mode);
  try {
    for (const piece of batched(content)) writeFileSync(file, piece);
    if (durably) fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Windows refuses a rename with one of these while a virus scanner or an indexer has either file open. */
const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

function renamePatiently(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/** Whether a write failed only because the reader of a pipe, such as `head`, has all that it wants. */
export function isClosedPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "EPIPE";
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the drafts of `path` that killed processes left. */
function removeDeadDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const [, target, pid] = DRAFT_NAME.exec(name) ?? [];
    if (target === basename(path) && !isRunning(Number(pid))) rmSync(join(dirname(path), name), { force: true });
  }
}

/**
 * Writes each file beside its place, and renames them only when all are whole, making folders as needed. A file that
 * is replaced gets no wider permissions than it had. A device or a pipe is written directly.
 */
export function writeTogether(files: Iterable<readonly [path: string, content: Content]>): void {
  const drafts: { path: string; draft: string; final: string }[] = [];
  let current = "";
  try {
    for (const [path, content] of files) {
      current = path;
      const existing = statOf(path);
      if (existing && !existing.isFile()) {
        pour(path, content, false);
        continue;
      }
      const final = existing ? realpathSync(path) : path;
      const draft = join(dirname(final), `.${basename(final)}.${process.pid}-${threadId}.part`);
      mkdirSync(dirname(final), { recursive: true });
      removeDeadDrafts(final);
      drafts.push({ path, draft, final });
      pour(draft, content, true, existing?.mode);
    }
    for (const { path, draft, final } of drafts) {
      current = path;
      renamePatiently(draft, final);
    }
  } catch (error) {
    for (const { draft } of drafts) rmSync(draft, { force: true });
    if (!isClosedPipe(error)) throw explained(error, current);
  }
}

/** Writes one file as `writeTogether` does. */
export function writeAtomically(path: string, content: Content): void {
  writeTogether([[path, content]]);
}
