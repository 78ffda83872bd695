/** How many planted faults `check` finds in whole verses, terms and spellings, and how much else of those kinds it reports. */
import { join } from "node:path";
import type { Finding } from "../../src/check/finding.js";
import { Random } from "../../src/core/random.js";
import { openProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { checkProject } from "../../src/tasks/dictionary/check.js";
import { saveLines, testamentPath } from "../bibles.js";
import { type Fault, Planter } from "../faults.js";
import { type Bench, printTable } from "../measure.js";

/** The thresholds were chosen on the first three. */
const TEXTS = ["swh-onen", "luo-ebible", "fin-1938", "nde-ebible", "hau-ebible", "tur-obt"];

/** Names and nouns whose renderings are made inconsistent. */
const KEY_TERMS = `grace faith sin law spirit temple prophet angel sabbath covenant gospel kingdom glory peace truth
  blood cross church priest disciples pharisees satan jerusalem moses abraham david paul peter pilate wisdom hope
  mercy salvation righteousness resurrection bread lamb throne synagogue parable`.split(/\s+/);

const VERSE_KINDS = ["mismatch", "omission", "addition"];
const WORD_KINDS = ["term", "spelling"];

function isFindingOf(fault: Fault, { kind, lines, words }: Finding): boolean {
  const isAlike = kind === fault.kind || (VERSE_KINDS.includes(kind) && VERSE_KINDS.includes(fault.kind));
  const shared = lines.filter((line) => fault.lines.includes(line)).length;
  return isAlike && shared >= fault.lines.length / 2 && (kind !== "spelling" || words[0] === fault.word);
}

/** Builds a project from a New Testament with faults in it. */
export async function plantedProject(bench: Bench, name: string): Promise<{ folder: string; faults: Fault[] }> {
  const [clean, folder] = ["clean", "planted"].map((state) => join(bench.scratch, `${name}-${state}`));
  await buildProject(testamentPath(bench, name), { reference: [testamentPath(bench, "eng-bsb")], out: clean });
  const project = openProject(clean);
  const verses = project.results.verses().filter(({ translations }) => translations.length);
  const commonestForms = KEY_TERMS.flatMap((term) => project.withGloss(term).at(0)?.forms[0] ?? []);
  project.close();
  const words = verses.map(({ tokens }) => tokens.map(({ word }) => word));
  const terms = commonestForms.filter(({ count }) => count >= 15).map(({ word }) => word);
  const faults = new Planter(words, new Random(1)).plantAll([...new Set(terms)]);
  const text = saveLines(
    bench,
    "text.txt",
    words.map((line) => line.join(" ")),
  );
  const reference = saveLines(
    bench,
    "reference.txt",
    verses.map(({ translations }) => translations[0].text),
  );
  await buildProject(text, { reference: [reference], out: folder });
  return { folder, faults };
}

export function scoreFindings(findings: Finding[], faults: Fault[]): Record<string, string> {
  const changed = new Set(faults.filter(({ word }) => !word).flatMap(({ lines }) => lines));
  const isFalse = (finding: Finding): boolean =>
    !faults.some((fault) => isFindingOf(fault, finding)) && !finding.lines.every((line) => changed.has(line));
  return Object.fromEntries(
    ["shift", ...VERSE_KINDS, ...WORD_KINDS].map((kind) => {
      const planted = faults.filter((fault) => fault.kind === kind);
      const found = planted.filter((fault) => findings.some((finding) => isFindingOf(fault, finding)));
      const others = findings.filter((finding) => finding.kind === kind && isFalse(finding));
      return [kind, `${found.length}/${planted.length} (${others.length})`];
    }),
  );
}

export async function run(bench: Bench): Promise<void> {
  const rows = [];
  for (const name of TEXTS) {
    const { folder, faults } = await plantedProject(bench, name);
    const findings = checkProject(folder, { all: true });
    const listed = scoreFindings(
      findings.filter(({ score }) => score >= 0),
      faults,
    );
    const all = scoreFindings(findings, faults);
    rows.push({
      text: name,
      ...listed,
      ...Object.fromEntries(WORD_KINDS.map((kind) => [`${kind}, --all`, all[kind]])),
    });
  }
  printTable("Planted faults found, and in brackets other findings, in a New Testament against eng-bsb", rows);
}
