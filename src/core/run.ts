/** What every long computation takes: threads, a seed, and ways to report and to be cancelled. */
import { availableParallelism } from "node:os";
import { checkValues, whole } from "./bounds.js";

export interface Progress {
  /** What is being done, such as "Aligning". */
  step: string;
  /** The part of this step that is done, from 0 to 1. */
  fraction: number;
  /** A few more words, such as the current loss. */
  detail?: string;
}

export interface RunOptions {
  /** Default: one for each core. */
  threads?: number;
  /** Default: 1. */
  seed?: number;
  /** Stops the work, with the signal's reason, at its next report of progress. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Receives warnings, and reports of what was detected or left out. */
  onNotice?: (message: string) => void;
}

export const THREADS = whole(1, 256);
export const SEEDS = whole(0, 2 ** 32 - 1);

export function threadsOf(options: RunOptions): number {
  checkValues(options, { threads: THREADS });
  return options.threads ?? availableParallelism();
}

export function seedOf(options: RunOptions): number {
  checkValues(options, { seed: SEEDS });
  return options.seed ?? 1;
}

/** Tells the caller how far a step has come, and throws if the caller has cancelled. */
export function report(options: RunOptions, step: string, fraction: number, detail?: string): void {
  options.onProgress?.({ step, fraction, detail });
  options.signal?.throwIfAborted();
}
