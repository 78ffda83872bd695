/** Decisions as people read them, and how two sets of them differ. */
import { type Decision, type Decisions, matterOf, type Naming } from "./decisions.js";

export interface Change {
  word: string;
  kind: "accepted" | "rejected" | "open" | "moved" | "entry" | "cut" | "affix";
  /** The gloss, the new headword, the morphs with hyphens between them, or the format of an imported entry. */
  text: string;
}

export interface Changes {
  /** The verdicts and moves that come into force. */
  added: Change[];
  /** The verdicts, moves and imported entries that cease to be. */
  withdrawn: Change[];
}

export function changeOf(decision: Decision): Change {
  const { word } = decision;
  if (decision.kind === "gloss") return { word, kind: decision.verdict, text: decision.gloss };
  if (decision.kind === "headword") return { word, kind: "moved", text: decision.headword };
  if (decision.kind === "cut") return { word, kind: "cut", text: decision.morphs.join("-") };
  if (decision.kind === "affix") return { word, kind: "affix", text: decision.gloss ?? "" };
  return { word, kind: "entry", text: decision.format };
}

export function describeChange({ word, kind, text }: Change): string {
  if (kind === "moved") return `${word} under ${text}`;
  if (kind === "cut") return `${word} as ${text}`;
  if (kind === "affix") return `the affix ${word}${text && ` "${text}"`}`;
  if (kind === "entry") return `the imported entry for ${word}`;
  return `${word} "${text}"${{ accepted: "", rejected: " rejected", open: " reopened" }[kind]}`;
}

/** What a decision is about. Of the decisions on one subject, the latest is in force. */
export function subjectOf(decision: Decision, { word, language }: Naming): string {
  if (decision.kind === "entry") return `entry\t${decision.format}\t${decision.id}`;
  if (decision.kind === "affix") return `affix\t${word(decision.word)}\t${decision.gloss ?? ""}`;
  if (decision.kind !== "gloss") return `${decision.kind}\t${word(decision.word)}`;
  return `gloss\t${word(decision.word)}\t${matterOf({ gloss: decision.gloss, language: language(decision.language) })}`;
}

/** The subject of a decision, and what it says of that. */
export function claimOf(decision: Decision, naming: Naming): string {
  const { kind, text } = changeOf(decision);
  return `${subjectOf(decision, naming)}\t${kind === "moved" || kind === "cut" ? naming.word(text) : kind}`;
}

export function changesBetween(before: Decisions, after: Decisions): Changes {
  const keyOf = (decision: Decision): string => `${claimOf(decision, before.naming)}\t${changeOf(decision).text}`;
  const only = (these: Decisions, others: Decisions): Change[] => {
    const shared = new Set(others.all().map(keyOf));
    return these.all().flatMap((decision) => (shared.has(keyOf(decision)) ? [] : changeOf(decision)));
  };
  return { added: only(after, before).filter(({ kind }) => kind !== "entry"), withdrawn: only(before, after) };
}
