/**
 * Copies of the decision log: one for each of the last few days on which it was written to.
 * Each step goes into the day's copy as soon as it is saved, so restoring the newest copy loses nothing.
 */
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import { isFolder, namesIn } from "../core/files.js";
import { DamageError } from "./sqlite.js";
import { withStepTable } from "./step-table.js";
import { decisionsOf, type Step } from "./steps.js";

export const BACKUPS_FOLDER = "backups";
const KEPT = 5;
/** The date is followed by a count, so that the newest copy is known even if the clock has been put back. */
const NAME = /^decisions-(\d{4}-\d\d-\d\d)-(\d+)\.sqlite$/;

interface Copy {
  path: string;
  date: string;
  number: number;
}

/** The newest first. */
function copiesIn(project: string): Copy[] {
  const folder = join(project, BACKUPS_FOLDER);
  const copies = (isFolder(folder) ? namesIn(folder) : []).flatMap((name) => {
    const [, date, number] = NAME.exec(name) ?? [];
    return date ? { path: join(folder, name), date, number: Number(number) } : [];
  });
  return copies.sort((a, b) => b.number - a.number);
}

/** Adds the steps that the copy lacks. False if it is damaged or of another log, as after a restore: it is then left alone. */
function extend(path: string, log: () => readonly Step[]): boolean {
  try {
    return withStepTable(path, "write", (table) => {
      // Read while the copy is locked, so that no other program can have put newer steps into it.
      const steps = log();
      const last = table.stamp();
      if (last && steps[last.id - 1]?.time !== last.time) return false;
      for (const step of steps.slice(last?.id ?? 0)) table.append(step);
      return true;
    });
  } catch (error) {
    if (error instanceof DamageError && error.place?.file === path) return false;
    throw error;
  }
}

/** Brings the day's copy up to the steps that `log` gives. */
export function backUp(project: string, log: () => readonly Step[]): void {
  const copies = copiesIn(project);
  const [newest] = copies;
  const today = new Date().toISOString().slice(0, 10);
  if (newest?.date === today && extend(newest.path, log)) return;
  mkdirSync(join(project, BACKUPS_FOLDER), { recursive: true });
  const path = join(project, BACKUPS_FOLDER, `decisions-${today}-${(newest?.number ?? 0) + 1}.sqlite`);
  if (extend(path, log)) for (const old of copies.slice(KEPT - 1)) rmSync(old.path, { force: true });
}

/** The newest copy that is whole and holds decisions, and its last step. */
export function soundBackup(project: string): { path: string; last: Step } | undefined {
  for (const { path } of copiesIn(project)) {
    try {
      const steps = withStepTable(path, "read", (table) => table.after(0));
      if (decisionsOf(steps).length) return { path, last: steps[steps.length - 1] };
    } catch (error) {
      if (!(error instanceof ElakaError)) throw error;
    }
  }
  return undefined;
}
