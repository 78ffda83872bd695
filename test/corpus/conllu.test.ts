import fc from "fast-check";
import { expect, test } from "vitest";
import { ElakaError } from "../../src/core/errors.js";
import { readConllu } from "../../src/corpus/formats/conllu.js";
import { conllu, FRENCH } from "../support/conllu.js";
import { fileWith } from "../support/scratch.js";
import { opened, versesIn } from "./support.js";

const VERSES = ["MRK 1:1 Il n'ira pas au marché. Mes enfants ont mangé.", "MRK 1:2 Viens !"];

test("sentences are joined into the verses that comments name, with contractions and spacing as written", async () => {
  const { verses, notices, text } = await opened(fileWith("fra.conllu", FRENCH));
  expect(verses).toEqual(VERSES);
  expect(notices).toEqual([]);
  const [{ text: sentence, words }] = text.sentences;
  expect(words.map(({ start, end, lemma, head }) => `${sentence.slice(start, end)} ${lemma} ${head}`)).toEqual([
    ...["Il il 2", "n' ne 2", "ira aller -1", "pas pas 2", "au à 6", "au le 6", "marché marché 2", ". . 2"],
  ]);
});

test.each([
  ["another file name", "fra.txt", FRENCH],
  ["Windows line ends and a byte order mark", "fra.txt", `\ufeff${FRENCH.replaceAll("\n", "\r\n")}`],
  ["spaces for tabs", "fra.conllu", FRENCH.replaceAll("\t", "  ")],
  ["no blank lines", "fra.conllu", FRENCH.replace(/\n+/g, "\n")],
  ["a spreadsheet's trailing tabs", "fra.tsv", FRENCH.replaceAll("\n", "\t\t\n")],
  ["references as sentence ids", "fra.conllu", FRENCH.replaceAll("# ref", "# sent_id")],
])("the same text is read with %s", async (_, name, content) => {
  expect(await versesIn(name, content)).toEqual(VERSES);
});

test("without references, each sentence is a line", async () => {
  const { verses, text } = await opened(fileWith("fra.conllu", FRENCH.replace(/# ref.*\n/g, "")));
  expect(verses).toEqual(["1 Il n'ira pas au marché.", "2 Mes enfants ont mangé.", "3 Viens !"]);
  expect(text.lineCount).toBe(3);
});

test("a sentence is cut where its words name another verse, and a head across the cut is dropped", async () => {
  const content = conllu(`
    1 Paulus Paulus PROPN _ _ 2 nsubj _ Ref=ROM_1.1
    2 scribit scribo VERB _ _ 0 root _ Ref=ROM_1.1
    2.1 est sum AUX _ _ _ _ _ _
    3 novam novus ADJ _ _ 4 amod _ Ref=ROM_1.2
    4 epistulam epistula NOUN _ _ 2 obj _ Ref=ROM_1.2`);
  const { verses, text } = await opened(fileWith("lat.conllu", content));
  expect(verses).toEqual(["ROM 1:1 Paulus scribit", "ROM 1:2 novam epistulam"]);
  expect(text.sentences.map(({ words }) => words.map(({ head }) => head))).toEqual([
    [1, -1],
    [1, -1],
  ]);
});

test("a sentence of another work is named, and joins no verse", async () => {
  const other = conllu("1 Gallia Gallia PROPN _ _ 0 root _ ref=1.1.1");
  const { verses, notices } = await opened(fileWith("fra.conllu", FRENCH + other));
  expect(verses).toEqual(VERSES);
  expect(notices).toEqual([expect.stringMatching(/"Gallia" is in no verse/)]);
});

test("a sentence before the first verse is named", async () => {
  const { notices } = await opened(fileWith("fra.conllu", conllu("1 Marc Marc PROPN _ _ 0 root _ _") + FRENCH));
  expect(notices).toEqual([expect.stringMatching(/:1: "Marc" is in no verse/)]);
});

test.each([
  [FRENCH.replace("\tADV\t_", "\tADV"), /:3: this line has 9 columns/],
  [FRENCH.replace("4\tpas", "5\tpas"), /:5: this is word 4 of its sentence, but has the number 5/],
  [FRENCH.replace("3\tnsubj", "30\tnsubj"), /:2: the head "30" is no word/],
  [FRENCH.replace("MRK 1:1", "Xyz 1:1"), /:1: .*Xyz/],
])("a fault is refused with its line", async (content, message) => {
  await expect(opened(fileWith("fra.conllu", content))).rejects.toThrow(message);
});

test("whatever lines are lost, the result is a refusal or trees whose words lie inside their text", () => {
  fc.assert(
    fc.property(fc.subarray(FRENCH.split("\n")), (lines) => {
      let sentences = [];
      try {
        ({ sentences } = readConllu(lines, { file: "fra.conllu" }));
      } catch (error) {
        expect(error).toBeInstanceOf(ElakaError);
      }
      for (const { text, words } of sentences) {
        for (const { start, end, head } of words)
          expect(start < end && end <= text.length && head < words.length).toBe(true);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
