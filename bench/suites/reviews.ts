/** What simulated answers to Review's questions teach about the words that were not asked about. */
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { TestWord } from "../../src/score/dictionary.js";
import { withProject } from "../../src/store/view.js";
import { testamentPath } from "../bibles.js";
import { figuresBeyond, knownGrammar } from "../known-grammar.js";
import { type Bench, elaka, printTable } from "../measure.js";
import { type Plan, review } from "../reviewer.js";
import { figuresOf, wordTests } from "../word-tests.js";

const PLANS: Record<string, Plan> = {
  "What teaches most, 200 answers": { answers: 200 },
  "What teaches most, 200 questions": { questions: 200 },
  "Common and doubtful glosses, 200 answers": { kind: "gloss", answers: 200 },
};

/** The machine's own first glosses, which a review of glosses accepts where there is no word test. */
function ownGlosses(folder: string): Map<string, string[]> {
  const summaries = withProject(folder, (project) => project.summaries());
  return new Map(summaries.flatMap(({ headword, gloss }) => (gloss ? [[headword, [gloss]]] : [])));
}

async function rowsFor(
  bench: Bench,
  bible: string,
  words: readonly TestWord[],
): Promise<Record<string, string | number>[]> {
  const texts = [testamentPath(bench, bible), "--reference", testamentPath(bench, "eng-bsb")];
  const plain = join(bench.scratch, bible);
  elaka(["build", ...texts, "--out", plain]);
  const test = knownGrammar(bench.data, bible, plain);
  const rows = [];
  for (const [order, plan] of Object.entries(PLANS)) {
    // With only a word test, only questions about glosses can be answered.
    if (!plan.kind && !test.cuts.size && !test.lemmas.size) continue;
    const out = join(bench.scratch, `${bible} ${order}`);
    cpSync(plain, out, { recursive: true });
    const glosses =
      plan.kind && !words.length ? ownGlosses(plain) : new Map(words.map(({ word, glosses }) => [word, glosses]));
    const { words: asked, answers, passed } = await review(out, { ...test, glosses }, plan);
    elaka(["build", ...texts, "--out", out]);
    const others = words.filter(({ word }) => !asked.has(word));
    const [before, after] = [plain, out].map(
      (folder): Record<string, number> => ({
        ...figuresBeyond(asked, test, folder),
        ...(others.length > 0 && { "Glosses, P@1": figuresOf(folder, others)["P@1"] }),
      }),
    );
    rows.push({
      Order: order,
      Answers: Array.from(answers, ([kind, count]) => `${count} ${kind}`).join(", "),
      "Passed over": passed,
      ...Object.fromEntries(
        Object.keys(before).map((name) => [name, `${before[name].toFixed(1)} → ${after[name].toFixed(1)}`]),
      ),
    });
  }
  return rows;
}

export async function run(bench: Bench): Promise<void> {
  const tests = await wordTests(bench);
  const analysed = ["morphs", "lexemes"].flatMap((part) => readdirSync(join(bench.data, part)));
  for (const bible of new Set([...analysed.map((file) => basename(file, ".tsv")), ...tests.keys()])) {
    printTable(
      `${bible}: the words that were not asked about, before a review and after it and a rebuild, per cent`,
      await rowsFor(bench, bible, tests.get(bible) ?? []),
    );
  }
}
