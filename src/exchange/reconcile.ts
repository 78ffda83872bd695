/** Fits what a file says to the decisions that a project has already. */
import { claimOf } from "../review/changes.js";
import {
  type Decision,
  type Decisions,
  type GlossDecision,
  type ImportedEntry,
  isSameMatter,
} from "../review/decisions.js";
import { keptRecord, meaningOf } from "../review/record.js";
import { matchingForms } from "../text/as-typed.js";

export interface Reconciled {
  /** What to record. */
  decisions: Decision[];
  /** The file's decisions that are left out, because someone judged otherwise in the project. */
  conflicts: Decision[];
}

function verdictInForce(current: Decisions, on: GlossDecision): GlossDecision | undefined {
  return current.verdictsOn(current.naming.word(on.word)).find((verdict) => isSameMatter(verdict, on));
}

/** Whether a person has rejected the gloss in another wording: "come", where the file has "to come". */
function isRejectedInSubstance(current: Decisions, decision: GlossDecision): boolean {
  return matchingForms(decision.gloss).some((gloss) => {
    const own = verdictInForce(current, { ...decision, gloss });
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
      const former = current.recordLike(decision);
      if (former?.word === decision.word && JSON.stringify(former.fields) === JSON.stringify(decision.fields))
        return [];
      if (former) withdrawn.push(...withdraw(former));
    } else if (decision.kind === "cut") {
      const own = current.cutOf(current.naming.word(decision.word));
      if (!own || own.source) return [decision];
      if (claimOf(own, current.naming) !== claimOf(decision, current.naming)) conflicts.push(decision);
      return [];
    } else if (decision.kind === "gloss") {
      const own = verdictInForce(current, decision);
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
  const { word } = current.naming;
  const conflicts: Reconciled["conflicts"] = [];
  const decisions = incoming.filter((decision) => {
    if (decision.kind === "entry") return !current.recordLike(decision);
    if (decision.kind === "headword") {
      const own = current.moveOf(word(decision.word));
      if (own && word(own.headword) !== word(decision.headword)) conflicts.push(decision);
      return !own;
    }
    if (decision.kind === "affix")
      return !current.affixes().some((own) => own.word === decision.word && own.gloss === decision.gloss);
    if (decision.kind === "cut") {
      const own = current.cutOf(word(decision.word));
      if (own && own.morphs.join() !== decision.morphs.join()) conflicts.push(decision);
      return !own;
    }
    const own = verdictInForce(current, decision);
    if (!own || (own.source && !decision.source)) return true;
    if (own.verdict !== decision.verdict) conflicts.push(decision);
    return false;
  });
  return { decisions, conflicts };
}
