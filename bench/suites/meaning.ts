/** How many planted changes of meaning `check` finds, how many other verses it lists, and how long it takes. */
import { CHANGED_TEXTS, changedProject, FITTED_TEXTS, scoreChanges } from "../changed-texts.js";
import { type Bench, elaka, median, printTable } from "../measure.js";

const RUNS = 3;

export function run(bench: Bench): void {
  const rows = CHANGED_TEXTS.map((name) => {
    const { folder, changes } = changedProject(bench, name);
    const runs = Array.from({ length: RUNS }, () => elaka(["check", folder, "--json"]));
    const findings = runs[0].stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const text = FITTED_TEXTS.includes(name) ? name : `${name} (held out)`;
    return { text, ...scoreChanges(findings, changes), seconds: median(runs.map(({ seconds }) => seconds)) };
  });
  printTable("Per cent of planted changes found in a New Testament against eng-bsb", rows);
}
