/** The steps of a decision log, and which of them stand. */
import { subjectOf } from "../review/changes.js";
import type { Naming } from "../review/decision-kind.js";
import type { Decision } from "../review/decisions.js";

/** The file that a step was imported from. */
export interface Origin {
  name: string;
  /** Where it lay. A browser does not tell. */
  path?: string;
  /** The steps that imported earlier versions of it. They do not count while this one stands. */
  replaces: number[];
}

/** What is saved and undone together: some decisions, or the undoing of an earlier step. */
export interface Step {
  /** From 1, without gaps. */
  readonly id: number;
  /** In ISO 8601. */
  readonly time: string;
  readonly decisions: readonly Decision[];
  readonly undoes?: number;
  readonly origin?: Origin;
}

export function cancelledBy({ undoes, origin }: Step): number[] {
  return undoes === undefined ? (origin?.replaces ?? []) : [undoes];
}

/** For each step that does not count, the latest step that undoes or replaces it. Undoing an undo brings its step back. */
export function cancellations(steps: readonly Step[]): Map<number, Step> {
  const cancelled = new Map<number, Step>();
  for (const step of steps.toReversed()) {
    if (cancelled.has(step.id)) continue;
    for (const id of cancelledBy(step)) if (!cancelled.has(id)) cancelled.set(id, step);
  }
  return cancelled;
}

export function standing(steps: readonly Step[]): Step[] {
  const cancelled = cancellations(steps);
  return steps.filter(({ id }) => !cancelled.has(id));
}

export function decisionsOf(steps: readonly Step[]): Decision[] {
  return steps.flatMap(({ decisions }) => decisions);
}

/**
 * The decisions in force that came after the step `id`, or after the step that it undoes, on the same subjects.
 * They outrank it, whether it is undone or redone. `isWhole` if they cover all its subjects.
 */
export function overruling(
  steps: readonly Step[],
  id: number,
  naming: Naming,
): { later: Decision[]; isWhole: boolean } {
  let step = steps[id - 1];
  while (step.undoes !== undefined) step = steps[step.undoes - 1];
  const after = decisionsOf(standing(steps).filter((other) => other.id > step.id));
  if (!after.length) return { later: [], isWhole: false };
  const latest = new Map(after.map((decision) => [subjectOf(decision, naming), decision]));
  const subjects = new Set(step.decisions.map((decision) => subjectOf(decision, naming)));
  const later = [...subjects].flatMap((subject) => latest.get(subject) ?? []);
  return { later, isWhole: later.length === subjects.size };
}

/** Where a step has no origin of its own, as in version 1, it is the import of the file that all its glosses name. */
export function originOf(step: Step): Origin | undefined {
  if (step.origin) return step.origin;
  const verdicts = step.decisions.flatMap((one) => (one.kind === "gloss" && one.verdict !== "open" ? one : []));
  const name = verdicts.at(0)?.source;
  return name && verdicts.every(({ source }) => source === name) ? { name, replaces: [] } : undefined;
}
