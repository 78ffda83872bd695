import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAnnotated, spanTagsOf } from "../../src/corpus/annotated.js";
import { carryAnnotations } from "../../src/grammar/annotation-projection.js";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { toyCorpus } from "./toy.js";

const run = (files, line) => elaka(["project-annotations", ...line.split(" ")], { cwd: folderWith(files) });
const conllu = (...words) =>
  `${words
    .map((word, at) => {
      const [form, tag, features = "_", misc = "_"] = word.split("/");
      return `${at + 1}\t${form}\t_\t${tag}\t_\t${features}\t_\t_\t_\t${misc}\n`;
    })
    .join("")}\n`;
const bio = (text) => parseAnnotated(text.split("\n"), "a.bio").sentences;

test("a token takes the tags of its content word, and an unlinked one the tag that its word has elsewhere", () => {
  const first = conllu("He/PRON/Person=3", "saw/VERB/Tense=Past", "Mary/PROPN/_/NE=U-PER");
  const files = {
    en: `# sent_id = s1\n${first}${conllu("Look/VERB")}`,
    sw: "Alimwona Mariamu\nalimwona tu\n",
    links: "0-0 1-0 2-1\n\n",
  };
  const { stdout, stderr } = run(files, "en sw --links links");
  expect(stdout.replaceAll("\t", " ").split("\n")).toEqual([
    "# sent_id = s1",
    "# text = Alimwona Mariamu",
    "1 Alimwona _ VERB _ Tense=Past _ _ _ SourceId=2",
    "2 Mariamu _ PROPN _ _ _ _ _ NER=B-PER|SourceId=3",
    "",
    "# sent_id = 2",
    "# text = alimwona tu",
    "1 alimwona _ VERB _ _ _ _ _ _",
    "2 tu _ _ _ _ _ _ _ _",
    "",
    "",
  ]);
  expect(stderr).toMatch(/Linked 2 of 4 tokens. Tagged 1 more.* Carried 1 of 1 span/);
});

test("a span is turned round, covers an unlinked word, and is not drawn out by a stray link", () => {
  const files = { en: "Kenya B-ORG\nBank I-ORG\nopened O\n", sw: "Benki ya Kenya ilifunguliwa hiyo\n" };
  const { stdout } = run({ ...files, links: "0-2 1-0 2-3 1-4\n" }, "en sw --links links");
  expect(stdout).toBe("Benki\tB-ORG\nya\tI-ORG\nKenya\tI-ORG\nilifunguliwa\tO\nhiyo\tO\n\n");
});

test("without links the two are aligned, with the help of extra text", () => {
  const { source, target, sourceWords, targetWords } = toyCorpus({ scrambled: true });
  const tagged = (lines, words, gap) =>
    lines
      .slice(0, 5)
      .map((line) => `${line.replace(/(\S+) ?/g, (_, word) => `${word}${gap}B-${words.indexOf(word)}\n`)}\n`)
      .join("");
  const files = {
    en: tagged(source, sourceWords, " "),
    sw: target.slice(0, 5).join("\n"),
    a: source.join("\n"),
    b: target.join("\n"),
  };
  expect(run(files, "en sw --extra a=b").stdout).toBe(tagged(target, targetWords, "\t"));
});

test.each([
  ["IOB2", "New B-LOC\nYork I-LOC\nAnn B-PER\n#go O"],
  [
    "IOB1 in four columns",
    "-DOCSTART- -X- -X- O\n\nNew NNP I-NP I-LOC\nYork NNP I-NP I-LOC\nAnn NNP B-NP I-PER\n#go X O O",
  ],
  ["IOBES with numbers", "# text = New York\n1\tNew\tB-LOC\t-\n2\tYork\tE-LOC\t-\n3\tAnn\tS-PER\t-\n4\t#go\tO\t-\n\n"],
])("spans are read from %s", (_, text) => {
  const [sentence, ...others] = bio(text);
  expect([sentence.tokens.map(({ form }) => form), others]).toEqual([["New", "York", "Ann", "#go"], []]);
  expect(spanTagsOf(sentence)).toEqual(["B-LOC", "I-LOC", "B-PER", "O"]);
});

test("whatever the links, carried spans are in order and never overlap", () => {
  const tags = fc.array(fc.constantFrom("O", "B-X", "I-X", "I-Y"), { minLength: 8, maxLength: 8 });
  const links = fc.array(fc.record({ source: fc.nat(7), target: fc.nat(7), posterior: fc.constantFrom(0.5, 1) }));
  fc.assert(
    fc.property(tags, links, (tags, links) => {
      const [{ spans }] = carryAnnotations(bio(tags.map((tag) => `w ${tag}`).join("\n")), [[..."abcdefgh"]], [links]);
      return spans.every(({ start, end }, index) => start < end && start >= (spans[index - 1]?.end ?? 0));
    }),
  );
});

test.each([
  ["sw en", /^sw: this holds no CoNLL-U/],
  ["en two", /^two: this has 2 sentences, but en has 1/],
  ["en sw --links far", /^far:1: 0-2 is outside this pair of 3 and 2 tokens/],
  ["bad sw", /^bad:3: column 2 needs a tag/],
  ["en sw -o en --overwrite", /^en: /],
])("%s is refused with its place", (line, message) => {
  const files = { en: "a O\nb O\nc O\n", bad: "a O\nb O\nc PER\n", sw: "x y\n", two: "x\ny\n", far: "0-2\n" };
  expect(run(files, line)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});
