/** Time and memory of `align` from a New Testament to a million pairs, and of one pair with a loaded model. */
import { join } from "node:path";
import { readLines } from "../../src/core/read.js";
import { Aligner } from "../../src/tasks/alignment/aligner.js";
import { biblePath, saveLines } from "../bibles.js";
import { type Bench, elaka, elakaWithMemory, hasPeer, median, printTable, timed } from "../measure.js";

const BIBLES = [
  "ces-bkr",
  "dan-1931",
  "fin-1938",
  "fra-lsg",
  "hun-karoli",
  "ita-riveduta",
  "nde-ebible",
  "rus-synodal",
  "swe-1917",
  "swh-onen",
  "nld-svv",
  "nob-1930",
];
const ENGLISH = ["eng-bsb", "eng-web", "eng-kjv"];
const SIZES = process.env.SIZES?.split(",").map(Number) ?? [800, 8000, 80_000, 300_000, 1_000_000];
const SIZE_BESIDE_EFLOMAL = 300_000;
const USUAL_SIZE = 8000;

/** Verses of whole Bibles against English ones, with spaces around punctuation. */
function biblePairs(bench: Bench): string[] {
  const read = (name: string): string[] =>
    readLines(biblePath(bench, name)).map((verse) => verse.replace("<range>", "").replace(/[,.;:!?“”«»()|]/g, " $&"));
  const sources = BIBLES.map(read);
  return ENGLISH.map(read).flatMap((english) =>
    sources.flatMap((verses) =>
      verses.flatMap((verse, line) => (verse && english[line] ? `${verse} ||| ${english[line]}` : [])),
    ),
  );
}

function timeLoadedModel(bench: Bench, pairs: string[]): void {
  const model = join(bench.scratch, "model");
  elaka(["align", "-i", saveLines(bench, "pairs", pairs.slice(0, USUAL_SIZE)), "--save-model", model]);
  const aligner = Aligner.load(model);
  const unseen = pairs.slice(USUAL_SIZE, USUAL_SIZE + 500);
  const times = unseen.map((pair) => {
    const [source, target] = pair.split(" ||| ");
    const start = performance.now();
    aligner.align(source, target);
    return performance.now() - start;
  });
  console.log(`\nA loaded model aligns a new pair in ${median(times).toFixed(2)} ms (median of ${times.length}).`);
}

export function run(bench: Bench): void {
  const pairs = biblePairs(bench);
  timeLoadedModel(bench, pairs);
  const [links, forward, reverse] = ["links", "forward", "reverse"].map((name) => join(bench.scratch, name));
  const rows = SIZES.map((size) => {
    const input = saveLines(bench, "pairs", pairs.slice(0, size));
    const { seconds, megabytes } = elakaWithMemory(bench, ["align", "-i", input, "-o", links, "--overwrite"]);
    const row = { pairs: Math.min(size, pairs.length), seconds, MB: megabytes };
    if (size !== SIZE_BESIDE_EFLOMAL || !hasPeer("eflomal")) return row;
    return {
      ...row,
      "eflomal, seconds": timed("eflomal-align", ["-i", input, "-f", forward, "-r", reverse, "--overwrite"]).seconds,
    };
  });
  printTable("align, by size", rows);
}
