/** New Testaments with changes of meaning planted in them, and how many of those `check` reports. */
import { join } from "node:path";
import type { Finding } from "../src/check/finding.js";
import { Random } from "../src/core/random.js";
import { saveLines, testamentLines, testamentPath, verseReferences } from "./bibles.js";
import { CHANGES, type Change, MeaningPlanter, NEGATIONS } from "./meaning-faults.js";
import { type Bench, elaka } from "./measure.js";

export const CHANGED_TEXTS = Object.keys(NEGATIONS);

/** The networks are fitted on these. The other four are held out. */
export const FITTED_TEXTS = CHANGED_TEXTS.slice(0, 8);

/** Builds a project against `eng-bsb`, and gives the changes by the labels of their verses. */
export function changedProject(bench: Bench, name: string): { folder: string; changes: Map<string, Change> } {
  const verses = testamentLines(bench, name);
  const random = new Random(CHANGED_TEXTS.indexOf(name) + 1);
  const changes = new MeaningPlanter(verses, testamentLines(bench, "eng-bsb"), random).plantAll(NEGATIONS[name]);
  const [folder, labels] = [join(bench.scratch, `${name}-changed`), verseReferences(bench)];
  const text = saveLines(bench, `${name}-changed.txt`, verses);
  elaka(["build", text, "--reference", testamentPath(bench, "eng-bsb"), "--out", folder]);
  return { folder, changes: new Map(changes.map((change) => [labels[change.line], change])) };
}

/** The per cent of each kind of change whose verse is reported, and how many other verses are. */
export function scoreChanges(
  findings: readonly Finding[],
  changes: ReadonlyMap<string, Change>,
): Record<string, number> {
  const reported = new Set(findings.flatMap(({ labels }) => labels));
  const shares = CHANGES.map((kind) => {
    const labels = [...changes].filter(([, change]) => change.kind === kind).map(([label]) => label);
    return [kind, Math.round((100 * labels.filter((label) => reported.has(label)).length) / labels.length)];
  });
  return { ...Object.fromEntries(shares), "other verses": [...reported].filter((label) => !changes.has(label)).length };
}
