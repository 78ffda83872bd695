/** Fits what a file says to the decisions that a project has already. */
import { claimOf } from "../review/changes.js";
import type { Decision, Decisions } from "../review/decisions.js";
import { keptRecord, meaningOf } from "../review/record.js";
import type { GlossDecision, ImportedEntry } from "../review/word-decisions.js";
import { matchingForms } from "../text/as-typed.js";

export interface Reconciled {
  /** What to record. */
  decisions: Decision[];
  /** The file's decisions that are left out, because someone judged otherwise in the project. */
  conflicts: Decision[];
}

/** Whether a person has rejected the gloss in another wording: "come", where the file has "to come". */
function isRejectedInSubstance(current: Decisions, decision: GlossDecision): boolean {
  return matchingForms(decision.gloss).some((gloss) => {
    const own = current.rivalOf({ ...decision, gloss });
    return own?.verdict === "rejected" && !own.source;
  });
}

/**
 * A file may be older than the project's own verdicts, so it overturns only those that an import brought.
 * A record that the project has already is not stored again. One that has changed withdraws its former glosses first,
 * so that a gloss which was mended in FLEx does not go back there.
 */
export function reconcile(incoming: Decision[], current: Decisions): Reconciled {
  const withdraw = (former: ImportedEntry): GlossDecision[] => {
    const { senses } = keptRecord(former);
    return current
      .verdictsOn(current.naming.word(former.word))
      .filter(({ gloss, source }) => source && senses.some((sense) => meaningOf(sense, gloss)))
      .map((verdict) => ({ ...verdict, verdict: "open" }));
  };
  const withdrawn: Decision[] = [];
  const conflicts: Decision[] = [];
  const fresh = incoming.flatMap((decision): Decision[] => {
    if (decision.kind === "entry") {
      const former = current.rivalOf(decision);
      if (former?.word === decision.word && JSON.stringify(former.fields) === JSON.stringify(decision.fields))
        return [];
      if (former) withdrawn.push(...withdraw(former));
    } else if (decision.kind === "cut") {
      const own = current.cutOf(current.naming.word(decision.word));
      if (!own || own.source) return [decision];
      if (claimOf(own, current.naming) !== claimOf(decision, current.naming)) conflicts.push(decision);
      return [];
    } else if (decision.kind === "gloss") {
      const own = current.rivalOf(decision);
      // What another import has said already is recorded again as it stands, so that it outlives the undoing of that one.
      if (own?.source) return [own.verdict === decision.verdict ? own : decision];
      const isOverruled = own
        ? own.verdict !== decision.verdict
        : decision.verdict === "accepted" && isRejectedInSubstance(current, decision);
      if (isOverruled) conflicts.push(decision);
      if (own || isOverruled) return [];
    }
    return [decision];
  });
  return { decisions: [...withdrawn, ...fresh], conflicts };
}

/** A backup or a colleague's decisions only add: what a person has decided in the project may be newer, and stays. */
export function reconcileCopy(incoming: Decision[], current: Decisions): Reconciled {
  const { naming } = current;
  const isListed = (decision: Decision): boolean => "source" in decision && decision.source !== undefined;
  const conflicts: Decision[] = [];
  const decisions = incoming.filter((decision) => {
    const own = current.rivalOf(decision);
    if (!own || (isListed(own) && !isListed(decision))) return true;
    if (claimOf(own, naming) !== claimOf(decision, naming)) conflicts.push(decision);
    return false;
  });
  return { decisions, conflicts };
}
