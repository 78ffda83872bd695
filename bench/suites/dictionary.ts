/** Dictionaries from one New Testament and one English reference: their precision, and the time that they take. */
import { join } from "node:path";
import { foldInflection } from "../../src/score/dictionary.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";
import { biblePath, saveLines, testamentLines, testamentPath, verseReferences } from "../bibles.js";
import { type Bench, elaka, elakaWithMemory, hasPeer, median, printTable, timed } from "../measure.js";
import { answersTo, type Figures, figuresOf, meanOf, wordTests } from "../word-tests.js";

const [TEXT, REFERENCE] = ["swh-onen", "eng-bsb"];
const BANDS = 5;
const LOOKUP_RUNS = 9;

async function precision(bench: Bench): Promise<void> {
  const rows: (Figures & { Text: string })[] = [];
  const bands = Array.from({ length: BANDS }, () => ({ words: 0, right: 0 }));
  for (const [name, test] of await wordTests(bench)) {
    const project = join(bench.scratch, name);
    elaka(["build", testamentPath(bench, name), "--reference", testamentPath(bench, REFERENCE), "--out", project]);
    rows.push({ Text: name, ...figuresOf(project, test) });
    for (const [index, { glosses }] of answersTo(project, test).entries()) {
      if (!glosses.length) continue;
      const band = bands[Math.min(BANDS - 1, Math.floor(BANDS * glosses[0].confidence))];
      band.words++;
      band.right += Number(
        test[index].glosses.map(foldInflection).includes(foldInflection(glosses[0].text.toLowerCase())),
      );
    }
  }
  printTable("Precision, per cent", [...rows, { ...meanOf(rows), Text: "Mean" }]);
  printTable(
    "First glosses by their confidence",
    bands.map(({ words, right }, band) => ({
      Confidence: `${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}`,
      Words: words,
      "Right, per cent": (100 * right) / words,
    })),
  );
}

function eflomalSeconds(bench: Bench): number | string {
  if (!hasPeer("eflomal")) return "";
  const sides = [TEXT, REFERENCE].map((name) => testamentLines(bench, name));
  const [source, target] = sides.map((lines, side) => {
    const { tokens } = createTokenizer(learnRules(lines));
    const paired = lines.filter((_, line) => sides.every((other) => other[line]));
    return saveLines(
      bench,
      `eflomal-${side}`,
      paired.map((line) =>
        tokens(line)
          .map(({ word }) => word)
          .join(" "),
      ),
    );
  });
  return timed("eflomal-align", ["-s", source, "-t", target, "-f", `${source}.links`, "-r", `${target}.links`]).seconds;
}

function speed(bench: Bench): void {
  const references = verseReferences(bench);
  const mark = (name: string): string =>
    saveLines(
      bench,
      `mark-${name}`,
      testamentLines(bench, name).map((verse, line) => (references[line].startsWith("MRK") ? verse : "")),
    );
  const sizes = { Mark: mark, "New Testament": testamentPath.bind(null, bench), Bible: biblePath.bind(null, bench) };
  const story = testamentLines(bench, "swh-ulb").filter(Boolean).slice(0, 1000).join("\n");
  const typical = (work: () => { seconds: number }): number =>
    1000 * median(Array.from({ length: LOOKUP_RUNS }, () => work().seconds));
  const rows = Object.entries(sizes).map(([size, pathOf]) => {
    const project = join(bench.scratch, size);
    const { seconds, megabytes } = elakaWithMemory(bench, [
      "build",
      pathOf(TEXT),
      "--reference",
      pathOf(REFERENCE),
      "--out",
      project,
    ]);
    return {
      Text: size,
      "`build`, s": seconds,
      "Peak MB": megabytes,
      "eflomal alone, s": size === "New Testament" ? eflomalSeconds(bench) : "",
      "`lookup`, ms": typical(() => elaka(["lookup", project, "maji"])),
      "Of an unseen form, ms": typical(() => elaka(["lookup", project, "tusingelimpendeza"])),
      "Bare `node`, ms": typical(() => timed(process.execPath, ["-e", "0"])),
      "`gloss` of 1,000 verses, s": elaka(["gloss", project], story).seconds,
    };
  });
  printTable("Whole processes, Swahili against English", rows);
}

export async function run(bench: Bench): Promise<void> {
  speed(bench);
  await precision(bench);
}
