/** The jobs of a run. A job's id comes from its inputs and settings, so equal ids mean equal results. */
import { createHash } from "node:crypto";
import manifest from "../../../package.json" with { type: "json" };

/** Another release may tokenise or align differently, so its results are not this one's. */
export const RELEASE = manifest.version;

/** An earlier job whose result a job needs. */
export interface Input {
  name: string;
  id: string;
}

/** Reads, tokenises and stems one text. */
export interface TextJob extends Input {
  kind: "text";
  path: string;
  encoding?: string;
}

/** Picks the vectors of one source's words from a file of vectors. */
export interface VectorsJob extends Input {
  kind: "vectors";
  text: Input;
  path: string;
  limit?: number;
}

export interface PairJob {
  kind: "pair";
  id: string;
  source: Input;
  target: Input;
  seed: number;
  /** Whether to keep the posteriors, for a projection. */
  projects: boolean;
}

/** Projects vectors onto one target's words. */
export interface ProjectionJob {
  kind: "projection";
  id: string;
  target: Input;
  sources: { text: Input; vectors: Input; pair: string }[];
}

export type Job = TextJob | VectorsJob | PairJob | ProjectionJob;

/** What a finished job leaves to say so. */
export interface Receipt {
  id: string;
  /** The files that it wrote, relative to the run's folder. */
  files: string[];
  /** Of a pair: the share of the words on both sides that are linked. */
  score?: number;
  /** Of vectors. */
  dimension?: number;
  notices?: string[];
}

export function idOf(...parts: unknown[]): string {
  return createHash("sha256")
    .update(JSON.stringify([RELEASE, ...parts]))
    .digest("hex")
    .slice(0, 32);
}

/** The path, without an ending, under which a job's files go. */
export function placeOf(job: Job): string {
  if (job.kind === "pair") return `links/${job.target.name}/${job.source.name}`;
  if (job.kind === "projection") return `vectors/${job.target.name}`;
  return `${job.kind === "text" ? "texts" : "sources"}/${job.name}`;
}

export interface JobFailure {
  reason: string;
  /** Whether the fault is this machine's, such as a missing folder or a full disk, so that another could do the job. */
  isLocal: boolean;
}

/** Hears of each job once, as it ends: with the reason if it failed. */
export type OnEnd = (job: Job, failure?: string) => void;

/** Where jobs are done. */
export interface Runner {
  /** Ends when every job has succeeded or failed. Rejects only if no more work can be done, or on `signal`. */
  run(jobs: readonly Job[], onEnd: OnEnd, signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}
