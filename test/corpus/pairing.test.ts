import fc from "fast-check";
import { expect, test } from "vitest";
import { areParallel, pairTexts } from "../../src/corpus/pairing.js";
import { describePairing } from "../../src/corpus/pairing-report.js";
import { readText } from "../../src/corpus/read-text.js";
import { onlyBooks, withoutBooks } from "../../src/corpus/text.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { opened, settings, vref } from "./support.js";

const [ORIGINAL, SEPTUAGINT, VULGATE, ENGLISH, RUSSIAN, ORTHODOX] = [1, 2, 3, 4, 5, 6];

const listed = (name, ...verses) => readText(fileWith(`${name}.txt`, verses.join("\n")));
const project = (Versification, verses, files = {}) =>
  opened(folderWith({ "Settings.xml": settings({ Versification }), "verses.txt": verses.join("\n"), ...files }));
const rowsOf = (text, ...others) =>
  pairTexts(text, others).rows.map((row) => [row.label, row.text, ...row.others].join("|"));

test("plain texts are parallel if their lines are as many, apart from blank ones at the end", async () => {
  const [two, padded, three] = await Promise.all([
    listed("a", "a", "b"),
    listed("b", "c", "d", "", ""),
    listed("c", "e", "f", "g"),
  ]);
  expect([areParallel(two, padded), areParallel(two, three)]).toEqual([true, false]);
});

test.each([
  [ENGLISH, "MAL 4:1", ORIGINAL, "MAL 3:19"],
  [RUSSIAN, "ROM 14:24", ORIGINAL, "ROM 16:25"],
  [ORTHODOX, "ROM 14:24", ENGLISH, "ROM 16:25"],
  [ENGLISH, "PSA 51:1", ORIGINAL, "PSA 51:3"],
  [SEPTUAGINT, "PSA 22:1", ENGLISH, "PSA 23:1"],
  [VULGATE, "MRK 8:39", ENGLISH, "MRK 9:1"],
  [ENGLISH, "JOL 2:28", SEPTUAGINT, "JOL 3:1"],
])("versification %i's %s pairs with %i's %s, under the user's own number", async (own, verse, other, counterpart) => {
  const [a, b] = [await project(own, [`${verse} a`]), await project(other, [`${counterpart} b`])];
  expect(rowsOf(a.text, b.text)).toEqual([`${verse}|a|b`]);
  expect([...a.notices, ...b.notices]).toEqual([]);
});

test("a text that declares nothing is numbered as its chapters show, book by book", async () => {
  const mixed = await listed("a", "MAL 4:1 a", "JOL 4:1 b", "ROM 14:24 c");
  const { text } = await project(ORIGINAL, ["MAL 3:19 x", "JOL 4:1 y", "ROM 16:25 z"]);
  expect(rowsOf(mixed, text)).toEqual(["JOL 4:1|b|y", "MAL 4:1|a|x", "ROM 14:24|c|z"]);
});

test("a declared versification that the text contradicts is reported and corrected", async () => {
  const { text, notices } = await project(ORIGINAL, ["MAL 4:1 a"]);
  expect(notices).toEqual([expect.stringMatching(/meant to be in the Original versification.*MAL as in English/)]);
  expect(rowsOf(text, (await project(ORIGINAL, ["MAL 3:19 b"])).text)).toEqual(["MAL 4:1|a|b"]);
  expect((await project(ENGLISH, ["MAT 1:40 a"])).notices[0]).toMatch(/unknown there, such as MAT 1:40/);
});

test("custom.vrs moves and joins verses", async () => {
  const custom = "# ours\nMAT 1:26\nMAT 1:26 = MAT 2:1\nMAT 2:1 = MAT 2:2\nMAT 2:1 = MAT 2:3 # two in one\n-MAT 17:21";
  const { text, notices } = await project(ENGLISH, ["MAT 1:26 a", "MAT 2:1 b"], { "Custom.vrs": custom });
  expect(rowsOf(text, await listed("b", "MAT 2:1 x", "MAT 2:2 y", "MAT 2:3 z"))).toEqual([
    "MAT 1:26|a|x",
    "MAT 2:1|b|y z",
  ]);
  expect(notices).toEqual([]);
});

test("a verse that the Original lacks joins the one before", async () => {
  const { text } = await project(ENGLISH, ["ACT 19:40 a", "ACT 19:41 b"]);
  expect(rowsOf(text, (await project(ORIGINAL, ["ACT 19:40 x"])).text)).toEqual(["ACT 19:40-41|a b|x"]);
});

test("a range on any side makes one row for all", async () => {
  const text = await listed("a", "MAT 1:1-2 a", "MAT 1:3 b", "MAT 1:4 c", "MAT 1:5 d");
  const first = await listed("b", "MAT 1:1 u", "MAT 1:2 v", "MAT 1:3 w");
  const second = await listed("c", "MAT 1:3-4 x");
  expect(rowsOf(text, first, second)).toEqual(["MAT 1:1-2|a|u v|", "MAT 1:3-4|b c|w|x"]);
  expect(pairTexts(text, [first, second]).rows.map((row) => row.segments)).toEqual([[0], [1, 2]]);
});

test("a vref range may cross a chapter's end", async () => {
  const text = await readText(fileWith("a.txt", vref({ 23238: "a", 23239: "<range>" })));
  expect(rowsOf(text, await listed("b", "MAT 1:25 x", "MAT 2:1 y"))).toEqual(["MAT 1:25-2:1|a|x y"]);
});

test("the report says what was merged and left out, and why", async () => {
  const text = await listed("kwn", "MAT 1:1-2 a", "MAT 1:3 b", "MAT 1:4 c", "MAT 1:5 d");
  const other = await listed("eng", "GEN 1:1 g", "MAT 1:1 x", "MAT 1:2 y", "MAT 1:3 z");
  expect(describePairing(pairTexts(text, [other]).reports[0]).split("\n  ")).toEqual([
    "Paired 2 verses of kwn with eng.",
    "Merged into ranges: 1 (MAT 1:1-2).",
    "Left out of kwn: 2 verses missing or empty in eng (MAT 1:4-5).",
    "Left out of eng: 1 verse in books that kwn lacks (GEN).",
  ]);
});

test("plain lines pair by number, past empty ones", async () => {
  expect(rowsOf(await listed("a", "a", "", "c"), await listed("b", "x", "y", "z", "", ""))).toEqual(["1|a|x", "3|c|z"]);
});

test("texts that cannot be paired are refused with the reason", async () => {
  const text = await listed("a", "MAT 1:1 a");
  const refusal = async (own, ...lines) => rowsOf(own, await listed("b", ...lines));
  await expect(refusal(text, "GEN 1:1 x")).rejects.toThrow(/shares no verses.*GEN 1:1/);
  await expect(refusal(text, "MAT 1:1 a", "MAT 1:2 b")).rejects.toThrow(/same text/);
  await expect(refusal(text, "x")).rejects.toThrow(/no verse references/);
  await expect(refusal(await listed("a", "a", "b"), "x", "y", "z")).rejects.toThrow(/has 2 lines and .* has 3/);
});

test("a book can be held out", async () => {
  const text = await listed("a", "JHN 1:1 a", "ACT 1:1 b");
  expect(withoutBooks(text, ["act"]).segments.map(({ label }) => label)).toEqual(["JHN 1:1"]);
  expect(onlyBooks(text, ["Acts"]).segments.map(({ label }) => label)).toEqual(["ACT 1:1"]);
  expect(() => onlyBooks(text, ["Axe"])).toThrow(/not a book/);
});

test("however two texts join verses, rows break exactly where both do", async () => {
  const breaks = fc.subarray([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const ranges = (ends) => [...ends, 10].map((last, index) => [(ends[index - 1] ?? 0) + 1, last]);
  const words = (side, [first, last]) =>
    Array.from({ length: last - first + 1 }, (_, step) => side + (first + step)).join(" ");
  const textOf = (side, ends) =>
    listed(side, ...ranges(ends).map((range) => `MAT 1:${range.join("-")} ${words(side, range)}`));
  const property = fc.asyncProperty(breaks, breaks, async (ours, theirs) => {
    const { rows } = pairTexts(await textOf("a", ours), [await textOf("b", theirs)]);
    const expected = ranges(ours.filter((end) => theirs.includes(end)));
    expect(rows.map((row) => [row.text, ...row.others])).toEqual(
      expected.map((range) => [words("a", range), words("b", range)]),
    );
  });
  await fc.assert(property, { numRuns: 50 });
});
