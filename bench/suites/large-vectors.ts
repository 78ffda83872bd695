/** Mapping and translating 1,500 words between two text files of 200,000 x 300, beside gensim with numpy. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { multiply, zeros } from "../../src/compute/matrix.js";
import { Random } from "../../src/core/random.js";
import { writeVectors } from "../../src/vectors/files.js";
import { polarFactor } from "../../src/vectors/mapping/linear-algebra.js";
import { WordVectors } from "../../src/vectors/word-vectors.js";
import { saveLines } from "../bibles.js";
import { type Bench, elakaWithMemory, hasPeer, printTable, timed } from "../measure.js";

const PEER = fileURLToPath(new URL("../peers/map.py", import.meta.url));
const [ROWS, DIMENSION, TRAINING, ASKED] = [200_000, 300, 5000, 1500];
/** Enough noise that some answers are wrong. */
const NOISE = 3;

/** Writes a random space and a noisy rotation of it, and returns their words. Row `n` of one translates row `n` of the other. */
function writeSpaces(source: string, target: string): string[][] {
  const random = new Random(1);
  const noise = (): number => random.uniform() - 0.5;
  const [matrix, mixing] = [ROWS, DIMENSION].map((rows) => {
    const empty = zeros(rows, DIMENSION);
    return { ...empty, data: empty.data.map(noise) };
  });
  const rotated = multiply(matrix, polarFactor(mixing, {}));
  const spaces = [matrix, { ...rotated, data: rotated.data.map((value) => value + NOISE * noise()) }];
  return [source, target].map((path, side) => {
    const words = Array.from(
      { length: ROWS },
      (_, row) => random.below(36 ** 4).toString(36) + row.toString(26).padStart(4, "q"),
    );
    writeVectors(path, new WordVectors({ words, matrix: spaces[side] }));
    return words;
  });
}

export function run(bench: Bench): void {
  const [source, target, mapped] = ["source", "target", "mapped"].map((name) => join(bench.scratch, `${name}.vec`));
  const [words, glosses] = writeSpaces(source, target);
  const wordlist = saveLines(
    bench,
    "pairs.tsv",
    words.slice(0, TRAINING).map((word, row) => `${word}\t${glosses[row]}`),
  );
  const asked = words.slice(TRAINING, TRAINING + ASKED).join("\n");
  const precision = (stdout: string, firstOf: (line: string) => string): number =>
    (100 *
      stdout
        .trim()
        .split("\n")
        .filter((line, index) => firstOf(line) === glosses[TRAINING + index]).length) /
    ASKED;

  const rows = ["orthogonal", "anchored"].map((method): Record<string, string | number> => {
    const mapping = elakaWithMemory(bench, [
      "map",
      source,
      target,
      "--wordlist",
      wordlist,
      "--method",
      method,
      "--out",
      mapped,
      "--overwrite",
    ]);
    const inducing = elakaWithMemory(bench, ["induce", mapped, target, "--top", "10", "--json"], asked);
    return {
      Program: `\`map --method ${method}\`, then \`induce\``,
      Seconds: mapping.seconds + inducing.seconds,
      "P@1": precision(inducing.stdout, (line) => JSON.parse(line).glosses[0].text),
      "Peak MB": Math.max(mapping.megabytes, inducing.megabytes),
    };
  });
  if (hasPeer("gensim")) {
    const { seconds, stdout } = timed("python3", [PEER, source, target, wordlist], asked);
    rows.push({
      Program: "gensim and numpy, orthogonal",
      Seconds: seconds,
      "P@1": precision(stdout, (line) => line.split(" ")[0]),
    });
  }
  printTable("1,500 words between two files of 200,000 x 300", rows);
}
