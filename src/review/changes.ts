/** Decisions as people read them, and how two sets of them differ. */
import type { Change, Naming, Wording } from "./decision-kind.js";
import { type Decision, type Decisions, KINDS, kindOf } from "./decisions.js";

export interface Changes {
  /** The decisions that come into force, but for imported entries. */
  added: Change[];
  /** The decisions that cease to be. */
  withdrawn: Change[];
}

/** By the kind of a change. */
export const WORDINGS: Record<string, Wording> = Object.assign(
  {},
  ...Object.values(KINDS).map(({ wordings }) => wordings),
);

export function changeOf(decision: Decision): Change {
  return { word: decision.word, ...kindOf(decision).change(decision) };
}

export function describeChange({ word, kind, text }: Change): string {
  return WORDINGS[kind].describe(word, text);
}

/** What a decision is about. Of the decisions on one subject, the latest is in force. */
export function subjectOf(decision: Decision, naming: Naming): string {
  return `${decision.kind}\t${kindOf(decision).subject(decision, naming)}`;
}

/** The subject of a decision, and what it says of that. */
export function claimOf(decision: Decision, naming: Naming): string {
  const { claim, change } = kindOf(decision);
  return `${subjectOf(decision, naming)}\t${claim?.(decision, naming) ?? JSON.stringify(change(decision))}`;
}

export function changesBetween(before: Decisions, after: Decisions): Changes {
  const keyOf = (decision: Decision): string => `${claimOf(decision, before.naming)}\t${changeOf(decision).text}`;
  const only = (these: Decisions, others: Decisions): Change[] => {
    const shared = new Set(others.all().map(keyOf));
    return these.all().flatMap((decision) => (shared.has(keyOf(decision)) ? [] : changeOf(decision)));
  };
  return { added: only(after, before).filter(({ kind }) => kind !== "entry"), withdrawn: only(before, after) };
}
