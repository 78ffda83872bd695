/**
 * Opens results of an earlier version by upgrading them first. The upgrade needs the learners, so it runs in a process
 * of its own: opening a project stays a plain call, and loads no learner.
 */
import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { distPath } from "../core/dist.js";
import { ElakaError } from "../core/errors.js";
import { ResultsFile } from "./results-file.js";
import { RESULTS_FILE, RESULTS_VERSION } from "./schema.js";

/** An upgraded copy of results that cannot be changed. It lasts until it is closed. */
class TemporaryResultsFile extends ResultsFile {
  constructor(private readonly scratch: string) {
    super(scratch);
  }

  override close(): void {
    super.close();
    rmSync(this.scratch, { recursive: true, force: true });
  }
}

function isWritable(folder: string): boolean {
  try {
    for (const path of [folder, join(folder, RESULTS_FILE)]) accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Writes the upgraded results of `folder` into `out`, in one transaction. */
function runUpgrade(folder: string, out: string): void {
  const { spawnSync } = createRequire(import.meta.url)("node:child_process") as typeof import("node:child_process");
  const { status, stdout, stderr, signal, error } = spawnSync(
    process.execPath,
    [distPath("upgrade.worker.js"), folder, out],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  if (status === 0) return;
  if (stdout) throw new ElakaError(stdout);
  const cause = error?.message ?? (signal ? `It was stopped by ${signal}.` : stderr.trim());
  throw new ElakaError(`this project could not be upgraded, and has been left as it is. ${cause}`, { file: folder });
}

export function openUpgraded(folder: string): ResultsFile {
  const file = new ResultsFile(folder);
  if (file.version === RESULTS_VERSION) return file;
  file.close();
  if (isWritable(folder)) {
    try {
      runUpgrade(folder, folder);
      return new ResultsFile(folder);
    } catch (error) {
      // The project's own disk may be full, and its decisions must still be exported.
      if (!(error instanceof ElakaError)) throw error;
    }
  }
  const scratch = mkdtempSync(join(tmpdir(), "elaka-upgrade-"));
  try {
    runUpgrade(folder, scratch);
    return new TemporaryResultsFile(scratch);
  } catch (error) {
    rmSync(scratch, { recursive: true, force: true });
    throw error;
  }
}
