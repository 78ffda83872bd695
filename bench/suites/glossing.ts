/** Word accuracy and time of `gloss` on linguists' own texts, by how many glossed sentences it has learned from. */
import { join } from "node:path";
import { saveLines } from "../bibles.js";
import { GLOSSED_LANGUAGES, recordsOf, withMarkers, wordAccuracy } from "../glossed-texts.js";
import { type Bench, elaka, printTable } from "../measure.js";

/** How many sentences are learned from, with which of their lines, and which lines the new sentences have. */
const CONDITIONS: Record<string, [count: number, taught: string, given: string]> = {
  "All sentences": [Infinity, "tmgl", "tl"],
  "The first 100": [100, "tmgl", "tl"],
  "The first 100, without their morphs": [100, "tgl", "tl"],
  "The first 100; new sentences untranslated": [100, "tmgl", "t"],
};

export function run(bench: Bench): void {
  const rows = Object.entries(CONDITIONS).map(([condition, [count, taught, given]], index) => {
    const cells = Object.entries(GLOSSED_LANGUAGES).map(([code, name]) => {
      const [train, test] = [recordsOf(bench.data, code, "train").slice(0, count), recordsOf(bench.data, code, "test")];
      const project = join(bench.scratch, `${code}-${index}`);
      const { seconds } = elaka([
        "build",
        saveLines(bench, "glossed.txt", [withMarkers(train, taught)]),
        "--out",
        project,
      ]);
      const { stdout } = elaka(["gloss", project, "--format", "toolbox"], withMarkers(test, given));
      return [name, `${wordAccuracy(test, stdout).toFixed(1)} (built in ${seconds.toFixed(1)} s)`];
    });
    return { "Learned from": condition, ...Object.fromEntries(cells) };
  });
  printTable("Word accuracy on the test sentences of SIGMORPHON 2023", rows);
}
