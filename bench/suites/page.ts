/** How quickly the page's server answers, over HTTP, to what a reviewer does. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../src/core/random.js";
import type { Affix, EntrySummary } from "../../src/lexicon/model.js";
import type { Decision } from "../../src/review/decisions.js";
import { formsOf } from "../../src/review/typed-analysis.js";
import type { EntryEdit } from "../../src/server/entry-edits.js";
import type { ChosenWord } from "../../src/server/gloss-routes.js";
import type { GlossedChapter } from "../../src/server/reading.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { openProject } from "../../src/store/view.js";
import { CORRECTION_SCOPES, type CorrectionScope } from "../../src/tasks/dictionary/word-corrections.js";
import { biblePath, testamentPath } from "../bibles.js";
import { type Bench, elaka, printTable } from "../measure.js";
import { type Call, withServer } from "../serving.js";

const WORDS = 60;
/** A large FLEx lexicon. */
const IMPORTED = 5000;

/** Each prefix of `text`, as a search box sends them. */
function keystrokes(text: string): string[] {
  return [...text].map((_, end, letters) => encodeURIComponent(letters.slice(0, end + 1).join("")));
}

/** A thing that a user does, and what the page then waits for. */
type Action = [name: string, wait: () => Promise<unknown>];

/** What is drawn at random beside an entry. */
interface Drawn {
  other: EntrySummary;
  affix: Affix;
  place: string;
}

/** In the order in which they are done. */
function actionsOn({ id, headword, gloss }: EntrySummary, { other, affix, place }: Drawn, call: Call): Action[] {
  const steps: number[] = [];
  const save = (path: string, body: object) => async (): Promise<void> => {
    steps.push(JSON.parse(await call(path, body)).step);
    await call("status");
  };
  const edit = (change: EntryEdit): (() => Promise<void>) => save("edits", { word: id, edit: change });
  const judge = (verdict: object): (() => Promise<void>) =>
    save("grammar/affixes", { edits: [{ affix: affix.id, ...verdict }] });
  const undo = (): Promise<void> => save("undo", { step: steps.pop() })().then(() => void steps.pop());
  const word = encodeURIComponent(headword);
  const searches = [...keystrokes(headword), ...keystrokes(gloss).map((query) => `${query}&side=gloss`)];
  let shown: GlossedChapter;
  const readChapter = async (): Promise<void> => {
    shown = JSON.parse(await call(`chapter?place=${encodeURIComponent(place)}`));
  };
  const chosenWord = (): ChosenWord => {
    const [{ start, end }] = shown.passages[0].words;
    return { source: shown.source, passage: 0, start, end };
  };
  const correct = (scope: CorrectionScope) => (): Promise<void> => {
    const cut = shown.passages[0].words[0].morphs;
    const analysis = { cut, glosses: formsOf(cut).map(() => scope) };
    return save("word-corrections", { ...chosenWord(), scope, analysis })();
  };
  const afterEdit: Action[] = [
    ["entry after an edit", () => call(`entry?word=${id}`)],
    ["lists after an edit", () => call(`concordance?word=${id}`)],
    ["lists after an edit", () => call("entries")],
    ["chapter after an edit", readChapter],
  ];
  const merger: Action[] = [["merge", edit({ action: "merge", target: other.id })], ...afterEdit, ["undo", undo]];
  return [
    ...searches.map((query): Action => ["search", () => call(`entries?query=${query}`)]),
    ["open an entry", () => call(`entry?word=${word}`).then(() => call(`concordance?word=${word}`))],
    ["verses of a gloss", () => call(`concordance?word=${word}&gloss=${encodeURIComponent(gloss)}`)],
    ["browse", () => call(`entries?letter=${keystrokes(headword)[0]}`)],
    ["chapter", readChapter],
    ["decide", save("verdicts", { word: id, verdicts: [{ gloss: gloss || "none", verdict: "accepted" }] })],
    ...afterEdit,
    ["review", () => call("questions", { kind: "gloss", passed: [], count: 50 })],
    ["edit an entry", edit({ action: "cite", citation: `${headword}x`, wordClass: "NOUN" })],
    ...afterEdit,
    ["edit an entry", edit({ action: "delete" })],
    ["chapter after an edit", readChapter],
    ["undo", undo],
    ["undo", undo],
    ...(id === other.id ? [] : merger),
    ["chapter after an edit", readChapter],
    ["judge an affix", judge({ verdict: "accepted", gloss: "X" })],
    ["chapter after an affix", readChapter],
    ["judge an affix", judge({ verdict: "rejected" })],
    ["chapter after an affix", readChapter],
    ["undo", undo],
    ["choose a word", () => call("word-choices", chosenWord())],
    ...CORRECTION_SCOPES.flatMap((scope): Action[] => [
      [`gloss a ${scope}`, correct(scope)],
      ["chapter after a correction", readChapter],
    ]),
  ];
}

/** Half are drawn from the commonest entries, which have the most forms and verses, and half from all. */
function sample(entries: EntrySummary[], random: Random): EntrySummary[] {
  return Array.from({ length: WORDS }, (_, index) => entries[random.below(index % 2 ? entries.length : WORDS)]);
}

function peakMegabytes(pid: number | undefined): number | string {
  if (process.platform !== "linux") return "";
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

async function measure(name: string, folder: string, imported = 0): Promise<Record<string, string | number>> {
  const project = openProject(folder);
  const [entries, affixes, labels] = [project.summaries(), project.affixes(), project.results.labels()];
  project.close();
  const decisions = entries
    .slice(0, imported)
    .map(({ headword, gloss }): Decision => ({ kind: "gloss", word: headword, gloss, verdict: "accepted" }));
  if (imported) withDecisionLog(folder, (log) => log.record(decisions));

  const began = performance.now();
  return withServer(folder, async (call, pid) => {
    await call("entries");
    const start = (performance.now() - began) / 1000;
    const times: Record<string, number[]> = {};
    const random = new Random(1);
    const oneOf = <One>(list: readonly One[]): One => list[random.below(list.length)];
    for (const entry of sample(entries, random)) {
      const drawn = { other: oneOf(entries), affix: oneOf(affixes), place: oneOf(labels) };
      for (const [action, wait] of actionsOn(entry, drawn, call)) {
        const before = performance.now();
        await wait();
        times[action] = [...(times[action] ?? []), performance.now() - before];
      }
    }
    const percentiles = Object.entries(times).map(([action, all]) => [
      action,
      all.sort((a, b) => a - b)[Math.floor(0.95 * all.length)],
    ]);
    const totals = { "start, s": start, "peak MB": peakMegabytes(pid) };
    return { project: name, entries: entries.length, ...Object.fromEntries(percentiles), ...totals };
  });
}

export async function run(bench: Bench): Promise<void> {
  const [small, testament, bible] = ["small", "testament", "bible"].map((name) => join(bench.scratch, name));
  elaka(["demo", "swh", "--out", small]);
  elaka(["build", testamentPath(bench, "swh-onen"), "--reference", biblePath(bench, "eng-bsb"), "--out", testament]);
  elaka(["build", biblePath(bench, "swh-onen"), "--reference", biblePath(bench, "eng-bsb"), "--out", bible]);
  printTable("The page's answers, in ms at the 95th percentile", [
    await measure("Universal Declaration", small),
    await measure("New Testament", testament),
    await measure("Bible", bible),
    await measure(`Bible, ${IMPORTED} accepted`, bible, IMPORTED),
  ]);
}
