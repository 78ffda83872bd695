/** Time and memory of `export`, `import` and `check` on a Gospel, a New Testament and a whole Bible. */
import { join } from "node:path";
import { readLines } from "../../src/core/read.js";
import { biblePath, saveLines, testamentPath, verseReferences } from "../bibles.js";
import { type Bench, elaka, elakaWithMemory, printTable } from "../measure.js";

const TEXT = "sna-ebible";
const EXPORTED = ["tsv", "muse", "lift", "mdf", "cldf", "xlsx", "html", "flextext"];
const IMPORTED = ["tsv", "xlsx", "mdf", "lift"];

function gospelPath(bench: Bench): string {
  const references = verseReferences(bench);
  const lines = readLines(biblePath(bench, TEXT)).map((verse, line) =>
    references[line].startsWith("MRK") ? verse : "",
  );
  return saveLines(bench, "mark.txt", lines);
}

export function run(bench: Bench): void {
  const texts = { Mark: gospelPath(bench), "New Testament": testamentPath(bench, TEXT), Bible: biblePath(bench, TEXT) };
  const rows = new Map<string, Record<string, string>>();
  for (const [size, text] of Object.entries(texts)) {
    const project = join(bench.scratch, size);
    const measure = (command: string, args: string[]): void => {
      const { seconds, megabytes } = elakaWithMemory(bench, args);
      rows.set(command, {
        command,
        ...rows.get(command),
        [size]: `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
      });
    };
    elaka(["build", text, "--reference", biblePath(bench, "eng-web"), "--out", project]);
    measure("check", ["check", project]);
    for (const format of EXPORTED)
      measure(`export ${format}`, ["export", project, "--format", format, "--out", `${project}.${format}`]);
    for (const format of IMPORTED) measure(`import that ${format}`, ["import", project, `${project}.${format}`]);
    measure("lookup after those imports", ["lookup", project, "mvura"]);
  }
  printTable(`${TEXT} against eng-web`, [...rows.values()]);
}
