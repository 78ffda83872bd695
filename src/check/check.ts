/** Everything in a text that a consultant should look at. */
import { type CheckedText, gatherEvidence } from "./evidence.js";
import { FINDING_KINDS, type Finding } from "./finding.js";
import { matchScores } from "./matches.js";
import { findShifts } from "./shifts.js";
import { findSpellingVariants } from "./spelling.js";
import { findInconsistentTerms } from "./terms.js";
import { findPoorVerses } from "./verses.js";

/** Findings by kind, and the strongest of each kind first. `labelOf` gives a line's verse. */
export function checkText(text: CheckedText, labelOf: (line: number) => string): Finding[] {
  const evidence = gatherEvidence(text);
  const matches = matchScores(evidence);
  const shifts = findShifts(matches);
  const shifted = new Set(shifts.flatMap(({ lines }) => lines));
  const poor = findPoorVerses(evidence, matches, shifted);
  const terms = findInconsistentTerms(evidence, shifted);
  return [...shifts, ...poor, ...terms, ...findSpellingVariants(evidence)]
    .sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind) || b.score - a.score)
    .map((finding) => ({ ...finding, labels: finding.lines.map(labelOf) }));
}
