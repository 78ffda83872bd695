/** Word classes, features and word orders, from one New Testament and one English reference. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { testamentPath } from "../bibles.js";
import { type Bench, elaka, printTable } from "../measure.js";
import { orderShares, tagFigures, walsOrders } from "../tag-tests.js";

function built(bench: Bench, bible: string): string {
  const project = join(bench.scratch, bible);
  elaka(["build", testamentPath(bench, bible), "--reference", testamentPath(bench, "eng-bsb"), "--out", project]);
  return project;
}

function classesAndFeatures(bench: Bench): void {
  const bibles = readdirSync(join(bench.data, "lexemes")).map((file) => basename(file, ".tsv"));
  const rows = bibles.map((bible) => tagFigures(bench.data, bible, built(bench, bible)));
  const means = ["Word class", "Features"].map((name) => [
    name,
    rows.reduce((sum, row) => sum + row[name], 0) / rows.length,
  ]);
  printTable("Word classes and features, per cent", [
    ...rows.map((row, index) => ({ Text: bibles[index], ...row })),
    { Text: "Mean", ...Object.fromEntries(means) },
  ]);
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
  classesAndFeatures(bench);
  wordOrder(bench);
}
