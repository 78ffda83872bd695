/** Has jobs done by the `worker` processes on a queue. */
import { setTimeout as sleep } from "node:timers/promises";
import { QueueEvents } from "bullmq";
import type { RunOptions } from "../../core/run.js";
import { idOf, type Job, type OnEnd, RELEASE, type Runner } from "./jobs.js";
import { awaitedKey, QUEUE_NAME, QueueConnection, type QueueOptions } from "./queue.js";

const JOBS_A_REQUEST = 1000;
const POLL_MS = 100;
/** An empty queue owes us nothing once its last events have had this long to arrive. */
const LOST_AFTER_MS = 2000;
const HINT_AFTER_MS = 3000;
const AWAITED_SECONDS = 10;

export class QueueRunner implements Runner {
  private readonly events: QueueEvents;

  private constructor(
    private readonly folder: string,
    private readonly connection: QueueConnection,
    private readonly onNotice: RunOptions["onNotice"],
  ) {
    this.events = new QueueEvents(QUEUE_NAME, { connection: connection.client }).on("error", connection.noteError);
  }

  /** `folder` is absolute. */
  static async open(folder: string, options: QueueOptions & RunOptions): Promise<QueueRunner> {
    return new QueueRunner(folder, await QueueConnection.open(options), options.onNotice);
  }

  async run(jobs: readonly Job[], onEnd: OnEnd, signal?: AbortSignal): Promise<void> {
    const { connection, events } = this;
    const pending = new Map(jobs.map((job) => [idOf(this.folder, job.id), job]));
    const ended: { jobId: string; failedReason?: string }[] = [];
    const note = (event: (typeof ended)[number]): void => void ended.push(event);
    events.on("completed", note).on("failed", note);
    try {
      await connection.ask(events.waitUntilReady());
      await this.submit(pending);
      let [lastFull, hintAt, left] = [Date.now(), Date.now() + HINT_AFTER_MS, pending.size];
      while (pending.size) {
        await sleep(POLL_MS);
        signal?.throwIfAborted();
        for (const { jobId, failedReason } of ended.splice(0)) {
          const job = pending.get(jobId);
          if (job && pending.delete(jobId)) onEnd(job, failedReason);
        }
        const isListed = await connection.ask(connection.client.expire(awaitedKey(this.folder), AWAITED_SECONDS));
        if (!isListed && pending.size) await this.listAwaited(pending);
        const { active, waiting } = await connection.ask(connection.queue.getJobCounts("active", "waiting"));
        if (active + waiting > 0) lastFull = Date.now();
        // A server that was restarted has forgotten them.
        else if (Date.now() > lastFull + LOST_AFTER_MS) await this.submit(pending);
        if (active || pending.size < left) [hintAt, left] = [Date.now() + HINT_AFTER_MS, pending.size];
        if (Date.now() < hintAt) continue;
        this.onNotice?.(`No worker is taking jobs. Start some with: elaka worker --queue ${connection.server}`);
        hintAt = Infinity;
      }
    } finally {
      events.off("completed", note).off("failed", note);
    }
  }

  close(): Promise<void> {
    return this.connection.close(this.events.close());
  }

  private async listAwaited(jobs: ReadonlyMap<string, Job>): Promise<void> {
    const [key, ids] = [awaitedKey(this.folder), [...jobs.keys()]];
    const steps = this.connection.client.multi().del(key);
    for (let first = 0; first < ids.length; first += JOBS_A_REQUEST) {
      steps.sadd(key, ids.slice(first, first + JOBS_A_REQUEST));
    }
    await this.connection.ask(steps.expire(key, AWAITED_SECONDS).exec());
  }

  /** The queue ignores a job that it has already, so an earlier, killed run's jobs are not doubled. */
  private async submit(jobs: ReadonlyMap<string, Job>): Promise<void> {
    await this.listAwaited(jobs);
    const orders = Array.from(jobs, ([jobId, job]) => ({
      name: job.kind,
      data: { release: RELEASE, folder: this.folder, job },
      opts: { jobId, removeOnComplete: true, removeOnFail: true },
    }));
    for (let first = 0; first < orders.length; first += JOBS_A_REQUEST) {
      await this.connection.ask(this.connection.queue.addBulk(orders.slice(first, first + JOBS_A_REQUEST)));
    }
  }
}
