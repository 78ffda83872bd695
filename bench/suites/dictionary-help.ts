import { join } from "node:path";
import type { TestWord } from "../../src/score/dictionary.js";
import { type BuildOptions, buildProject } from "../../src/tasks/dictionary/build.js";
import { saveLines, testamentPath } from "../bibles.js";
import { type Bench, printTable } from "../measure.js";
import { type Figures, figuresOf, meanOf, wordTests } from "../word-tests.js";

const BRIDGES = ["fra-lsg", "spa-rv1909", "deu-1912", "ind-ags", "fin-1938"];
const MORE_REFERENCES = ["eng-web", "eng-kjv", "eng-bbe"];
const LISTED = 100;

export async function run(bench: Bench): Promise<void> {
  const path = (name: string): string => testamentPath(bench, name);
  const build = async (name: string, label: string, options: Partial<BuildOptions>): Promise<string> => {
    const out = join(bench.scratch, `${name} ${label}`);
    await buildProject(path(name), { reference: [path("eng-bsb")], out, ...options });
    return out;
  };
  const results = new Map<string, Figures[]>();
  const note = (label: string, project: string, test: readonly TestWord[]): void =>
    void results.set(label, [...(results.get(label) ?? []), figuresOf(project, test)]);

  const tests = await wordTests(bench);
  for (const [name, test] of tests) {
    const plain = await build(name, "plain", {});
    note("One reference", plain, test);
    note("Five bridges", await build(name, "bridged", { bridge: BRIDGES.map(path) }), test);
    note(
      "Four English references",
      await build(name, "pooled", { reference: ["eng-bsb", ...MORE_REFERENCES].map(path) }),
      test,
    );

    const listed = test.filter((_, index) => index % Math.floor(test.length / LISTED) === 0).slice(0, LISTED);
    const list = saveLines(
      bench,
      "list.tsv",
      listed.map(({ word, glosses }) => `${word}\t${glosses.join("; ")}`),
    );
    const unlisted = test.filter((word) => !listed.includes(word));
    note("Unlisted words, no list", plain, unlisted);
    note(`Unlisted words, a list of ${LISTED}`, await build(name, "listed", { wordlist: [list] }), unlisted);
  }
  printTable(
    "Mean of the word tests, per cent",
    Array.from(results, ([Build, rows]) => ({ Build, ...meanOf(rows) })),
  );

  const [news, english] = ["swh", "eng"].map((code) => join(bench.data, "news", `${code}.txt.gz`));
  const joined = join(bench.scratch, "swh-onen with news");
  await buildProject([path("swh-onen"), news], { reference: [path("eng-bsb"), english], out: joined });
  const swahili = { "The New Testament": join(bench.scratch, "swh-onen plain"), "With 1,997 lines of news": joined };
  printTable(
    "Swahili, per cent",
    Object.entries(swahili).map(([Build, project]) => ({ Build, ...figuresOf(project, tests.get("swh-onen") ?? []) })),
  );

  const related = await build("zul-ces", "listed", {
    reference: [],
    wordlist: [join(bench.data, "wordlists", "zul-eng.tsv")],
  });
  const rows = [];
  for (const [Build, reference] of [
    ["No reference", []],
    ["With a reference", [path("eng-bsb")]],
  ] as const) {
    rows.push({
      Build,
      ...figuresOf(await build("nde-ebible", Build, { reference, related }), tests.get("nde-ebible") ?? []),
    });
  }
  printTable("Ndebele from a Zulu project that has a word list and no translation, per cent", rows);
}
