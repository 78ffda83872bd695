/** Lexemes, classes, features, cuts and word orders, from one New Testament and one English reference. */
import { mkdtempSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { testamentPath } from "../bibles.js";
import { cutFigures, headwordFigures, lexemeFigures, orderShares, walsOrders } from "../grammar-tests.js";
import { type Bench, elaka, printTable } from "../measure.js";

function built(bench: Bench, bible: string, project = mkdtempSync(join(bench.scratch, bible))): string {
  elaka(["build", testamentPath(bench, bible), "--reference", testamentPath(bench, "eng-bsb"), "--out", project]);
  return project;
}

/** A row for each Bible that has a test in `folder`, and the means of the figures that all have. */
function printFigures(bench: Bench, title: string, folder: string, figuresOf: typeof cutFigures): void {
  const bibles = readdirSync(join(bench.data, folder)).map((file) => basename(file, ".tsv"));
  const rows = bibles.map((bible) => {
    const project = built(bench, bible);
    return figuresOf(bench.data, bible, project, () => built(bench, bible, project));
  });
  const names = Object.keys(rows[0]).filter((name) => rows.every((row) => name in row));
  const means = names.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0) / rows.length]);
  printTable(title, [
    ...rows.map((row, index) => ({ Text: bibles[index], ...row })),
    { Text: "Mean", ...Object.fromEntries(means) },
  ]);
}

/** The grammar of a project whose working language is French. */
function otherWorkingLanguage(bench: Bench): void {
  const [text, french, english] = ["swh-onen", "fra-lsg", "eng-bsb"].map((name) => testamentPath(bench, name));
  const rows = Object.entries({ "French alone": [], "With an English bridge": ["--bridge", english] }).map(
    ([name, bridge]) => {
      const project = join(bench.scratch, name);
      elaka(["build", text, "--reference", french, ...bridge, "--out", project]);
      const { Grouping, "Word class": wordClass, Features } = lexemeFigures(bench.data, "swh-onen", project);
      return { Reference: name, Grouping, "Word class": wordClass, Features };
    },
  );
  printTable("Swahili with French glosses, per cent", rows);
}

function wordOrder(bench: Bench): void {
  const verdicts = [...walsOrders(bench.data)].flatMap(([bible, orders]) =>
    Object.entries(orderShares(built(bench, bible), orders)).map(([order, share]) => ({
      bible,
      pair: order.split("-").sort().join(" and "),
      agrees: share > 50,
    })),
  );
  const rowOf = (pair: string, some: typeof verdicts): Record<string, string> => ({
    "Order of": pair,
    "Agrees with WALS": `${some.filter(({ agrees }) => agrees).length} of ${some.length}`,
    Differs: some.flatMap(({ bible, agrees }) => (agrees ? [] : bible)).join(", "),
  });
  const pairs = [...new Set(verdicts.map(({ pair }) => pair))];
  printTable("Word order", [
    ...pairs.map((pair) =>
      rowOf(
        pair,
        verdicts.filter((verdict) => verdict.pair === pair),
      ),
    ),
    { ...rowOf("all", verdicts), Differs: "" },
  ]);
}

export function run(bench: Bench): void {
  printFigures(bench, "Lexemes, per cent", "lexemes", (data, bible, project, rebuild) => ({
    ...lexemeFigures(data, bible, project),
    ...headwordFigures(data, bible, project, rebuild),
  }));
  printFigures(bench, "Cuts, F1 in per cent", "morphs", cutFigures);
  otherWorkingLanguage(bench);
  wordOrder(bench);
}
