/** A small project, random decisions on it, and what its exports and other programs make of them. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { CLASS_NAMES } from "../../src/lexicon/categories.js";
import { citationOf } from "../../src/lexicon/model.js";
import { judgeEntry, moveForms } from "../../src/review/corrections.js";
import * as edit from "../../src/review/editing.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { withProject } from "../../src/store/view.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { inflectedProject } from "../support/inflected.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { exported } from "./support.js";

/** Gives a function that makes fresh copies of the project. */
export function projectCopier() {
  const built = inflectedProject();
  return () => {
    const folder = folderWith();
    cpSync(join(built, "results.sqlite"), join(folder, "results.sqlite"));
    return folder;
  };
}

export const pick = (items, index) => items[index % items.length];
export const recordStep = (folder, make) =>
  withProject(folder, (project) => {
    const decisions = make(project);
    if (decisions.length) withDecisionLog(folder, (log) => log.record(decisions));
  });

const GLOSSES = ["ask", "to seek (it)", "Ghost", "a & <b>", "right; due"];
const SPELLINGS = ["kutaka", "Mwana", "roho", "zzz"];

/** Each takes the project, one of its words, and a number to choose with. */
export const ACTIONS = {
  accept: (project, entry, n) => judged(project, entry, pick(entry.glosses, n), "accepted"),
  reject: (project, entry, n) => judged(project, entry, pick(entry.glosses, n), "rejected"),
  reopen: (project, entry, n) => judged(project, entry, pick([...entry.rejected, ...entry.glosses], n), "open"),
  add: (project, entry, n) => judged(project, entry, { text: pick(GLOSSES, n) }, "accepted"),
  retype(project, entry, n) {
    const [sense, gloss] = [pick(entry.senses, n), pick(GLOSSES, n)];
    if (!sense || entry.glosses.some(({ text }) => text === gloss)) return [];
    const old = { gloss: sense.glosses[0].text, verdict: "rejected" };
    return judgeEntry(project, entry, [old, { gloss, verdict: "accepted", sense: sense.id }]);
  },
  rename: (project, entry, n) => edit.renameEntry(project, entry, pick(SPELLINGS, n)),
  classify: (project, entry, n) => edit.setWordClass(project, entry, pick(["ADV", "NOUN", "PROPN"], n)),
  merge(project, entry, n) {
    const target = pick(wordsOf(project), n);
    return target.id === entry.id ? [] : edit.mergeEntries(project, entry, target);
  },
  split: (project, entry, n) =>
    entry.senses.length > 1 ? edit.splitEntry(project, entry, [pick(entry.senses, n).id]) : [],
  move: (project, entry, n) => (entry.forms.length > 1 ? moveForms(project, [pick(entry.forms, n).word], "mtu") : []),
  mergeSenses: (project, entry) =>
    entry.senses.length > 1 ? edit.mergeSenses(project, entry, entry.senses[1].id, entry.senses[0].id) : [],
  reorder: (project, entry) => edit.orderSenses(project, entry, entry.senses.map(({ id }) => id).reverse()),
  define: (project, entry, n) =>
    entry.senses.length
      ? edit.defineSense(
          project,
          entry,
          pick(entry.senses, n).id,
          pick(["what it is", "of a kind that is rare", ""], n),
        )
      : [],
  exemplify: (project, entry, n) =>
    entry.senses.length
      ? edit.chooseExamples(project, entry, project.results.verses(n, 2), pick(entry.senses, n).id)
      : [],
  delete: (project, entry) => (wordsOf(project).length > 2 ? edit.deleteEntry(project, entry) : []),
  judgeAffix(project, _, n) {
    const { inventory } = project.morphs;
    const [name, into] = [n, n + 1].map((place) => inventory.nameOf(pick(inventory.named.slice(0, 8), place)));
    const verdict = pick(
      [{ verdict: "accepted", gloss: "HAB" }, { verdict: "rejected" }, { verdict: "merged", into }],
      n,
    );
    return [{ kind: "affix-verdict", ...name, ...verdict }];
  },
  citeByRule(project) {
    const verbs = project.results.lexemes().filter(({ wordClass }) => wordClass === "VERB");
    const headwords = verbs.map(({ id, headword }) => [id, `ku${headword}`]);
    const { built } = project.settings;
    return [{ kind: "citation-rule", word: "verbs", wordClass: "VERB", cell: "INF", examples: [], built, headwords }];
  },
};

function judged(project, entry, gloss, verdict) {
  return gloss ? judgeEntry(project, entry, [{ gloss: gloss.text, verdict }]) : [];
}

export const wordsOf = (project) => project.entries().filter(({ headword }) => !/^-|-$/.test(headword));

/** The commonest words are chosen most, so that decisions pile up on them. */
export function someDecisions(maxLength = 5, names = Object.keys(ACTIONS)) {
  return fc.array(fc.tuple(fc.constantFrom(...names), fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4), fc.nat(11)), {
    maxLength,
  });
}

export function makeDecisions(folder, steps) {
  for (const [name, word, n] of steps)
    recordStep(folder, (project) => ACTIONS[name](project, pick(wordsOf(project), word), n));
}

/** Each word as a reader of the project sees it, by its id. */
export function entriesOf(folder) {
  const described = (entry) => ({
    headword: citationOf(entry),
    wordClass: CLASS_NAMES[entry.wordClass]?.name,
    count: entry.count,
    accepted: entry.glosses.flatMap(({ text, status }) => (status === "accepted" ? text : [])).sort(),
    offered: entry.glosses.flatMap(({ text, status }) => (status === "machine" ? text : [])).sort(),
    definitions: entry.senses
      .flatMap(({ definitions = [] }) => definitions.map(({ text }) => text).filter(Boolean))
      .sort(),
  });
  return withProject(folder, (project) =>
    Object.fromEntries(wordsOf(project).map((entry) => [entry.id, described(entry)])),
  );
}

export const affixesOf = (folder) =>
  withProject(folder, (project) => project.affixes().map(({ form, gloss, status }) => `${form} ${gloss} ${status}`));

/** An export as FLEx or Toolbox gives it back: every entry has a date, and none is marked as deleted. */
export function throughOtherProgram(text) {
  return text
    .replace(/<entry [^>]*dateDeleted[^>]*>\n/g, "")
    .replace(/ dateModified="[^"]*"/g, "")
    .replaceAll("<entry ", '<entry dateModified="2020-01-01T00:00:00Z" ')
    .replace(/(?:\\dt .*\n)*\\guid/g, "\\dt 01/Jan/2020\n\\guid");
}

/** Imports a file as the page does, always under one name, and gives the summary with all that was said. */
export async function bring(folder, content) {
  const notices = [];
  const options = { force: true, temporary: true, onNotice: (notice) => notices.push(notice) };
  return { ...(await importLexicon(folder, fileWith("lexicon", content), options)), said: notices.join("\n") };
}

/** Decisions, perhaps a visit to another program, and more decisions. */
const someHistory = fc.record({
  before: someDecisions(3),
  visit: fc.constantFrom(undefined, "lift", "mdf"),
  after: someDecisions(4),
});

async function liveThrough(folder, { before, visit, after }) {
  makeDecisions(folder, before);
  if (visit) await bring(folder, throughOtherProgram(await exported(folder, visit)));
  makeDecisions(folder, after);
  return folder;
}

export const SEEDED = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 12) };

/** Runs `check` on projects with random histories, each with a value of `more`. `share` is of the usual number of runs. */
export function forAnyProject(check, more = fc.constant(undefined), share = 1) {
  const copy = projectCopier();
  const property = fc.asyncProperty(someHistory, more, async (history, extra) => {
    await check(await liveThrough(copy(), history), extra);
  });
  return fc.assert(property, { ...SEEDED, numRuns: Math.ceil(share * SEEDED.numRuns) });
}
