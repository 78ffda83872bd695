/** Does the jobs that `alignMany` puts on a queue. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Job as QueuedJob } from "bullmq";
import { z } from "zod";
import { ElakaError } from "../../core/errors.js";
import { type RunOptions, threadsOf } from "../../core/run.js";
import { type JobFailure, placeOf, RELEASE } from "./jobs.js";
import { JobPool } from "./local-runner.js";
import type { QueueOptions } from "./queue.js";

export interface WorkerOptions extends QueueOptions, Pick<RunOptions, "threads" | "signal" | "onNotice"> {
  /** Where this machine has the run's folder. Default: at the same path as the machine that runs `alignMany`. */
  folder?: string;
  /** Stop when the queue has been empty for this many seconds. Default: only on `signal`. */
  idle?: number;
  /** How many seconds after this worker's death its jobs may be retaken. Default: 15. */
  lease?: number;
}

const DEFAULT_LEASE = 15;
/** A job that has outlived this many workers is more likely their killer than unlucky. */
const MOST_RETAKES = 5;
const POLL_MS = 250;

/** Names become paths in the run's folder, and no job from a queue may name a file outside it. */
const input = z.object({ name: z.string().regex(/^(?!\.\.?$)[^/\\]+$/), id: z.string() });
const orderSchema = z.object({
  release: z.literal(RELEASE),
  folder: z.string(),
  job: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("pair"),
      id: z.string(),
      source: input,
      target: input,
      seed: z.int(),
      projects: z.boolean(),
    }),
    z.object({
      kind: z.literal("projection"),
      id: z.string(),
      target: input,
      sources: z.array(z.object({ text: input, vectors: input, pair: z.string() })),
    }),
  ]),
});

async function attempt(data: unknown, pool: JobPool, options: WorkerOptions): Promise<JobFailure | undefined> {
  const order = orderSchema.safeParse(data).data;
  if (!order) {
    const reason = `A worker with Elaka ${RELEASE} cannot do this job. Install one release on every machine.`;
    return { reason, isLocal: true };
  }
  const failure = await pool.perform(order.job, options.folder ?? order.folder);
  if (!failure?.isLocal) options.onNotice?.(`${placeOf(order.job)}: ${failure?.reason ?? "done"}`);
  return failure;
}

/**
 * Takes jobs, one for each thread, until `signal` or `idle` ends it. It finishes the jobs in hand and returns how many it did.
 * At a fault of this machine, such as a missing folder, it hands the job back for other workers and throws.
 */
export async function runWorker(options: WorkerOptions): Promise<number> {
  const [{ WaitingError, Worker }, { awaitedKey, QUEUE_NAME, QueueConnection }] = await Promise.all([
    import("bullmq"),
    import("./queue.js"),
  ]);
  const { lease = DEFAULT_LEASE, idle = Infinity, signal } = options;
  const connection = await QueueConnection.open(options);
  const pool = new JobPool(threadsOf(options));
  let done = 0;
  let ownFault: string | undefined;
  let paused: Promise<void> | undefined;
  const pause = (): Promise<void> => (paused ??= worker.pause());

  async function perform(job: QueuedJob, token?: string): Promise<void> {
    const failure = await attempt(job.data, pool, options);
    if (!failure) return;
    // What an abandoned run left in the queue is dropped, or it would stop every worker in turn.
    if (!failure.isLocal || !(await connection.client.sismember(awaitedKey(job.data?.folder), job.id ?? ""))) {
      throw new Error(failure.reason);
    }
    ownFault ??= failure.reason;
    void pause();
    await job.moveToWait(token);
    throw new WaitingError();
  }

  const worker = new Worker(QUEUE_NAME, perform, {
    connection: connection.client,
    concurrency: pool.threads,
    lockDuration: 1000 * lease,
    stalledInterval: Math.ceil((1000 * lease) / 3),
    maxStalledCount: MOST_RETAKES,
  });
  worker.on("error", connection.noteError).on("completed", () => done++);
  options.onNotice?.(`Taking jobs from ${connection.server}, ${pool.threads} at a time.`);
  try {
    const jobsLeft = (): Promise<number> => connection.ask(connection.queue.getJobCountByTypes("active", "waiting"));
    let lastFull = Date.now();
    while (!ownFault && !signal?.aborted && Date.now() - lastFull <= 1000 * idle) {
      if (await jobsLeft()) lastFull = Date.now();
      await sleep(POLL_MS);
    }
    // The jobs in hand may take any time, so it is the server that is watched meanwhile.
    const finished = pause().then(() => true);
    while (!(await Promise.race([finished, sleep(POLL_MS, false)]))) await jobsLeft();
    if (ownFault) throw new ElakaError(`${ownFault}\nThis worker has stopped, and its jobs are back in the queue.`);
    return done;
  } finally {
    await Promise.all([connection.close(worker.close(true)), pool.close()]);
  }
}
