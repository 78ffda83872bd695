/** Whether a file is a corrected version of one that was imported before, or merely has its name. */
import { existsSync } from "node:fs";
import { claimOf, subjectOf } from "../../review/changes.js";
import { glossKey, type Naming } from "../../review/decision-kind.js";
import type { Decision } from "../../review/decisions.js";
import { decisionsOf, type Origin, originOf, type Step, standing } from "../../store/steps.js";
import type { Incoming } from "./incoming.js";

type Source = Omit<Origin, "replaces">;

/** A browser adds ` (1)` to the name of a second download. */
function nameKey(name: string): string {
  return glossKey(name).replace(/ ?\(\d+\)(?=\.[^.]*$)/, "");
}

/** The imports that stand and that had the file's name, the latest first. */
export function namesakesOf({ name }: Source, steps: readonly Step[]): Step[] {
  return standing(steps)
    .filter((step) => nameKey(originOf(step)?.name ?? "") === nameKey(name))
    .reverse();
}

/** Whether it is someone's own judgement, and not a line of a list or lexicon. */
function isPersonal(decision: Decision): boolean {
  return decision.kind !== "entry" && !("source" in decision && decision.source);
}

function isHalfOf(decisions: readonly Decision[], holds: (decision: Decision) => boolean): boolean {
  return decisions.length > 0 && decisions.filter(holds).length >= decisions.length / 2;
}

/** Whether the file has half of what the earlier one had. A correction may be to either side of a pair, or swap them. */
function echoes(earlier: readonly Decision[], incoming: readonly Decision[]): boolean {
  const textsOf = (one: Decision): string[] =>
    (one.kind === "gloss" ? [one.word, one.gloss] : [one.word]).map(glossKey);
  const texts = new Set(incoming.flatMap(textsOf));
  return isHalfOf(earlier, (decision) => textsOf(decision).some((text) => texts.has(text)));
}

/** A sheet of a later round shows the earlier edits as settled, and lacks the glosses that they rejected. */
function isSameRound(
  earlierEdits: readonly Decision[],
  { standing, edits, redescribed = [] }: Incoming,
  naming: Naming,
): boolean {
  // An entry's other edits are told by its word, since a corrected sheet may give it another headword again.
  const keyOf = (one: Decision): string => (one.kind === "gloss" ? claimOf(one, naming) : naming.word(one.word));
  const settled = new Set(standing.filter(({ kind }) => kind === "gloss").map(keyOf));
  const edited = new Set([...edits.map(keyOf), ...redescribed.map(naming.word)]);
  const own = earlierEdits.filter((one) => one.kind !== "gloss" || one.verdict !== "open");
  return !own.some((edit) => settled.has(keyOf(edit))) && isHalfOf(own, (edit) => edited.has(keyOf(edit)));
}

/** The imports among `namesakes` that the file is a later version of. */
export function versionsAmong(namesakes: readonly Step[], source: Source, incoming: Incoming, naming: Naming): Step[] {
  const all = [...incoming.standing, ...incoming.edits];
  const isInPlace = ({ origin }: Step): boolean => origin?.path !== undefined && origin.path === source.path;
  const isAnotherFile = (step: Step): boolean =>
    !!(step.origin?.path && source.path && !isInPlace(step) && existsSync(step.origin.path));
  if (incoming.kind === "lexicon") {
    // Each import of a lexicon holds only what had changed since the one before, so they count together.
    const own = namesakes.filter((step) => !isAnotherFile(step));
    return echoes(decisionsOf(own), all) ? own : [];
  }
  return namesakes.filter((step) => {
    const personal = step.decisions.filter(isPersonal);
    // Colleagues' sheets and decisions start from one export, so they are alike in name and content. Only the place tells.
    if (incoming.kind === "copy") return isInPlace(step) && echoes(step.decisions, all);
    if (personal.length) return isInPlace(step) && isSameRound(personal, incoming, naming);
    return !isAnotherFile(step) && echoes(step.decisions, all);
  });
}

/** `versions` and the steps that they replaced, which would otherwise count again. */
export function withTheirVersions(versions: readonly Step[]): number[] {
  return [...new Set(versions.flatMap(({ id, origin }) => [id, ...(origin?.replaces ?? [])]))].sort((a, b) => a - b);
}

/**
 * For what the `replaced` steps said already, the decision that a person has since made on that subject.
 * Repeating an old line in a corrected file does not overturn that.
 */
export function laterDecisions(
  steps: readonly Step[],
  replaced: readonly number[],
  naming: Naming,
): Map<string, Decision> {
  const claims = new Map<string, Set<string>>();
  const later = new Map<string, Decision>();
  const counted = new Set(standing(steps));
  for (const step of replaced.length ? steps : []) {
    const isReplaced = replaced.includes(step.id);
    for (const decision of isReplaced || counted.has(step) ? step.decisions : []) {
      const subject = subjectOf(decision, naming);
      if (isReplaced) claims.set(subject, (claims.get(subject) ?? new Set()).add(claimOf(decision, naming)));
      else if (isPersonal(decision)) for (const claim of claims.get(subject) ?? []) later.set(claim, decision);
    }
  }
  return later;
}
