import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const ROWS = [
  ["core"],
  ["text", "scripture", "compute"],
  ["corpus"],
  ["align", "score"],
  ["lexicon"],
  ["grammar"],
  ["glossing", "vectors"],
  ["neural"],
  ["review"],
  ["check", "translate"],
  ["exchange", "store"],
  ["tasks"],
  ["server"],
  ["cli", "index.ts"],
];

const folderOf = (path) => relative("src", path).split(sep)[0];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(folderOf(path)));

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join("src", name));

/** Imports of types, and those that are loaded lazily, count too. */
const importsOf = (file) =>
  Array.from(readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g), ([, path]) =>
    join(dirname(file), `${path}.ts`),
  );

test("a folder imports only from itself and from rows above its own", () => {
  const faults = files.flatMap((file) =>
    importsOf(file)
      .filter((imported) => folderOf(imported) !== folderOf(file) && rowOf(imported) >= rowOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
  expect(faults).toEqual([]);
});

test("no file imports itself by way of others", () => {
  const circles = [];
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    if (path.includes(file) || finished.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
    finished.add(file);
  }
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
