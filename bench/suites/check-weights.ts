/** Fits the three networks that judge the doubts of `check`, and writes their weights. */
import { changedProject, FITTED_TEXTS } from "../changed-texts.js";
import { examplesOf, refitChecks } from "../check-fit.js";
import type { Bench } from "../measure.js";

export function run(bench: Bench): void {
  refitChecks(
    FITTED_TEXTS.map((name) => {
      const { folder, changes } = changedProject(bench, name);
      return examplesOf(folder, changes);
    }),
  );
}
