import { expect, test } from "vitest";
import { fileWith } from "../support/scratch.js";
import { opened, versesIn } from "./support.js";

const book = (body) => `\\id MAT\n\\h Mateo\n\\ip Intro\n\\c 1\n\\p\n${body}\n`;

test.each([
  ["a heading inside a verse is left out", "\\v 1 a\n\\s1 Head\n\\r (Mk 1)\n\\q1 b", ["1 a b"]],
  ["a paragraph break is a space", "\\v 1 a\\q1 b\\tr \\tc1 c\\tc2 d", ["1 a b c d"]],
  ["a verse ends a heading", "\\s Head\n\\v 1 a", ["1 a"]],
  [
    "notes and figures are left out",
    '\\v 1 a\\f + \\ft n \\+nd x\\+nd*\\f* b\\x - \\xt r\\x*\\fig c|src="p"\\fig*.',
    ["1 a b."],
  ],
  ["a note may end with another kind's marker", "\\v 1 a\\x - \\xt r\\f* b\\f + \\x - r\\x* n\\f* c", ["1 a b c"]],
  ["a sidebar is left out", "\\v 1 a\n\\esb\n\\p side\n\\esbe\n\\p b", ["1 a b"]],
  [
    "styles do not break words",
    '\\v 1 \\bd K\\bd*ala \\w wa|lemma="u"\\w*, \\wj \\+w ndi|x\\+w*\\wj*',
    ["1 Kala wa, ndi"],
  ],
  ["milestones vanish", '\\v 1 \\zaln-s |x-n="1"\\*\\w a|x-o="1"\\w*\\zaln-e\\* \\qt-s |Jesus\\*b\\qt-e\\*', ["1 a b"]],
  ["a bar that ends a sentence stays", "\\v 1 \\wj है| वह\\wj* है|", ["1 है| वह है|"]],
  ["printed and alternate numbers are left out", "\\v 1 \\va 2\\va*\\vp 1b\\vp* a", ["1 a"]],
  ["parts of a verse are joined", "\\v 1a a\n\\v 1b b\n\\v 2-3 c", ["1 a b", "2-3 c"]],
  ["a number needs no spaces around it", "\\v1 a\n\\v 2“b”\n\\v 3Abc", ["1 a", "2 “b”", "3 Abc"]],
  ["empty verses are left out", "\\v 1\n\\v 2 \\f + n\\f*\n\\v 3 c", ["3 c"]],
  [
    "a psalm's title counts only under its own number",
    "\\d Title\n\\q\n\\v 1\n\\d Song\n\\v 2 b\n\\d Beth",
    ["1 Song", "2 b"],
  ],
  ["hard spaces and optional breaks are spaces", "\\v 1 a~b // c\u00a0d", ["1 a b c d"]],
  ["text is composed", "\\v 1 ka\u0301", ["1 ká"]],
])("%s", async (_, body, expected) => {
  const { verses, notices } = await opened(fileWith("a.usfm", book(body)));
  expect(verses).toEqual(expected.map((verse) => `MAT 1:${verse}`));
  expect(notices).toEqual([]);
});

test.each([
  [
    "an unclosed note ends at the next verse",
    "\\v 1 a\\f + \\ft n\n\\v 2 b",
    ["1 a", "2 b"],
    /:6: \\f with "n" is never/,
  ],
  [
    "an unclosed note ends at the next paragraph",
    "\\v 1 a\\x - \\xt n\n\\q1 b",
    ["1 a b"],
    /:6: \\x with "n" is never/,
  ],
  ["an unclosed note ends with the file", "\\v 1 a\\f + \\ft n\\ft* b", ["1 a"], /:6: \\f with "b" is never/],
  ["an unclosed note ends at the next note", "\\v 1 a\\f + n\\f + m\\f* b", ["1 a b"], /\\f with "\+ n" is never/],
  ["a note's end without its star ends it", "\\v 1 a\\f + \\ft n\\f b c", ["1 a b c"], /:6: \\f has no caller/],
  ["an unclosed printed number takes only the number", "\\v 1 \\vp 1b a b\n\\v 2 c", ["1 a b", "2 c"], /\\vp is never/],
  ["an unclosed figure is named", "\\v 1 a \\fig cap|x.png b", ["1 a"], /\\fig with "cap\|x.png b"/],
  ["text before a chapter's first verse is named", "lost words\n\\v 2 b", ["2 b"], /"lost words" is in no verse/],
  ["a line below a heading is named", "\\v 1 a\n\\s Head\nb c\n\\v 2 d", ["1 a", "2 d"], /:8: "b c" is left out/],
  [
    "a marker that nothing defines is named once",
    "\\v 1 a\n\\zbt b\n\\zbt c",
    ["1 a b c"],
    /:7: \\zbt is not a marker/,
  ],
  ["the verses of an extra book are named", "\\v 1 a\n\\id XXA\n\\v 1 b\n\\v 2 c", ["1 a"], /XXA is no book/],
  ["two slashes that start words are a click", "\\v 1 //gam n//a // b", ["1 //gam n//a b"], /is a letter here/],
])("%s", async (_, body, expected, notice) => {
  const { verses, notices } = await opened(fileWith("a.usfm", book(body)));
  expect(verses).toEqual(expected.map((verse) => `MAT 1:${verse}`));
  expect(notices).toEqual([expect.stringMatching(notice)]);
});

test("a repeated \\id changes neither the chapter nor the verse", async () => {
  const usfm = "\\id JON\n\\c 3\n\\id JON again\n\\v 1 a\n\\id JON\n\\p b\n\\id OBA\n\\v 1 c\n\\id JON\n\\v 2 d";
  expect(await versesIn("a.usfm", usfm)).toEqual(["OBA 1:1 c", "JON 3:1 a b", "JON 3:2 d"]);
});

test("outside a project an \\id outranks the file's name, and the contradiction is named", async () => {
  const { verses, notices } = await opened(fileWith("42MRKkwn.SFM", "\\id MAT\n\\c 1\n\\v 1 a"));
  expect([verses, notices]).toEqual([["MAT 1:1 a"], [expect.stringMatching(/:1: \\id "MAT" contradicts .* MRK/)]]);
});

test("a verse that overlaps a range is joined to it with a warning, and the next keeps its number", async () => {
  const { verses, notices } = await opened(fileWith("a.usfm", book("\\v 1-2 a\n\\v 2 b\n\\v 3 c")));
  expect(verses).toEqual(["MAT 1:1-2 a b", "MAT 1:3 c"]);
  expect(notices).toEqual([expect.stringMatching(/a.usfm:7: MAT 1:2 overlaps MAT 1:1-2/)]);
});

test("a verse without a number loses no text", async () => {
  const { verses, notices } = await opened(fileWith("a.usfm", book("\\v 1 a\n\\v b c")));
  expect(verses).toEqual(["MAT 1:1 a b c"]);
  expect(notices).toEqual([expect.stringMatching(/a.usfm:7: this verse has no number/)]);
});

test("one file may hold several books and a glossary", async () => {
  const usfm = "\\id jud\n\\v 1 a\n\\id GLO\n\\c 1\n\\v 1 term\n\\id 3JN - draft\n\\c 1\n\\v 1 b";
  expect(await versesIn("all.txt", usfm)).toEqual(["3JN 1:1 b", "JUD 1:1 a"]);
});

test("without \\id the book comes from the file's name, or is asked for", async () => {
  expect(await versesIn("42MRKkwn.SFM", "\\c 2\n\\v 1 a")).toEqual(["MRK 2:1 a"]);
  await expect(versesIn("draft.SFM", "\\c 2\n\\v 1 a")).rejects.toThrow(/draft.SFM:2: no book is named/);
  await expect(versesIn("a.SFM", "\\id QQQ\n\\v 1 a")).rejects.toThrow(/a.SFM:1: "QQQ" is not a book/);
});
