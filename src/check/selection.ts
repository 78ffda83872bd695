/** Findings with people's marks on them, and the part of them that someone wants to see. */
import type { Decisions } from "../review/decisions.js";
import type { FindingMark } from "../review/finding-marks.js";
import { FINDING_KINDS, type Finding, type FindingKind, type FindingState } from "./finding.js";

export const FINDING_ORDERS = ["kind", "strength", "verse"] as const;

export interface FindingSelection {
  /** Also the weak findings, whose scores are negative. */
  all?: boolean;
  /** Only those in one of these books. */
  book?: readonly string[];
  /** Only those of these kinds. */
  kind?: readonly FindingKind[];
  /** Default: `open`. */
  state?: FindingState | "any";
  /** Default: by `kind`, and the strongest of each kind first. */
  order?: (typeof FINDING_ORDERS)[number];
}

/** A mark holds while each of the finding's verses is as it was. Its note is shown in any case. */
export function withMarks(findings: readonly Finding[], decisions: Decisions): Finding[] {
  return findings.map((finding) => {
    const mark = decisions.latest("finding", finding.id);
    if (!mark) return { ...finding, state: "open", note: undefined };
    const marked = new Set(mark.fingerprint.split(" "));
    const holds = finding.fingerprint.split(" ").every((verse) => marked.has(verse));
    return { ...finding, state: holds ? mark.mark : "open", note: mark.note };
  });
}

/** Without a new note, the finding keeps the one that it has. */
export function markOf(
  { id, labels, fingerprint, note: earlier }: Finding,
  mark: FindingState,
  note = earlier,
): FindingMark {
  return { kind: "finding", word: labels[0], finding: id, mark, fingerprint, ...(note && { note }) };
}

const ORDERS: Record<(typeof FINDING_ORDERS)[number], (a: Finding, b: Finding) => number> = {
  kind: (a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind),
  strength: () => 0,
  verse: (a, b) => a.position - b.position,
};

/** A finding that a person has marked is never too weak to list. */
export function selectFindings(findings: readonly Finding[], selection: FindingSelection): Finding[] {
  const { all, book = [], kind = [], state = "open", order = "kind" } = selection;
  const isWanted = (finding: Finding): boolean =>
    (all || finding.score >= 0 || finding.state !== "open" || Boolean(finding.note)) &&
    (state === "any" || finding.state === state) &&
    (!kind.length || kind.includes(finding.kind)) &&
    (!book.length || finding.books.some((one) => book.includes(one)));
  return findings.filter(isWanted).sort((a, b) => ORDERS[order](a, b) || b.score - a.score || a.position - b.position);
}
