import { expect, test } from "vitest";
import { readText } from "../../src/corpus/read-text.js";
import { counterpartsIn } from "../../src/grammar/projection.js";
import { WORD_CLASSES } from "../../src/lexicon/categories.js";
import { alignSides } from "../../src/tasks/dictionary/stages/align-sides.js";
import { tagWhile } from "../../src/tasks/dictionary/stages/tag.js";
import { sideOf } from "../../src/text/side.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { fileWith } from "../support/scratch.js";
import { inEnglish, toyVerses } from "../support/toy-language.js";

const verses = toyVerses(300);
const backwards = (word: string) => [...word].reverse().join("");
const TEXTS = {
  own: verses.map((words) => words.join(" ")).join("\n"),
  english: verses.map((words) => `the ${inEnglish(words).join(" and the ")}`).join("\n"),
  other: verses.map((words) => inEnglish(words).map(backwards).join(" ")).join("\n"),
  trees: verses
    .map((words) => inEnglish(words).map((word, at) => `${at + 1}\t${backwards(word)}\t_\tADJ\t_\t_\t0\troot\t_\t_\n`))
    .map((rows) => rows.join(""))
    .join("\n"),
};

async function tagged(referenceNames: string[], bridgeNames: string[], fault?: Error) {
  const read = (names) => Promise.all(names.map((name) => readText(fileWith(`${name}.txt`, TEXTS[name]))));
  const [[text], references, bridges] = await Promise.all([["own"], referenceNames, bridgeNames].map(read));
  const linesOf = ({ segments }) => segments.map((segment) => segment.text);
  const sideFor = (one) => sideOf(linesOf(one), learnRules(linesOf(one)));
  const tokenised = { own: sideFor(text), references: references.map(sideFor), bridges: bridges.map(sideFor) };
  const align = () => {
    if (fault) throw fault;
    const linked = tokenised.references.map((side) => ({
      ...side,
      alignment: alignSides(tokenised.own, side, {}, {}),
      weight: 1,
    }));
    return { own: tokenised.own, references: linked, languages: [] };
  };
  const notices = [];
  const result = await tagWhile(align, { references, bridges }, tokenised, {
    threads: 2,
    onNotice: (notice) => notices.push(notice),
  });
  const maji = result.own.text.tokens.indexOf(result.own.text.words.indexOf("maji"));
  const classes = result.annotated.map(
    (one) => WORD_CLASSES[one.annotation.classOf[counterpartsIn(result.own.text, one).tokens[maji]]],
  );
  return { classes, annotations: result.references.map(({ annotation }) => Boolean(annotation)), notices };
}

test.each([
  ["an English reference, though it is not the first", ["other", "english"], [], ["NOUN"], [false, true]],
  ["a reference in CoNLL-U, and then no bridge is needed", ["trees"], ["english"], ["ADJ"], [true]],
  ["an English bridge", ["other"], ["other", "english"], ["NOUN"], [false]],
  ["a bridge in CoNLL-U", ["other"], ["trees"], ["ADJ"], [false]],
])("the grammar comes from %s", async (_, references, bridges, classes, annotations) => {
  expect(await tagged(references, bridges)).toEqual({ classes, annotations, notices: [] });
});

test("with nothing to tag, the build says how to get word classes", async () => {
  expect(await tagged(["other"], [])).toMatchObject({
    classes: [],
    notices: [expect.stringMatching(/English.*--bridge/)],
  });
});

test("a failure to align is reported as it is, while the tagger still runs", async () => {
  await expect(tagged(["english"], [], new Error("out of memory"))).rejects.toThrow("out of memory");
});
