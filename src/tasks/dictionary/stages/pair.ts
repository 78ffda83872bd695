/** Sets each passage of the text beside its translations. */
import { type RunOptions, report } from "../../../core/run.js";
import { areParallel, pairTexts } from "../../../corpus/pairing.js";
import { describePairing, type PairingReport } from "../../../corpus/pairing-report.js";
import type { Materials } from "./read.js";

/** Each list of passages has one for each label, which is empty where its text lacks it. */
export interface Paired {
  labels: string[];
  own: string[];
  references: string[][];
  bridges: string[][];
  /** If the sister's text is parallel to this one. */
  sister?: string[];
  /** For each reference, then each bridge. */
  reports: PairingReport[];
}

export function pair({ text, references, bridges = [], sister }: Materials, options: RunOptions): Paired {
  report(options, "Pairing", 0);
  const parallelSister = sister && areParallel(text, sister.text) ? [sister.text] : [];
  const others = [...references, ...bridges, ...parallelSister];
  const { rows, reports } = others.length
    ? pairTexts(text, others)
    : { rows: text.segments.map(({ label, text }) => ({ label, text, others: [] })), reports: [] };
  for (const one of reports) options.onNotice?.(describePairing(one));
  const passages = others.map((_, other) => rows.map((row) => row.others[other]));
  return {
    labels: rows.map(({ label }) => label),
    own: rows.map((row) => row.text),
    references: passages.slice(0, references.length),
    bridges: passages.slice(references.length, references.length + bridges.length),
    sister: passages.at(references.length + bridges.length),
    reports,
  };
}
