import { describe, expect, test } from "vitest";
import { figuresBeyond, knownGrammar } from "../../bench/known-grammar.js";
import { review } from "../../bench/reviewer.js";
import { folderWith } from "../support/scratch.js";
import { data, run, testament } from "./floors.js";

describe.skipIf(!process.env.ELAKA_DATA && !process.env.CI)("Review's first 200 questions", () => {
  test("teach the cuts of other words in ces-bkr", async () => {
    const project = folderWith();
    const build = () => run("build", testament("ces-bkr"), "--reference", testament("eng-bsb"), "--out", project);
    build();
    const known = knownGrammar(data(), "ces-bkr", project);
    const before = figuresBeyond(new Set(), known, project);
    const { words } = await review(project, { ...known, glosses: new Map() }, { questions: 200 });
    build();
    expect(figuresBeyond(words, known, project).Cuts - before.Cuts).toBeGreaterThanOrEqual(5);
  }, 600_000);
});
