/**
 * The user's decisions on disk: a log that only grows, in a file that no build touches.
 * A row is one step, which holds decisions or undoes an earlier step. So a step is atomic, and writers never conflict.
 */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ElakaError, explained } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { type Naming, tidy } from "../review/decision-kind.js";
import { type Decision, Decisions, kindOf } from "../review/decisions.js";
import { BACKUPS_FOLDER, backUp, soundBackup } from "./decision-backups.js";
import { DamageError } from "./sqlite.js";
import { type NewStep, type StepTable, withStepTable } from "./step-table.js";
import { cancelledBy, decisionsOf, type Origin, type Step, standing } from "./steps.js";

export const DECISIONS_FILE = "decisions.sqlite";
/** Lies beside the log while that is first made. An empty log is then the trace of a kill, and at any other time damage. */
const BEING_MADE = `.${DECISIONS_FILE}.new`;

function tidied(decision: Decision): Decision {
  return { ...(kindOf(decision).tidied?.(decision) ?? decision), word: tidy(decision.word) };
}

function restoring({ path, last }: { path: string; last: Step }): string {
  return `copy ${path} into its place, under the name ${DECISIONS_FILE}. That backup goes up to step ${last.id}, of ${last.time.slice(0, 10)}.`;
}

export class DecisionLog {
  private readonly path: string;
  private read: Step[] = [];
  private state: Decisions;

  /** The file is made by the first decision. `onNotice` hears of a step that was saved but could not be backed up. */
  constructor(
    private readonly folder: string,
    private readonly naming?: Naming,
    private readonly onNotice?: RunOptions["onNotice"],
  ) {
    this.path = join(folder, DECISIONS_FILE);
    this.state = new Decisions([], naming);
  }

  /** Changes whenever `current` finds a new step, or a restored backup. */
  get revision(): string {
    return `${this.read.length} ${this.read.at(-1)?.time ?? ""}`;
  }

  /** The decisions now in force, with those that other programs have made since the last call. */
  current(): Decisions {
    if (this.isAbsent()) this.take([], []);
    else this.using("read", (table) => this.catchUp(table));
    return this.state;
  }

  /** Every step, oldest first, whether or not it stands. */
  steps(): readonly Step[] {
    this.current();
    return this.read;
  }

  /** The decisions of every step that stands, oldest first and as they were recorded. */
  history(): Decision[] {
    return decisionsOf(standing(this.steps()));
  }

  /** Stores decisions as one step and returns its number. They are on disk when this returns. */
  record(decisions: readonly Decision[], origin?: Origin): number {
    return this.append({ decisions: decisions.map(tidied), origin });
  }

  /** Takes back one step and leaves all others standing. Undoing the step that this returns is a redo. */
  undo(step: number): number {
    return this.undosOf(step).at(0)?.id ?? this.append({ decisions: [], undoes: step });
  }

  /** Brings back a step that was undone. Undoing the step that this returns takes it back again. */
  redo(step: number): number {
    const redos = this.undosOf(step).map(({ id }) => this.undo(id));
    if (!redos.length) throw new ElakaError(`Step ${step} has not been undone.`);
    return redos[0];
  }

  private undosOf(step: number): Step[] {
    const steps = this.steps();
    if (!steps[step - 1]) throw new ElakaError(`There is no step ${step}.`);
    return standing(steps).filter(({ undoes }) => undoes === step);
  }

  private catchUp(table: StepTable): void {
    const last = this.read.at(-1);
    const kept = last && table.stamp(last.id)?.time === last.time ? this.read : [];
    this.take(kept, table.after(kept.length));
  }

  /** `kept` are the steps read so far, unless the file has been replaced. */
  private take(kept: Step[], fresh: Step[]): void {
    const steps = fresh.length ? [...kept, ...fresh] : kept;
    if (kept.length < this.read.length || fresh.some((step) => cancelledBy(step).length)) {
      this.state = new Decisions(decisionsOf(standing(steps)), this.naming);
    } else {
      for (const decision of decisionsOf(fresh)) this.state.apply(decision);
    }
    this.read = steps;
  }

  private append(step: Omit<NewStep, "time">): number {
    const marker = join(this.folder, BEING_MADE);
    try {
      if (this.isAbsent()) writeFileSync(marker, "");
      if (existsSync(marker)) this.using("write", (table) => table.migrate());
      rmSync(marker, { force: true });
    } catch (error) {
      throw explained(error, this.path);
    }
    const id = this.using("write", (table) => {
      this.catchUp(table);
      return table.append({ ...step, time: new Date().toISOString() });
    });
    try {
      backUp(this.folder, () => this.steps());
    } catch (thrown) {
      const error = explained(thrown);
      if (!(error instanceof ElakaError)) throw error;
      this.onNotice?.(`Step ${id} is saved, but could not be backed up. ${error.message}`);
    }
    return id;
  }

  /** Whether nothing has been decided yet. A log that has backups was lost, and must not be begun anew in silence. */
  private isAbsent(): boolean {
    if (existsSync(this.path)) return false;
    const backup = soundBackup(this.folder);
    if (!backup) return true;
    // Another program may have saved the first step just now.
    if (existsSync(this.path)) return false;
    const afresh = `To start with no decisions instead, move the folder ${BACKUPS_FOLDER} out of the project.`;
    throw new ElakaError(`this file of your decisions is missing. To restore it, ${restoring(backup)} ${afresh}`, {
      file: this.path,
    });
  }

  private using<Result>(mode: "read" | "write", work: (table: StepTable) => Result): Result {
    // Asked first, because the program that makes the log removes the marker as soon as the table is there.
    const mayBeEmpty = existsSync(join(this.folder, BEING_MADE));
    try {
      return withStepTable(this.path, mode, (table) => {
        if (!table.exists && !mayBeEmpty) throw new DamageError(this.path);
        return work(table);
      });
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      const backup = soundBackup(this.folder);
      const advice = backup
        ? `To restore your decisions, move it out of the project and ${restoring(backup)}`
        : "The project has no backup of it. Put a copy of your own in its place, or move it out of the project and import an export of your decisions.";
      throw new ElakaError(`this file is damaged, and has been left as it is. ${advice}`, { file: this.path });
    }
  }
}

/** Does one piece of work on the log of the project in `folder`. */
export function withDecisionLog<Result>(folder: string, work: (log: DecisionLog) => Result, naming?: Naming): Result {
  return work(new DecisionLog(folder, naming));
}
