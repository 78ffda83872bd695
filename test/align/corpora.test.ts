import { expect, test } from "vitest";
import { alignFiles } from "../../src/tasks/alignment/align.js";
import { alignSentences } from "../../src/tasks/alignment/aligner.js";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { agreement, toyCorpus } from "./toy.js";

const { source, target, gold, sourceWords, targetWords } = toyCorpus({ scrambled: true });
const few = () => ({
  source: fileWith("s", source.slice(0, 3).join("\n")),
  target: fileWith("t", target.slice(0, 3).join("\n")),
});

test("texts with verses are paired by reference, tokenised, and told apart in the notice", () => {
  const cwd = folderWith({
    "news.swh": "\\id MAT\n\\c 1\n\\p\n\\v 1 Moja.\n\\v 2 Maji, tu.\n",
    "news.eng": "MAT 1:2\tOnly water.\nMAT 1:3\tThree.\nMAT 1:4\tFour.\n",
  });
  const { stdout, stderr } = elaka(["align", "-s", "news.swh", "-t", "news.eng", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ label: "MAT 1:2", source: ["Maji", ",", "tu", "."] });
  expect(stderr).toContain("Left out of news.swh: 1 verse missing or empty in news.eng");
});

test("the columns of a table keep their lines, and plain lines in UTF-16 keep their tokens", async () => {
  const table = fileWith("pairs.tsv", "sw\ten\nmaji safi\tclean water\njua\t\nmvua\train\n");
  const aligned = await alignFiles({ source: `${table}#sw`, target: `${table}#en` });
  expect(Array.from(aligned, ({ targetText }) => targetText).slice(-3)).toEqual(["clean water", "", "rain"]);
  const wide = fileWith("wide", Buffer.from(`\ufeff${"a, b\n".repeat(4000)}`, "utf16le"));
  expect((await alignFiles({ source: wide, target: wide })).pair(0).source).toEqual(["a,", "b"]);
});

test("extra corpora and a word list each teach what three lines cannot, and get no output", async () => {
  const input = fileWith("more", source.map((line, at) => `${line} ||| ${target[at]}\n`).join(""));
  const list = fileWith("list.tsv", sourceWords.map((word, at) => `${word}\t${targetWords[at]}\n`).join(""));
  expect(agreement(await alignFiles(few()), gold.slice(0, 3))).toBeLessThan(0.5);
  for (const aids of [{ extra: [{ input }], bridge: [few().source] }, { wordlist: [list] }]) {
    const aligned = await alignFiles({ ...few(), ...aids });
    expect(aligned.length).toBe(3);
    expect(agreement(aligned, gold.slice(0, 3))).toBeGreaterThan(0.7);
  }
});

test("a word list that is the wrong way round is named as such", () => {
  const notices = [];
  alignSentences(["maji"], ["water"], {
    wordlist: [{ word: "water", gloss: "maji" }],
    onNotice: (one) => notices.push(one),
  });
  expect(notices).toEqual([expect.stringMatching(/0 are in the texts. 1 would be if its columns were exchanged/)]);
});

test.each([false, true])("offsets cut each link's tokens from the text (tokenize: %s)", (tokenize) => {
  const untidy = source.map((line) => ` e\u0301😀  ${line.replaceAll(" ", ",\t")}`);
  const pair = alignSentences(untidy, target, { tokenize }).pair(0);
  expect(pair.links.length).toBeGreaterThan(2);
  for (const link of pair.links) {
    expect(pair.sourceText.slice(...link.sourceOffsets)).toBe(pair.source[link.source]);
    expect(pair.targetText.slice(...link.targetOffsets)).toBe(pair.target[link.target]);
  }
});

test("the links that are marked as attached are those that attaching adds", () => {
  const plain = toyCorpus();
  const wordy = plain.target.map((line) => line.replace(/\b[a-k]/g, "of $&"));
  const [pairs, bare] = [true, false].map((attach) => [...alignSentences(plain.source, wordy, { attach })]);
  const written = (all, attached) =>
    all.flatMap(({ links }, line) =>
      links.filter((link) => link.attached === attached).map((link) => `${line} ${link.source}-${link.target}`),
    );
  expect(written(pairs, true).length).toBeGreaterThan(0);
  expect(written(pairs, false)).toEqual(written(bare, false));
});
