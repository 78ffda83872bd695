import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { choosePassages } from "../../src/corpus/passage-choice.js";
import { readWithMarkup } from "../../src/corpus/read-text.js";
import { fillTemplate, linesInTemplate } from "../../src/corpus/template/template.js";
import { templateOf } from "../../src/corpus/template/templates.js";
import { linkedDraft, parsedBySil, RUTH, TOKENIZERS } from "./support.js";

async function drafted(pasted, { passage = undefined, translator = linkedDraft, path = "book" } = {}) {
  const notices = [];
  const texts = choosePassages([await readWithMarkup(path, {}, pasted)], { passage }, path);
  const options = { format: "usfm", isWhole: !passage, remark: "Machine draft.", onNotice: (one) => notices.push(one) };
  const template = templateOf(texts, options);
  const lines = linesInTemplate(template);
  const drafts = lines.map(({ text }) => translator(text));
  return { usfm: fillTemplate(template, drafts, TOKENIZERS).join(""), lines, notices };
}

const HEAD = "\\id RUT\n\\ide UTF-8\n\\rem Machine draft.\n\\c 1\n\\p\n\\v 1 ";
const inVerse = async (verse, translator = linkedDraft) =>
  (await drafted(`\\id RUT\n\\c 1\n\\p\n\\v 1 ${verse}`, { translator })).usfm.replace(HEAD, "").trimEnd();
const versesOf = async (usfm) =>
  (await readWithMarkup("book", {}, usfm)).segments.map(({ label, text }) => `${label} ${text}`);

test("verses, headings and notes are translated, and ids, references and numbers are not", async () => {
  const { usfm, notices } = await drafted(RUTH);
  expect(usfm).toBe(String.raw`\id RUT A made-up edition
\usfm 3.0
\ide UTF-8
\rem Machine draft.
\rem Leave this be
\h RUTH
\toc3 Rut
\mt1 THE BOOK OF RUTH
\ip THIS TELLS OF ONE FAMILY.
\c 1
\s1 NAOMI LEAVES HOME
\r (Judges 2:16; Matthew 1:5)
\p
\v 1 A MAN OF JUDAH WENT AWAY,\f + \fr 1:1 \fq WENT: \ft OR \+it FLED\+it*, AS IN Genesis 12:10.\f* WITH HIS WIFE.
\v 2-3 THEY THANKED THE \nd LORD\nd* THERE.\x - \xo 1:2 \xt Gen 35:19\x*
\q1
\v 4 SHE SANG TO THE HILLS,
\q2 AND THEY SANG BACK.
\s1 THE ROAD BACK
\p
\v 5 \qt-s |who="Naomi"\*GO HOME.\qt-e\*\fig A FIELD|src="field.png" size="col"\fig*
\c 2
\cl THE SECOND CHAPTER
\p
\v 1 \va 7\va* THESE WERE COUNTED:
\tr \th1 TRIBE \th2 NUMBER
\tr \tc1 JUDAH \tc2 74,600
\m
\v 2 SO IT ENDS.
`);
  expect(notices).toEqual([expect.stringContaining("without \\w")]);
});

test("SIL's parser finds the source's structure in the draft, and no fault", async () => {
  const [source, draft] = await Promise.all([RUTH, (await drafted(RUTH)).usfm].map(parsedBySil));
  expect(draft.faults).toEqual([]);
  expect(draft.structure).toEqual(source.structure.filter((one) => one !== "w").toSpliced(3, 0, "rem"));
  expect(draft.verses["RUT 1:1"]).toBe("A MAN OF JUDAH WENT AWAY, WITH HIS WIFE.");
});

test("a sentence is translated whole across its notes and styles, and each line knows its verse", async () => {
  const { lines } = await drafted(RUTH, { passage: ["RUT 1:1"] });
  expect(lines.slice(-4).map(({ label, role, text }) => [label, role, text])).toEqual([
    ["RUT 1:1", "heading", "Naomi leaves home"],
    ["RUT 1:1", undefined, "A man of Judah went away, with his wife."],
    ["RUT 1:1", "note", "went:"],
    ["RUT 1:1", "note", "or fled, as in."],
  ]);
});

test("a passage comes with its chapter, its headings and a paragraph to stand in", async () => {
  const body = async (...passage) => (await drafted(RUTH, { passage })).usfm.split("Machine draft.\n")[1];
  expect(await body("Ruth 1:3")).toBe(
    "\\c 1\n\\p\n\\v 2-3 THEY THANKED THE \\nd LORD\\nd* THERE.\\x - \\xo 1:2 \\xt Gen 35:19\\x*\n",
  );
  expect(await body("RUT 1:5", "RUT 2:2")).toMatch(
    /^\\c 1\n\\s1 THE ROAD BACK\n\\p\n\\v 5 .*\n\\c 2\n\\m\n\\v 2 SO IT ENDS.\n$/,
  );
  expect(await body("RUT 2")).toMatch(/^\\c 2\n\\cl THE SECOND/);
  expect(await body("RUT")).toMatch(/^\\rem Leave this be\n\\h RUTH/);
});

test("a style and a note follow their words when the draft changes the order", async () => {
  const reordered =
    (...order) =>
    (text) =>
      linkedDraft(text, undefined, (tokens) => order.map((place) => tokens[place]));
  expect(await inVerse("the \\nd Lord\\nd* house stands.", reordered(2, 0, 1, 3, 4))).toBe(
    "HOUSE THE \\nd LORD\\nd* STANDS.",
  );
  expect(await inVerse("big red house\\x - \\xt Gen 1:1\\x* stands.", reordered(2, 1, 0, 3, 4))).toBe(
    "HOUSE RED BIG\\x - \\xt Gen 1:1\\x* STANDS.",
  );
  expect(await inVerse("God \\add is\\add* good", reordered(0, 2))).toBe("GOD GOOD");
});

test("without links, a note goes by the punctuation and by its share of the line", async () => {
  const unlinked = () => ({ text: "Aliondoka, pamoja na mke wake mwenyewe.", phrases: [], doubts: [] });
  expect(await inVerse("The man went away,\\x - \\xt Gen 1:1\\x* with his own wife.", unlinked)).toMatch(
    /^Aliondoka,\\x/,
  );
});

test("a backslash or a line end in a draft starts no marker", async () => {
  expect(await inVerse("word", () => ({ text: "a \\v 9\nb", phrases: [], doubts: [] }))).toBe("a \u29f5v 9 b");
});

test("a file with slips comes out whole: a missing id, chapter or paragraph, and notes that are not closed", async () => {
  const slips = "\\v 1 One\\f + \\ft note\n\\v 2 Two \\x + \\xt Gen 1:1\\f* three\\f + \\ft more\\f four \\va 9 five";
  const { usfm } = await drafted(slips, { path: "08RUT.SFM" });
  expect(await parsedBySil(usfm)).toMatchObject({
    faults: [],
    verses: { "RUT 1:1": "ONE", "RUT 1:2": "TWO THREE FOUR FIVE" },
  });
});

test("USX and USJ come out as USFM with their headings and notes, and a table with its verses", async () => {
  const usx = `<usx version="3.0"><book code="RUT" style="id"/><chapter number="1" style="c"/><para style="s1">Home</para>
    <para style="p"><verse number="1" style="v"/>The <char style="nd">Lord</char><note caller="+" style="f"><char style="ft">A name</char></note> came.<verse eid="RUT 1:1"/></para></usx>`;
  const char = (marker, text) => ({ type: "char", marker, content: [text] });
  const note = { type: "note", marker: "f", caller: "+", content: [char("ft", "A name")] };
  const verse = [{ type: "verse", marker: "v", number: "1" }, "The ", char("nd", "Lord"), note, " came."];
  const content = [
    { type: "book", marker: "id", code: "RUT" },
    { type: "chapter", marker: "c", number: "1" },
    { type: "para", marker: "s1", content: ["Home"] },
    { type: "para", marker: "p", content: verse },
  ];
  const expected = `${HEAD.replace("\\p", "\\s1 HOME\n\\p")}THE \\nd LORD\\nd*\\f + \\ft A NAME\\ft*\\f* CAME.\n`;
  expect((await drafted(usx)).usfm).toBe(expected);
  expect((await drafted(JSON.stringify({ type: "USJ", content }))).usfm).toBe(expected);
  expect((await drafted("RUT 1:1\tOne\nRUT 2:1-2\tTwo\nJON 1:1\tThree\n")).usfm).toBe(
    `${HEAD}ONE\n\\c 2\n\\p\n\\v 1-2 TWO\n${HEAD.replace("RUT", "JON")}THREE\n`,
  );
});

const words = fc
  .array(fc.constantFrom("land", "sea,", "Ruth", "went.", "“home”", "12"), { minLength: 1, maxLength: 4 })
  .map((all) => all.join(" "));
const piece = fc.oneof(
  words,
  words.map((text) => `\\nd ${text}\\nd*`),
  words.map((text) => `\\wj \\+w ${text}|strong="G1"\\+w*\\wj*`),
  words.map((text) => `\\f + \\fr 1:1 \\ft ${text}\\f*`),
  words.map((text) => `\n\\s1 ${text}\n\\p`),
  fc.constantFrom("\n\\q1", "\n\\b\n\\m", "\\x - \\xo 1:1 \\xt Gen 1:1\\x*", "\\qt-s\\*", "~", "//"),
);
const book = fc
  .array(fc.array(piece, { maxLength: 6 }), { minLength: 1, maxLength: 4 })
  .map(
    (verses) =>
      `\\id RUT\n\\c 1\n\\p\n${verses.map((all, verse) => `\\v ${verse + 1} land ${all.join(" ")}\n`).join("")}`,
  );

test("a translator that changes nothing gives the same verses, in any markup", () =>
  fc.assert(
    fc.asyncProperty(book, async (source) => {
      const { usfm } = await drafted(source, { translator: (text) => linkedDraft(text, (word) => word) });
      expect(await versesOf(usfm)).toEqual(await versesOf(source));
    }),
  ));

test("a translator that reverses and drops words still gives every verse and note, and no fault", () =>
  fc.assert(
    fc.asyncProperty(book, async (source) => {
      const scramble = (text) =>
        linkedDraft(text, undefined, (tokens) => tokens.filter((_, at) => at % 3 < 2).reverse());
      const [before, after] = await Promise.all(
        [source, (await drafted(source, { translator: scramble })).usfm].map(parsedBySil),
      );
      const frame = ({ structure }) => structure.filter((one) => !/^(?:nd|wj|w|ide|rem)$/.test(one));
      expect(after.faults).toEqual([]);
      expect(frame(after)).toEqual(frame(before));
    }),
  ));

const samples = join(process.env.ELAKA_DATA ?? "", "formats");

test.skipIf(!existsSync(samples)).each(["usfm", "usx", "usj"])(
  "published books in %s keep their verses",
  async (format) => {
    for (const name of readdirSync(join(samples, format)).filter(
      (one) => one.endsWith(format) && !one.startsWith("ulb"),
    )) {
      const path = join(samples, format, name);
      const { usfm } = await drafted(undefined, { path, translator: (text) => linkedDraft(text, (word) => word) });
      const spaceless = (verses) => verses.map((verse) => verse.replaceAll(" ", ""));
      const { segments } = await readWithMarkup(path, {});
      expect(spaceless(await versesOf(usfm)), name).toEqual(
        spaceless(segments.map(({ label, text }) => `${label} ${text}`)),
      );
    }
  },
);
