import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { elaka } from "../support/command.js";
import { fileWith } from "../support/scratch.js";
import { SAMPLES, VERSES } from "./samples.js";
import { opened, versesIn, vref } from "./support.js";

describe.each(Object.entries(SAMPLES))("%s", (name, content) => {
  test("gives the same verses as every other format, without a warning", async () => {
    expect(await opened(fileWith(name, content))).toMatchObject({ verses: VERSES, notices: [] });
  });

  test("reads alike gzipped and as Windows saves Unicode", async () => {
    expect(await versesIn(`${name}.gz`, gzipSync(content))).toEqual(VERSES);
    expect(await versesIn(name, iconv.encode(content.replace(/\r?\n/g, "\r\n"), "utf-16"))).toEqual(VERSES);
  });
});

test("a workbook's verses are found on a later sheet, below a title", async () => {
  const rows = [
    ["Draft"],
    [],
    ["Book", "Chapter", "Verse", "Text"],
    ["Mark", 1, 1, "ehovelo, é & ko"],
    ["Mark", 1, "2-3", "elaka liwa"],
  ];
  const bytes = await writeWorkbook([{ data: [["Read me"]] }, { data: rows }]).toBuffer();
  expect(await versesIn("a.xlsx", bytes)).toEqual(VERSES);
});

test("a workbook may have a sheet for each book, and a sheet that repeats verses is named", async () => {
  const sheet = (name, ...row) => ({ sheet: name, data: [["Reference", "Text"], row] });
  const sheets = [sheet("Luka", "LUK 1:1", "b"), sheet("Mateo", "MAT 1:1", "a"), sheet("English", "MAT 1:1", "x")];
  const { verses, notices } = await opened(fileWith("a.xlsx", await writeWorkbook(sheets).toBuffer()));
  expect(verses).toEqual(["MAT 1:1 a", "LUK 1:1 b"]);
  expect(notices).toEqual([expect.stringMatching(/not read: "English"/)]);
});

test("a sheet's name gives the book of its chapters and verses", async () => {
  const sheet = (name, text) => ({
    sheet: name,
    data: [
      ["Chapter", "Verse", "Text"],
      [1, 2, text],
    ],
  });
  const bytes = await writeWorkbook([sheet("Luka", "b"), sheet("Matius", "a")]).toBuffer();
  expect(await versesIn("a.xlsx", bytes)).toEqual(["MAT 1:2 a", "LUK 1:2 b"]);
});

test("a verse's id may have colons, and a time of day is no such id", async () => {
  expect(await versesIn("a.txt", "43:001:001 a\n43:001:002 b\n")).toEqual(["JHN 1:1 a", "JHN 1:2 b"]);
  expect(await versesIn("a.txt", "10:15:20 a\n10:15:21 b\n")).toEqual(["1 10:15:20 a", "2 10:15:21 b"]);
});

test("times in a file that is named after its language are not that book's verses", async () => {
  expect(await versesIn("dan.txt", "0:05 a\n0:12 b\n")).toEqual(["1 0:05 a", "2 0:12 b"]);
});

test.each([
  ["after a verse that was left out", "MAT 1:2\nThe Birth"],
  ["that is indented and set apart", "\n   The Birth\n"],
  ["or verse of an unknown book in lower case", "xyz 1:2 c"],
])("a heading %s joins no verse", async (_, between) => {
  expect(await versesIn("a.txt", `MAT 1:1 a\n${between}\nMAT 1:3 b\n`)).toEqual(["MAT 1:1 a", "MAT 1:3 b"]);
});

test("a dash that opens a speech stays in its verse", async () => {
  expect((await versesIn("a.txt", "MAT 1:1 a\nMAT 1:2 — Oui.\nMAT 1:3 b\n"))[1]).toBe("MAT 1:2 — Oui.");
});

test("a column of notes before the text is not taken for it", async () => {
  expect(await versesIn("a.csv", "Ref,Notes,Luo\nMAT 1:1,ask the team,wach\n")).toEqual(["MAT 1:1 wach"]);
  expect(await versesIn("a.csv", "Ref,Speaker,Text\nMAT 1:1,narrator,wach\n")).toEqual(["MAT 1:1 wach"]);
});

test("chapter and verse that a spreadsheet took for a time are read", async () => {
  expect(await versesIn("a.csv", "Matthew,1:01,a\nMatthew,25:01:00,b\n")).toEqual(["MAT 1:1 a", "MAT 25:1 b"]);
});

test("the quotation marks that Excel puts around commas between tabs are dropped, and a writer's are kept", async () => {
  const excel = 'MAT 1:1\t"a, b"\nMAT 1:2\t"c, d"\nMAT 1:3\t"e, f"\n';
  expect(await versesIn("a.txt", excel)).toEqual(["MAT 1:1 a, b", "MAT 1:2 c, d", "MAT 1:3 e, f"]);
  expect((await versesIn("a.txt", `${excel}MAT 1:4\tg, h\n`))[0]).toBe('MAT 1:1 "a, b"');
});

test("a vref file's lines are its verses, with ranges", async () => {
  const lines = {
    1: "first",
    23214: "a",
    23215: "b",
    23216: "<range>",
    23217: "<range>",
    31170: "amen",
    41899: "last",
  };
  const { verses, text } = await opened(fileWith("swh-x.2020.txt", vref(lines)));
  expect(verses).toEqual(["GEN 1:1 first", "MAT 1:1 a", "MAT 1:2-4 b", "REV 22:21 amen", "ENO 42:16 last"]);
  expect(text.name).toBe("swh-x");
});

test("a vref New Testament is still known after an editor has stripped or added blank lines", async () => {
  const content = vref({ 23214: "a" });
  expect(await versesIn("a.txt", content.trimEnd())).toEqual(["MAT 1:1 a"]);
  expect(await versesIn("a.txt", `${content}\n\n`)).toEqual(["MAT 1:1 a"]);
});

test("plain lines keep their numbers, also when they look like a table or cite a verse", async () => {
  const verses = await versesIn("news.txt", '"Yes," he said; 1,500 came\n\nJohn 3:16 was read\n<b>Bold</b> at 10:30\n');
  expect(verses).toEqual(['1 "Yes," he said; 1,500 came', "3 John 3:16 was read", "4 <b>Bold</b> at 10:30"]);
});

test("Mayer and Cysouw's header gives the language", async () => {
  const { text, verses } = await opened(fileWith("a.txt", "# closest_ISO_639-3: kua\n41001001\ta , b\n41001002\t\n"));
  expect([text.language, verses]).toEqual(["kua", ["MRK 1:1 a , b"]]);
});

test("OSIS gives the title, language and licence", async () => {
  const { text } = await opened(fileWith("a.xml", SAMPLES["containers.xml"]));
  expect(text).toMatchObject({ title: "Ombibeli", language: "kj", licence: "CC0" });
});

test("XML is decoded as it declares", async () => {
  const xml = '<?xml version="1.0" encoding="KOI8-R"?><osis><verse osisID="Mark.1.1">да</verse></osis>';
  expect(await versesIn("a.xml", iconv.encode(xml, "koi8-r"))).toEqual(["MRK 1:1 да"]);
});

test("in tab-separated verses a quotation mark is text, unless a spreadsheet doubled it", async () => {
  const verses = await versesIn("a.tsv", 'MAT 1:1\t"a\nMAT 1:2\t"b"\nMAT 1:3\t"say ""c"""\n');
  expect(verses).toEqual(['MAT 1:1 "a', 'MAT 1:2 "b"', 'MAT 1:3 say "c"']);
});

test("commas in an unquoted last column lose no text", async () => {
  expect(await versesIn("a.csv", "Ref,Text\nMAT 1:1,a, b, c\nMAT 1:2,d\n")).toEqual(["MAT 1:1 a, b, c", "MAT 1:2 d"]);
  expect(await versesIn("a.csv", "MAT 1:1;one; two\nMAT 1:2;three; four\n")).toEqual([
    "MAT 1:1 one; two",
    "MAT 1:2 three; four",
  ]);
});

describe("files of several languages", () => {
  const tmx = `<tmx><header srclang="sw"/><body><tu><tuv xml:lang="en-GB"><seg>wa<ph>&lt;b></ph>ter</seg></tuv>
    <tuv xml:lang="sw"><note>n</note><seg>maji</seg></tuv></tu><tu><tuv xml:lang="sw"><seg>moto</seg></tuv></tu></body></tmx>`;

  test("TMX gives its source language, and names the others", async () => {
    const { verses, notices } = await opened(fileWith("a.tmx", tmx));
    expect(verses).toEqual(["1 maji", "2 moto"]);
    expect(notices[0]).toMatch(/a.tmx#en-gb/);
  });

  test("# chooses a language or a column", async () => {
    expect(await opened(`${fileWith("a.tmx", tmx)}#en`)).toMatchObject({ verses: ["1 water"], text: { name: "a-en" } });
    const table = fileWith("a.csv", "Ref,Swahili,English\nMAT 1:1,maji,water\n");
    expect((await opened(`${table}#english`)).verses).toEqual(["MAT 1:1 water"]);
    await expect(opened(`${table}#French`)).rejects.toThrow(/one of: Swahili, English/);
    expect((await opened(`${fileWith("b.tsv", "sw\ten\nmaji\twater\n")}#en`)).verses).toEqual(["2 water"]);
  });
});

test.each([
  ["a.csv", 'a,MAT 1:1\nb,MAT 1:2\n"c,MAT 1:3\n', /a.csv:3: a cell opens with a quotation mark/],
  ["a.csv", 'a,MAT 1:1\n"b,MAT 1:2\nc",MAT 1:3\n', /a.csv:2: a quotation mark opens a cell that runs over/],
  ["a.csv", "MAT 1:1,a\nMAT 1:2,b\nOvaroma 1:1,c\n", /a.csv:3: "Ovaroma" is not a book/],
  ["a.tsv", "Ovaroma 1:1\ta\n", /a.tsv:1: "Ovaroma" is not a book/],
  ["a.tsv", "maji ya moto\thot water\n", /no column of references.*a.tsv#1/],
  ["a.txt", "Матфея 1:1 Родословие\nМатфея 1:2 Авраам\n", /a.txt:1: "Матфея" is not a book/],
  ["a.csv", "Book,Chapter,Verse,Text\nMark,one,two,words and words and words\n", /hold no references/],
  ["a.rtf", "{\\rtf1 words}", /does not read Word, OpenDocument, RTF or PDF/],
  ["a.docx", zipSync({ "word/document.xml": strToU8("<document/>") }), /does not read Word/],
  ["a.usx", '<usx>\n<para style="p">\n</usx>', /a.usx:3: this XML is damaged/],
  ["a.usj", '{"type": "USJ",\n"content": [1 2]}', /a.usj:2: this JSON is damaged/],
  ["a.xml", "<html><p>a</p></html>", /markup is not USFM/],
  ["a.jsonl", '{"ref": "MAT 1:1", "text": "a"}\n', /markup is not USFM/],
  ["a.txt", "\\lx ehovelo\n\\ge beginning\n", /markup is not USFM/],
  ["a.csv", "Chapter,Verse,Text\n1,1,ehovelo\n", /names no book/],
  ["a.txt", "\n \n", /no verses or lines/],
])("a faulty %s is refused with its cause", async (name, content, message) => {
  await expect(versesIn(name, content)).rejects.toThrow(message);
});

test("extract prints a reference, a tab and the text, and reads its own output back", () => {
  const { stdout, status } = elaka([
    "extract",
    fileWith("a.usfm", `${SAMPLES["a.usfm"]}\\id LUK\n\\v 1 x`),
    "--book",
    "mark",
  ]);
  expect([status, stdout]).toEqual([0, "MRK 1:1\tehovelo, é & ko\nMRK 1:2-3\telaka liwa\n"]);
  expect(elaka(["extract", "-"], { input: stdout }).stdout).toBe(stdout);
  expect(elaka(["extract", "-"], { input: "\\v 1 a" }).stderr).toMatch(/^standard input:1: no book/);
});

test("a table that numbers Matthew 41, as Paratext's files do, is told by its chapters", async () => {
  expect(await versesIn("a.csv", "41,1,1,omunhu\n41,28,20,elaka\n")).toEqual(["MAT 1:1 omunhu", "MAT 28:20 elaka"]);
  expect(await versesIn("a.csv", "41,1,1,omunhu\n41,16,8,elaka\n")).toEqual(["MRK 1:1 omunhu", "MRK 16:8 elaka"]);
});
