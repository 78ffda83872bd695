/** Every source against every target, as one run that can be stopped and taken up again. */

import { resolve } from "node:path";
import { checkSources, checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { type RunOptions, seedOf, threadsOf } from "../../core/run.js";
import { RunFolder } from "./folder.js";
import { checkOutside, textJobsOf, vectorsJobsOf } from "./inputs.js";
import {
  type Input,
  idOf,
  type PairJob,
  type ProjectionJob,
  type Receipt,
  type Runner,
  type TextJob,
  type VectorsJob,
} from "./jobs.js";
import { LocalRunner } from "./local-runner.js";
import type { QueueOptions } from "./queue.js";
import { formatHeatMap, formatScores, type ScoreMatrix } from "./scores.js";
import { type Failure, Stages } from "./stages.js";

export interface AlignManyOptions extends RunOptions, ReadOptions, Partial<QueueOptions> {
  /** The texts to align from. Those with `vectors`, which must all be in one space, are projected onto every target. */
  source: readonly { text: string; vectors?: string }[];
  target: readonly string[];
  /** The run's folder: new, empty, or an earlier run's. */
  out: string;
  /** Read only this many rows of each file of vectors. */
  limit?: number;
}

export interface AlignManySummary extends ScoreMatrix {
  /** How many pairs there are, how many this run aligned, and how many an earlier one had. */
  pairs: { total: number; aligned: number; kept: number };
  /** How many targets have vectors. */
  projected: number;
  /** A text that cannot be read is here once, and its pairs are not. */
  failures: Failure[];
}

const inputOf = ({ name, id }: Input): Input => ({ name, id });

/** The sources' vectors that have as many dimensions as the first. */
function inOneSpace(receipts: Map<VectorsJob, Receipt>, stages: Stages): VectorsJob[] {
  const [first] = receipts;
  return [...receipts].flatMap(([job, { dimension }]) => {
    if (dimension === first[1].dimension) return job;
    stages.fail(job, `${job.path} has ${dimension} dimensions, and ${first[0].path} has ${first[1].dimension}.`);
    return [];
  });
}

function projectionsOf(pairs: PairJob[], vectors: VectorsJob[]): ProjectionJob[] {
  const vectorsOf = new Map(vectors.map((job) => [job.name, inputOf(job)]));
  const byTarget = new Map<string, Omit<ProjectionJob, "id">>();
  for (const { id, source, target } of pairs) {
    const own = vectorsOf.get(source.name);
    if (!own) continue;
    const job = byTarget.get(target.name) ?? { kind: "projection", target, sources: [] };
    job.sources.push({ text: source, vectors: own, pair: id });
    byTarget.set(target.name, job);
  }
  return Array.from(byTarget.values(), (job) => ({ ...job, id: idOf(job) }));
}

function scoreMatrixOf(sources: TextJob[], targets: TextJob[], receipts: Map<PairJob, Receipt>): ScoreMatrix {
  const scores = new Map(Array.from(receipts, ([{ source, target }, { score }]) => [source.id + target.id, score]));
  return {
    sources: sources.map(({ name }) => name),
    targets: targets.map(({ name }) => name),
    scores: targets.map((target) => sources.map((source) => scores.get(source.id + target.id))),
  };
}

/** The user's files are read by `local`, so that the machines behind `runner` need nothing but the run's folder. */
async function runStages(options: AlignManyOptions, local: Runner, runner: Runner): Promise<AlignManySummary> {
  const sourcePaths = options.source.map(({ text }) => text);
  const texts = await textJobsOf([...sourcePaths, ...options.target], options.encoding);
  const jobsOf = (paths: readonly string[]): TextJob[] => [...new Set(paths.flatMap((path) => texts.get(path) ?? []))];
  const [sources, targets] = [jobsOf(sourcePaths), jobsOf(options.target)];
  const folder = RunFolder.claim(options.out);
  const stages = new Stages(folder, options);

  const read = await stages.run("Reading texts", [...new Set(texts.values())], local);
  const withVectors = new Map(
    options.source.flatMap(({ text, vectors }) =>
      vectors ? jobsOf([text]).map((job) => [job, vectors] as const) : [],
    ),
  );
  const picks = await vectorsJobsOf(new Map([...withVectors].filter(([job]) => read.has(job))), options.limit);
  const vectors = inOneSpace(await stages.run("Reading vectors", picks, local), stages);

  const all = targets.flatMap((target) => sources.flatMap((source) => (source === target ? [] : { source, target })));
  const pairs = all
    .filter(({ source, target }) => read.has(source) && read.has(target))
    .map(({ source, target }): PairJob => {
      const job = {
        source: inputOf(source),
        target: inputOf(target),
        seed: seedOf(options),
        projects: withVectors.has(source),
      };
      return { kind: "pair", ...job, id: idOf(job) };
    });
  const aligned = await stages.run("Aligning pairs", pairs, runner);
  const matrix = scoreMatrixOf(sources, targets, aligned);
  folder.write("scores.tsv", formatScores(matrix));
  folder.write("scores.svg", formatHeatMap(matrix));

  const projected = await stages.run("Projecting vectors", projectionsOf([...aligned.keys()], vectors), runner);
  folder.sweep();
  const { failures, performed } = stages;
  const counts = { total: all.length, aligned: performed.pair, kept: aligned.size - performed.pair };
  return { ...matrix, pairs: counts, projected: projected.size, failures };
}

/**
 * Aligns every source with every target, then projects the sources' vectors onto every target: on this machine's cores,
 * or with `queue` through `runWorker` processes. What `out` already holds for the same inputs and settings is kept.
 * A job that fails is listed in the summary, and the others go on.
 */
export async function alignMany(options: AlignManyOptions): Promise<AlignManySummary> {
  const { source, target, queue } = options;
  checkSources(source);
  checkStrings("target", target);
  if (!source.length || !target.length) throw new ElakaError("Give at least one --source and one --target.");
  checkOutside(options.out, [...source.flatMap(({ text, vectors }) => (vectors ? [text, vectors] : text)), ...target]);
  const folder = resolve(options.out);
  const remote =
    queue === undefined
      ? undefined
      : await (await import("./queue-runner.js")).QueueRunner.open(folder, { ...options, queue });
  const local = new LocalRunner(folder, threadsOf(options));
  try {
    return await runStages(options, local, remote ?? local);
  } finally {
    await Promise.all([local.close(), remote?.close()]);
  }
}
