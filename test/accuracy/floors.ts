/**
 * Accuracy on the public data, measured through the built command. Each measure has a file that calls `floors` with limits
 * about a point worse than the figures in docs/benchmarks.md. Tighten a limit when its figure improves.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { elaka } from "../support/command.js";
import { fileWith } from "../support/scratch.js";

export const data = (...path: string[]) => join(process.env.ELAKA_DATA ?? "", ...path);

/** The standard output of a command that must succeed. */
export function run(...args: string[]) {
  const { status, stdout, stderr } = elaka(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A file with the New Testament of one of the Bibles. */
export function testament(name: string) {
  const references = readFileSync(data("bibles", "vref.txt"), "utf8").split(/\r?\n/);
  const [first, last] = [references.indexOf("MAT 1:1"), references.indexOf("REV 22:21")];
  const verses = gunzipSync(readFileSync(data("bibles", `${name}.txt.gz`)))
    .toString()
    .split("\n");
  return fileWith(`${name}.txt`, verses.map((verse, line) => (line >= first && line <= last ? verse : "")).join("\n"));
}

/** The worst that each figure may be: a floor, or for an error rate a ceiling. */
type Limits = Record<string, { atLeast: number } | { atMost: number }>;

type Figures = Record<string, number>;

/** Vitest fails a file that blocks for a minute while a report of its progress awaits an answer, so that goes first. */
const REPORT_MILLISECONDS = 500;

/** A test for each set of data: the figures that `measure` gives for it must keep within its limits. */
export function floors(
  title: string,
  sets: Record<string, Limits>,
  measure: (set: string) => Figures | Promise<Figures>,
) {
  describe.skipIf(!process.env.ELAKA_DATA && !process.env.CI)(title, () => {
    test.each(Object.keys(sets))("%s", { timeout: 600_000 }, async (set) => {
      await setTimeout(REPORT_MILLISECONDS);
      const figures = await measure(set);
      for (const [name, limit] of Object.entries(sets[set])) {
        if ("atLeast" in limit) expect.soft(figures[name], name).toBeGreaterThanOrEqual(limit.atLeast);
        else expect.soft(figures[name], name).toBeLessThanOrEqual(limit.atMost);
      }
    });
  });
}
