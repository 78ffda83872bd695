/** The figures behind the overview's plots. */
import { KNOWN_CONFIDENCE } from "../lexicon/model.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { runningWords } from "./catalog.js";
import type { ListedEntry } from "./rows.js";

/** One part of one bar. */
export interface Share {
  group: string;
  part: string;
  count: number;
}

export interface Overview {
  entries: number;
  accepted: number;
  /** The share of the running text that the commonest entries cover, and that those with a known gloss cover. */
  curve: { entries: number; all: number; known: number }[];
  /** The entries that are not accepted, by the confidence of their best gloss. */
  confidences: { from: number; to: number; entries: number }[];
  /** Entries by how often they occur and how far they have come. */
  bands: Share[];
  /** The verses of each text that were paired or left out. */
  pairing: Share[];
}

const BINS = 20;
/** The curve's points are evenly spaced on a logarithmic axis. */
const CURVE_STEP = 1.2;
const BANDS = [
  { group: "100 times or more", least: 100 },
  { group: "20–99 times", least: 20 },
  { group: "5–19 times", least: 5 },
  { group: "2–4 times", least: 2 },
  { group: "once", least: 1 },
];

function stageOf({ isAccepted, confidence }: ListedEntry): string {
  if (isAccepted) return "accepted";
  return confidence >= KNOWN_CONFIDENCE ? "known" : "unknown";
}

function curveOf(rows: ListedEntry[]): Overview["curve"] {
  const total = runningWords(rows);
  const curve: Overview["curve"] = [];
  let [all, known] = [0, 0];
  for (const [index, row] of rows.entries()) {
    all += row.count;
    if (stageOf(row) !== "unknown") known += row.count;
    const entries = index + 1;
    const isPoint = entries >= CURVE_STEP * (curve.at(-1)?.entries ?? 0) || entries === rows.length;
    if (isPoint) curve.push({ entries, all: all / total, known: known / total });
  }
  return curve;
}

function pairingOf({ text, references }: ProjectSettings): Share[] {
  const reports = references.map(({ pairing }) => pairing);
  const own = reports.slice(0, 1).flatMap(({ paired }) => [
    { group: text.name, part: "paired", count: paired },
    { group: text.name, part: "unpaired", count: text.verses - paired },
  ]);
  const theirs = reports.flatMap(({ other: group, paired, leftOut }) => [
    { group, part: "paired", count: paired },
    ...leftOut
      .filter(({ from }) => !text.files.some(({ name }) => name === from))
      .map(({ count }) => ({ group, part: "unpaired", count })),
  ]);
  return [...own, ...theirs].filter(({ count }) => count > 0);
}

/** `rows` are the commonest first. */
export function overviewOf(rows: ListedEntry[], settings: ProjectSettings): Overview {
  const inText = rows.filter(({ count }) => count > 0);
  const open = rows.filter(({ isAccepted }) => !isAccepted);
  const confidences = Array.from({ length: BINS }, (_, bin) => ({
    from: bin / BINS,
    to: (bin + 1) / BINS,
    entries: 0,
  }));
  for (const { confidence } of open) confidences[Math.min(BINS - 1, Math.floor(confidence * BINS))].entries++;
  const bands = BANDS.flatMap(({ group, least }, band) => {
    const stages = inText.filter(({ count }) => count >= least && !(count >= BANDS[band - 1]?.least)).map(stageOf);
    return ["accepted", "known", "unknown"].map((part) => ({
      group,
      part,
      count: stages.filter((stage) => stage === part).length,
    }));
  }).filter(({ count }) => count > 0);
  const accepted = rows.length - open.length;
  return { entries: rows.length, accepted, curve: curveOf(inText), confidences, bands, pairing: pairingOf(settings) };
}
