/** What simulated reviews teach about the words that were not reviewed. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../src/core/random.js";
import type { Decision } from "../../src/review/decisions.js";
import { foldInflection, type TestWord } from "../../src/score/dictionary.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import type { Answer } from "../../src/tasks/dictionary/lookup.js";
import { testamentPath } from "../bibles.js";
import { type Bench, printTable } from "../measure.js";
import { answersTo, type Figures, figuresOf, meanOf, wordTests } from "../word-tests.js";

const REVIEWS = 200;

type Shown = Answer & { right: readonly string[] };

function doubt({ count = 0, glosses }: Shown): number {
  return count * (1 - (glosses[0]?.confidence ?? 0));
}

const ORDERS: Record<string, (words: Shown[]) => Shown[]> = {
  "Common and doubtful first": (words) => words.toSorted((a, b) => doubt(b) - doubt(a)),
  "At random": (words) => new Random(1).shuffle([...words]),
};

/** Someone who goes by the test accepts the first shown gloss that it has, or else types one of its own. */
function review({ word, glosses, right }: Shown): Decision {
  const shown = glosses.find(({ text }) => right.map(foldInflection).includes(foldInflection(text.toLowerCase())));
  return { kind: "gloss", word, gloss: shown?.text ?? right[0], verdict: "accepted" };
}

export async function run(bench: Bench): Promise<void> {
  const results = new Map<string, Figures[]>();
  const note = (label: string, project: string, test: readonly TestWord[]): void =>
    void results.set(label, [...(results.get(label) ?? []), figuresOf(project, test)]);
  const reference = [testamentPath(bench, "eng-bsb")];

  for (const [name, test] of await wordTests(bench)) {
    const [text, plain] = [testamentPath(bench, name), join(bench.scratch, name)];
    await buildProject(text, { reference, out: plain });
    const shown = answersTo(plain, test).map((answer, index) => ({ ...answer, right: test[index].glosses }));
    for (const [order, sort] of Object.entries(ORDERS)) {
      const decisions = sort(shown.filter(({ count }) => count))
        .slice(0, REVIEWS)
        .map(review);
      const others = test.filter(({ word }) => !decisions.some((decision) => decision.word === word));
      const out = join(bench.scratch, `${name} ${order}`);
      cpSync(plain, out, { recursive: true });
      withDecisionLog(out, (log) => log.record(decisions));
      note(`${order}: no reviews`, plain, others);
      note(`${order}: reviewed`, out, others);
      await buildProject(text, { reference, out });
      note(`${order}: reviewed and rebuilt`, out, others);
    }
  }
  printTable(
    `The other test words, after ${REVIEWS} reviews: mean of the word tests, per cent`,
    Array.from(results, ([Reviews, rows]) => ({ Reviews, ...meanOf(rows) })),
  );
}
