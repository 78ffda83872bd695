import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const ROWS = [
  ["core"],
  ["text", "scripture", "compute"],
  ["corpus", "morphology"],
  ["align", "score"],
  ["vectors"],
  ["lexicon", "neural"],
  ["grammar"],
  ["exchange", "store"],
  ["tasks"],
  ["server"],
  ["cli", "index.ts"],
];

const folderOf = (path) => relative("src", path).split(sep)[0];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(folderOf(path)));

test("a folder imports only from itself and from rows above its own", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join("src", name));
  const faults = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.js)"/g)]
      .map((match) => join(dirname(file), match[1]))
      .filter((imported) => folderOf(imported) !== folderOf(file) && rowOf(imported) >= rowOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
  expect(faults).toEqual([]);
});
