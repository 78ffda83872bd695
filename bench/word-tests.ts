/** The data folder's word tests, and a project's scores on them. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { scoreGlosses, type TestWord } from "../src/score/dictionary.js";
import { type Answer, lookup } from "../src/tasks/dictionary/lookup.js";
import { readWordTest } from "../src/tasks/score/score-dictionary.js";
import type { Bench } from "./measure.js";

export type Figures = Record<"P@1" | "P@5" | "Surest third" | "Not in the text", number>;

/** Each test, under the name of its Bible. */
export async function wordTests(bench: Bench): Promise<Map<string, TestWord[]>> {
  const folder = join(bench.data, "wordtests");
  const tests = new Map<string, TestWord[]>();
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".tsv"))) {
    tests.set(basename(file, ".tsv"), await readWordTest(join(folder, file)));
  }
  return tests;
}

export function answersTo(project: string, test: readonly TestWord[]): Answer[] {
  return lookup(
    project,
    test.map(({ word }) => word),
    { top: 10, examples: 0 },
  );
}

/** The first three figures are for the words in the text. The last is P@1 for the others. */
export function figuresOf(project: string, test: readonly TestWord[]): Figures {
  const answers = new Map(answersTo(project, test).map(({ word, glosses }) => [word, glosses]));
  const { all, inText = all, notInText, surestThird } = scoreGlosses(test, answers);
  return {
    "P@1": inText.at1.value,
    "P@5": inText.at5.value,
    "Surest third": surestThird.at1.value,
    "Not in the text": notInText?.at1.value ?? 0,
  };
}

export function meanOf(rows: readonly Figures[]): Figures {
  const means = { ...rows[0] };
  for (const key of Object.keys(means) as (keyof Figures)[]) {
    means[key] = rows.reduce((sum, row) => sum + row[key], 0) / rows.length;
  }
  return means;
}
