/** Fits what a file says to the decisions that a project has already. */
import {
  type Decision,
  type Decisions,
  type GlossDecision,
  glossKey,
  type ImportedEntry,
} from "../lexicon/decisions.js";
import { glossesOf, keptRecord } from "./record.js";

export interface Reconciled {
  /** What to record. */
  decisions: Decision[];
  /** The file's verdicts that are left out, because someone judged otherwise in the project. */
  conflicts: GlossDecision[];
}

/**
 * A file may be older than the project's own verdicts, so it overturns only those that an import brought.
 * A record that the project has already is not stored again. One that has changed withdraws its former glosses first,
 * so that a gloss which was mended in FLEx does not go back there.
 */
export function reconcile(incoming: Decision[], current: Decisions, normalize: (word: string) => string): Reconciled {
  const inForce = (word: string, gloss: string): GlossDecision | undefined =>
    current.verdictsOn(normalize(word)).find((verdict) => glossKey(verdict.gloss) === glossKey(gloss));
  const withdraw = (former: ImportedEntry): GlossDecision[] =>
    keptRecord(former)
      .senses.flatMap(glossesOf)
      .filter(({ text }) => inForce(former.word, text)?.source)
      .map(({ text }) => ({ kind: "gloss", word: former.word, gloss: text, verdict: "open" }));
  const keyOf = ({ format, id }: ImportedEntry): string => `${format} ${id}`;
  const records = new Map(current.all().flatMap((one) => (one.kind === "entry" ? [[keyOf(one), one] as const] : [])));
  const withdrawn: Decision[] = [];
  const conflicts: GlossDecision[] = [];
  const fresh = incoming.filter((decision) => {
    if (decision.kind === "entry") {
      const former = records.get(keyOf(decision));
      if (former?.word === decision.word && JSON.stringify(former.fields) === JSON.stringify(decision.fields))
        return false;
      if (former) withdrawn.push(...withdraw(former));
    } else if (decision.kind === "gloss") {
      const own = inForce(decision.word, decision.gloss);
      if (!own || own.source) return true;
      if (own.verdict !== decision.verdict) conflicts.push(decision);
      return false;
    }
    return true;
  });
  return { decisions: [...withdrawn, ...fresh], conflicts };
}
