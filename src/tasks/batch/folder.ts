/**
 * The folder of a run. What people use is at the top; `work/` has what later jobs need, and a receipt for each job.
 * A job writes its receipt last, so a job with a receipt is whole.
 */

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ElakaError, explained } from "../../core/errors.js";
import { DRAFT_NAME, namesIn } from "../../core/files.js";
import { pack, unpack } from "../../core/packing.js";
import { gunzipped } from "../../core/read.js";
import { checkVersion } from "../../core/version.js";
import { type Content, writeAtomically } from "../../core/write.js";
import { checkOutsideParatext } from "../../store/folder.js";
import { type Job, placeOf, type Receipt } from "./jobs.js";

const MARKER = "align-many.json";
const FORMAT = "elaka-align-many";
const VERSION = 1;

function readJson<Data>(path: string): Data | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw explained(error, path);
  }
}

/** A damaged file is removed, so that the next run does its job again. */
function readKept<Data>(file: string): { id: string; data: Data } | undefined {
  const bytes = readFileSync(file);
  try {
    return unpack(gunzipped(bytes, file));
  } catch {
    rmSync(file, { force: true });
    return undefined;
  }
}

export class RunFolder {
  /** Refuses a folder that is not a run's. */
  constructor(readonly path: string) {
    const marker = readJson<{ format?: string; version: number }>(join(path, MARKER));
    if (marker?.format !== FORMAT) {
      throw new ElakaError("no run of align-many is here. Give each worker the shared folder with --folder.", {
        file: path,
      });
    }
    checkVersion(marker.version, VERSION, path, "run");
  }

  /** Opens the run in `path`, or begins one if the folder is new or empty. */
  static claim(path: string): RunFolder {
    checkOutsideParatext(path);
    const names = namesIn(path);
    if (!names.length) writeAtomically(join(path, MARKER), `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`);
    else if (!names.includes(MARKER)) {
      throw new ElakaError("this folder holds other files. Choose a new or empty one.", { file: path });
    }
    return new RunFolder(path);
  }

  /** The job's receipt, if it was done with these inputs and its files are still there. */
  receiptOf(job: Job): Receipt | undefined {
    const receipt = readJson<Receipt>(this.receiptPath(job));
    const isWhole = receipt?.id === job.id && receipt.files.every((file) => existsSync(join(this.path, file)));
    return isWhole ? receipt : undefined;
  }

  /** Refuses a folder, such as an old copy, in which the job's texts were never read. */
  checkHasTextsOf(job: Job): void {
    const texts = job.kind === "pair" ? [job.source, job.target] : job.kind === "projection" ? [job.target] : [];
    if (texts.every(({ name, id }) => readJson<Receipt>(join(this.path, "work/texts", `${name}.json`))?.id === id))
      return;
    throw new ElakaError("this folder holds another run. Give each worker the shared folder with --folder.", {
      file: this.path,
    });
  }

  /** Removes what the job's place holds from other inputs, so that nothing stale is taken for its result. */
  clear(job: Job): void {
    const receipt = readJson<Receipt>(this.receiptPath(job));
    if (!receipt || receipt.id === job.id) return;
    rmSync(this.receiptPath(job), { force: true });
    const isOwn = (file: string): boolean => /^[\w.]+$/.test(file.replace(/^work\//, "").replace(placeOf(job), ""));
    for (const file of receipt.files.filter(isOwn)) rmSync(join(this.path, file), { force: true });
  }

  finish(job: Job, receipt: Omit<Receipt, "id">): void {
    writeAtomically(this.receiptPath(job), `${JSON.stringify({ id: job.id, ...receipt })}\n`);
  }

  /** Returns `file`, for the receipt. */
  write(file: string, content: Content): string {
    writeAtomically(join(this.path, file), content);
    return file;
  }

  /** Keeps a job's result for later jobs, and returns the file's name. */
  keep(job: Job, data: object): string {
    const packed = pack({ id: job.id, data });
    // Texts and vectors are few and often read. Pairs are many, and each is read once.
    return this.write(`work/${placeOf(job)}.bin`, job.kind === "pair" ? gzipSync(packed, { level: 1 }) : packed);
  }

  /** What the job `id` kept at `place`. */
  kept<Data>(place: string, id: string): Data {
    const file = join(this.path, "work", `${place}.bin`);
    const found = existsSync(file) ? readKept<Data>(file) : undefined;
    if (found?.id === id) return found.data;
    throw new ElakaError("this is missing, damaged or from another run. Run align-many again.", { file });
  }

  /** Removes the drafts of writers that were killed. */
  sweep(): void {
    for (const name of readdirSync(this.path, { recursive: true, encoding: "utf8" })) {
      if (DRAFT_NAME.test(basename(name))) rmSync(join(this.path, name), { force: true });
    }
  }

  private receiptPath(job: Job): string {
    return join(this.path, "work", `${placeOf(job)}.json`);
  }
}
