/** How quickly the server answers, over HTTP, to what a user does on the Grammar and Review pages. */
import { join } from "node:path";
import type { Passed, Question } from "../../src/review/questions/question.js";
import type { AffixList, CitedClass } from "../../src/server/grammar-view.js";
import type { Proposal } from "../../src/server/merge-proposals.js";
import type { Page } from "../../src/server/paging.js";
import type { QuestionedEntry, Questions } from "../../src/server/question-routes.js";
import { biblePath } from "../bibles.js";
import { type Bench, elaka, printTable } from "../measure.js";
import { type Call, withServer } from "../serving.js";

const [ANSWERS, AFFIXES, MERGES] = [100, 40, 20];

/** Makes a request, and counts its time under `action`. */
type Timed = <Reply>(action: string, path: string, body?: object) => Promise<Reply>;

/** Agrees with whatever Elaka proposes. */
async function answer({ kind, subject, gloss }: Question, timed: Timed): Promise<unknown> {
  const save = (path: string, body: object): Promise<unknown> => timed("Save an answer", path, body);
  const open = (path: string): Promise<QuestionedEntry> => timed("Open a question", path);
  if (kind === "gloss")
    return save("verdicts", { word: subject, verdicts: [{ gloss: gloss || "none", verdict: "accepted" }] });
  if (kind === "affix") {
    await open(`grammar/affix?id=${subject}`);
    return save("grammar/affixes", { edits: [{ affix: subject, verdict: "accepted" }] });
  }
  if (kind === "cut") {
    const { form } = await open(`questions/form?word=${encodeURIComponent(subject)}`);
    return save("questions/cut", { word: subject, cut: form?.cut });
  }
  const [one, into] = subject.split(" ");
  const { entry } = await open(`questions/entry?id=${one}`);
  if (kind === "headword") return save("questions/headword", { id: one, headword: entry.headword });
  return save("grammar/merges", { merged: "entries", pairs: [{ one, into }], isOne: true });
}

/** Every request's time, by what the user did. */
export async function work(call: Call, now = (): number => performance.now()): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const timed: Timed = async (action, path, body) => {
    const before = now();
    const reply = await call(path, body);
    times.set(action, [...(times.get(action) ?? []), now() - before]);
    return JSON.parse(reply);
  };
  await call("entries");
  const passed: Passed[] = [];
  for (let round = 0; round < ANSWERS; round++) {
    const action = round ? "Next questions" : "The first visit after a build";
    const { questions } = await timed<Questions>(action, "questions", { passed, count: 13 });
    await answer(questions[0], timed);
    passed.push({ ...questions[0], isAnswered: true });
  }
  for (let round = 0; round < AFFIXES; round++) {
    const { affixes } = await timed<AffixList>("List the affixes", "grammar/affixes");
    const { id } = affixes.toSorted((a, b) => b.forms - a.forms)[round];
    const edits = [{ affix: id, verdict: round % 4 === 3 ? "rejected" : "accepted", gloss: "X" }];
    await timed("Preview a verdict", "grammar/affixes/preview", { edits });
    await timed("Save an answer", "grammar/affixes", { edits });
  }
  for (let round = 0; round < MERGES; round++) {
    await timed("List merges", "grammar/merges?merged=affixes");
    const { items } = await timed<Page<Proposal>>("List merges", "grammar/merges?merged=entries");
    const pairs = items.slice(0, 10).map(({ one, into }) => ({ one: one.id, into: into.id }));
    await timed("Save ten merges", "grammar/merges", { merged: "entries", pairs, isOne: true });
    await timed<CitedClass[]>("Show the paradigms", "grammar/classes");
  }
  return times;
}

export function percentiles(times: ReadonlyMap<string, number[]>): Record<string, string | number>[] {
  return Array.from(times, ([Action, all]) => {
    const sorted = all.toSorted((a, b) => a - b);
    return {
      Action,
      Requests: all.length,
      Median: sorted[all.length >> 1],
      "95th percentile": sorted[Math.ceil(0.95 * all.length) - 1],
    };
  });
}

export async function run(bench: Bench): Promise<void> {
  const folder = join(bench.scratch, "bible");
  elaka(["build", biblePath(bench, "swh-onen"), "--reference", biblePath(bench, "eng-bsb"), "--out", folder]);
  const times = await withServer(folder, async (call) => {
    const all = await work(call);
    const before = performance.now();
    await call("grammar/rules/preview", { wordClass: "VERB", cell: "INF", examples: [] });
    return all.set("Preview a citation rule, in a process of its own", [performance.now() - before]);
  });
  printTable("The Grammar and Review pages on a whole Bible, in ms", percentiles(times));
}
