/** What each thread of a pool does: one job at a time. */
import { ElakaError, explained } from "../../core/errors.js";
import { RunFolder } from "./folder.js";
import type { Job, JobFailure } from "./jobs.js";
import { performPair } from "./pair-job.js";

async function perform(job: Job, folder: RunFolder): Promise<void> {
  if (folder.receiptOf(job)) return;
  folder.clear(job);
  if (job.kind === "pair") return performPair(job, folder);
  if (job.kind === "text") return (await import("./text-job.js")).performText(job, folder);
  const { performProjection, performVectors } = await import("./vector-jobs.js");
  return job.kind === "vectors" ? performVectors(job, folder) : performProjection(job, folder);
}

/** The system's errors that come from a machine's disk or its rights there, whatever the job. */
const MACHINE_CODES = ["EACCES", "EPERM", "EROFS", "ENOSPC", "EDQUOT", "EFBIG", "EIO", "ESTALE"];

/** Resolves to why the job failed, or to nothing. */
export default async function attempt(order: { job: Job; folder: string }): Promise<JobFailure | undefined> {
  let hasFolder = false;
  try {
    const folder = new RunFolder(order.folder);
    folder.checkHasTextsOf(order.job);
    hasFolder = true;
    await perform(order.job, folder);
    return undefined;
  } catch (thrown) {
    const error = explained(thrown);
    const isExpected = error instanceof ElakaError;
    const code = isExpected && (error.cause as NodeJS.ErrnoException | undefined)?.code;
    return {
      reason: isExpected ? error.message : `Elaka failed unexpectedly: ${error}`,
      isLocal: !hasFolder || MACHINE_CODES.includes(code || ""),
    };
  }
}
