/** Lists the steps of a project's decisions, and takes any of them back. */
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { counted } from "../../core/wording.js";
import { type Changes, changeOf, changesBetween, describeChange, WORDINGS } from "../../review/changes.js";
import { DecisionLog } from "../../store/decision-log.js";
import { cancellations, originOf, type Step } from "../../store/steps.js";
import { withProject } from "../../store/view.js";

export interface StepSummary {
  step: number;
  /** In ISO 8601. */
  time: string;
  /** The name of the file, if it was an import. */
  file?: string;
  /** What it decided, in a line. */
  description: string;
  state: "stands" | "undone" | "replaced";
  /** The step that undid it, or that imported a later version of its file. */
  by?: number;
}

export interface Reversal extends Changes {
  /** The step that records the undo or redo. */
  step: number;
}

/** A step with more decisions than this is described by their counts. */
const SPELLED_OUT = 3;

function describe({ decisions }: Step): string {
  const changes = decisions.map(changeOf);
  const judgements = changes.filter(({ kind }) => kind !== "entry");
  if (!changes.length) return "nothing new";
  if (judgements.length && changes.length <= SPELLED_OUT) return judgements.map(describeChange).join(", ");
  return Object.entries(WORDINGS)
    .flatMap(([kind, { nouns }]) => {
      const { length } = changes.filter((change) => change.kind === kind);
      return length ? counted(length, ...nouns) : [];
    })
    .join(", ");
}

/** Oldest first. An undo is no line of its own, but the state of the step that it undoes. */
export function summarizeSteps(steps: readonly Step[]): StepSummary[] {
  const cancelled = cancellations(steps);
  return steps
    .filter(({ undoes }) => undoes === undefined)
    .map((step) => {
      const by = cancelled.get(step.id);
      const state = !by ? "stands" : by.undoes === undefined ? "replaced" : "undone";
      return {
        step: step.id,
        time: step.time,
        file: originOf(step)?.name,
        description: describe(step),
        state,
        by: by?.id,
      };
    });
}

/** Every import and every other step in the project in `folder`, oldest first. */
export function listSteps(folder: string): StepSummary[] {
  return withProject(folder, () => summarizeSteps(new DecisionLog(folder).steps()));
}

function reverse(folder: string, options: Pick<RunOptions, "onNotice">, work: (log: DecisionLog) => number): Reversal {
  return withProject(folder, ({ decisions: before }) => {
    const log = new DecisionLog(folder, before.naming, options.onNotice);
    return { step: work(log), ...changesBetween(before, log.current()) };
  });
}

/** Takes back one step and leaves all others standing. If it replaced an earlier import, that one counts again. */
export function undoStep(folder: string, step: number, options: Pick<RunOptions, "onNotice"> = {}): Reversal {
  return reverse(folder, options, (log) => {
    const by = cancellations(log.steps()).get(step);
    if (by?.undoes) throw new ElakaError(`Step ${step} has been undone already.`);
    const undo = log.undo(step);
    const cancelled = cancellations(log.steps());
    const revived = log.steps()[step - 1].origin?.replaces.filter((id) => !cancelled.has(id)) ?? [];
    for (const id of by ? [] : revived) options.onNotice?.(`Step ${id}, which it replaced, counts again.`);
    if (by) options.onNotice?.(`Step ${by.id}, which had replaced it, still stands.`);
    return undo;
  });
}

/** Brings back a step that was undone, in its old place among the others. */
export function redoStep(folder: string, step: number, options: Pick<RunOptions, "onNotice"> = {}): Reversal {
  return reverse(folder, options, (log) => log.redo(step));
}
