/** The interlinear texts of SIGMORPHON 2023, and that task's measure. */
import { join } from "node:path";
import { readString } from "../src/core/read.js";

export const GLOSSED_LANGUAGES = { ddo: "Tsez", lez: "Lezgi", ntu: "Natügu", usp: "Uspanteko" };

export function recordsOf(data: string, language: string, part: "train" | "dev" | "test"): string[] {
  return readString(join(data, "glossed", language, `${part}.txt.gz`))
    .trim()
    .split(/\r?\n\r?\n/);
}

/** The records with only the lines of these one-letter markers. */
export function withMarkers(records: readonly string[], markers: string): string {
  const kept = new RegExp(`^\\\\[${markers}] .*`, "gm");
  return records.map((record) => `${record.match(kept)?.join("\n")}\n`).join("\n");
}

const glossesIn = (record = ""): string[] => /^\\g (.*)/m.exec(record)?.[1].trim().split(/\s+/) ?? [];

/** The per cent of the gold glosses of words that `output` has exactly, in their places. */
export function wordAccuracy(gold: readonly string[], output: string): number {
  const found = output.trim().split("\n\n").map(glossesIn);
  const marks = gold.flatMap((record, index) =>
    glossesIn(record).map((gloss, place) => gloss === found[index]?.[place]),
  );
  return (100 * marks.filter(Boolean).length) / marks.length;
}
