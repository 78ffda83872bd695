/** `embed` beside gensim and fastText: the same text and settings, two threads, and how well each result maps. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rowOf, rowRange } from "../../src/compute/matrix.js";
import { readLines } from "../../src/core/read.js";
import { map } from "../../src/tasks/vectors/map.js";
import { readVectors, writeVectors } from "../../src/vectors/files.js";
import { WordVectors } from "../../src/vectors/word-vectors.js";
import { biblePath, saveLines } from "../bibles.js";
import { type Bench, elaka, hasPeer, printTable, timed } from "../measure.js";
import { englishPath, output, type Row, scoreVectors, wordListPath, wordTest } from "../reproduction/testing.js";

const PEER = fileURLToPath(new URL("../peers/embed.py", import.meta.url));
const SETTINGS = "--dim 300 --epochs 5 --window 5 --negative 5 --min-count 1 --sample 0.001 --threads 2".split(" ");

const READER = fileURLToPath(new URL("../peers/read_vectors.py", import.meta.url));

/** How far the numbers that the peers read from Elaka's files are from those that it wrote. */
function readByPeers(bench: Bench, { words, matrix }: WordVectors): Row[] {
  const few = new WordVectors({ words: words.slice(0, 100), matrix: rowRange(matrix, 0, 100) });
  const files = ["few.vec", "few.bin"].map((name) => join(bench.scratch, name));
  for (const file of files) writeVectors(file, few);
  const lines = timed("python3", [READER, ...files, words[99]]).stdout.split("\n");
  return ["gensim, `.vec`", "gensim, `.bin`", "fastText, `.vec`"].map((reader, line) => {
    const read = lines[line].split(" ").map(Number);
    return {
      Reader: reader,
      "Largest error": Math.max(...rowOf(matrix, 99).map((value, at) => Math.abs(value - read[at]))),
    };
  });
}

export async function run(bench: Bench): Promise<void> {
  const verses = readLines(biblePath(bench, "swh-onen")).flatMap(
    (verse) =>
      verse
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.join(" ") ?? [],
  );
  const [text, out] = [saveLines(bench, "swh.txt", verses), join(bench.scratch, "trained")];
  const [english, test] = [await readVectors(englishPath(bench)), await wordTest(bench, "mapping/swh-onen")];
  const rows: Row[] = [];
  const addRow = async (trainer: string, seconds: number): Promise<void> => {
    const mapped = await map(out, englishPath(bench), {
      wordlist: wordListPath(bench, "swh"),
      ...output(bench, "mapped"),
    });
    const { at1, at10 } = scoreVectors(mapped, english, test).all;
    rows.push({ Trainer: trainer, Seconds: seconds, "P@1 after `map`": at1.value, "P@10": at10.value });
  };
  for (const [peer, flag] of [
    ["gensim", "--no-subwords"],
    ["fasttext", "--subwords"],
  ]) {
    if (hasPeer(peer)) await addRow(peer, timed("python3", [PEER, peer, text, out]).seconds);
    await addRow(`\`embed ${flag}\``, elaka(["embed", text, ...SETTINGS, flag, "--out", out, "--overwrite"]).seconds);
  }
  printTable("Skip-gram on a Swahili Bible", rows);
  if (hasPeer("gensim") && hasPeer("fasttext"))
    printTable("Elaka's files in other programs", readByPeers(bench, english));
}
