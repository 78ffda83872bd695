/** What a reader of texts does not take is named, and what it takes is under its own reference. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { readFile } from "../../src/corpus/read-file.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { opened, vref } from "./support.js";

async function read(name, content, part = "") {
  const { verses, notices, text } = await opened(fileWith(name, content) + part);
  return { verses: verses.map((verse) => verse.replace(/^LUK /, "")), said: notices.join("\n"), text };
}

describe("tables side by side", () => {
  test.each([
    ["with headers", "Ref,Text,,Ref,Text\nLUK 1:1,aa,,LUK 2:1,cc\nLUK 1:2,bb,,,\n"],
    ["without headers or a gap", "LUK 2:1,cc,LUK 1:1,aa\n,,LUK 1:2,bb\n"],
    ["of different widths", "Ref,Text,Ref,Notes,Text\nLUK 1:1,aa,LUK 2:1,,cc\nLUK 1:2,bb,,,\n"],
    ["with the text first", "aa,LUK 1:1,cc,LUK 2:1\nbb,LUK 1:2,,\n"],
    [
      "with book, chapter and verse",
      "Book,Chapter,Verse,Text,Book,Chapter,Verse,Text\nLUK,1,1,aa,LUK,2,1,cc\n,,2,bb,,,,\n",
    ],
  ])("%s are one text", async (_, csv) => {
    expect(await read("a.csv", csv)).toMatchObject({ verses: ["1:1 aa", "1:2 bb", "2:1 cc"], said: "" });
  });

  test("in two languages each keep their own references", async () => {
    const csv = "Ref,Luo,Ref,English\nLUK 1:1,aa,LUK 1:2,yy\nLUK 1:2,bb,LUK 1:3,zz\n";
    expect(await read("a.csv", csv)).toMatchObject({
      verses: ["1:1 aa", "1:2 bb"],
      said: expect.stringContaining("#English"),
    });
    expect(await read("a.csv", csv, "#english")).toMatchObject({
      verses: ["1:2 yy", "1:3 zz"],
      text: { languageName: "English" },
    });
  });

  test("are not seen in a column of parallel passages", async () => {
    const csv = "Ref,Luo,See,English\nLUK 1:1,aa,,xx\nLUK 1:2,bb,MAT 3:1,yy\nLUK 1:3,cc,,zz\n";
    expect((await read("a.csv", csv, "#English")).verses).toEqual(["1:1 xx", "1:2 yy", "1:3 zz"]);
  });
});

test.each([
  ["a title", "a.csv", "Draft of May\nRef,Text\nLUK 1:1,aa\n", ["1:1 aa"], /a.csv:1: "Draft of May"/],
  ["a row of one cell", "a.tsv", "LUK 1:1\taa\ngoes on\nLUK 1:2\tbb\n", ["1:1 aa", "1:2 bb"], /a.tsv:2: "goes on"/],
  ["a further cell", "a.csv", "Ref,Text\nLUK 1:1,aa,ask\nLUK 1:2,bb\n", ["1:1 aa", "1:2 bb"], /a.csv:2: "ask"/],
  ["a text one cell too far", "a.tsv", "LUK 1:1\taa\nLUK 1:2\t\tbb\nLUK 1:3\tcc\n", ["1:1 aa", "1:3 cc"], /:2: "bb"/],
  ["a short column", "a.csv", "Ref,Text,Notes\nLUK 1:1,aa bb cc dd,x\n", ["1:1 aa bb cc dd"], /a.csv#Notes/],
  [
    "a first line with a faulty reference",
    "a.txt",
    "LUK1 aa\nLUK 1:2 bb\nLUK 1:3 cc\n",
    ["1:2 bb", "1:3 cc"],
    /:1: "LUK1 aa"/,
  ],
  [
    "a heading below a verse",
    "a.txt",
    "LUK 1:1\naa.\nThe Call\nLUK 1:2\nbb\n",
    ["1:1 aa.", "1:2 bb"],
    /:3: "The Call".*left out/,
  ],
  [
    "a line that may be a heading",
    "a.txt",
    "LUK 1:1\naa.\nWhy?\nLUK 1:2\nbb\n",
    ["1:1 aa. Why?", "1:2 bb"],
    /:3: "Why\?" is joined/,
  ],
  ["an indented heading", "a.txt", "LUK 1:1 aa.\n  The Call\nLUK 1:2 bb\n", ["1:1 aa.", "1:2 bb"], /:2: "The Call"/],
  ["a second reference on a line", "a.txt", "LUK 1:1 aa LUK 1:2 bb\n", ["1:1 aa LUK 1:2 bb"], /:1: "LUK 1:2"/],
  ["a range after a gap", "a.tsv", "LUK 1:1\taa\nLUK 1:5\t<range>\n", ["1:1 aa"], /:2: LUK 1:5 is a <range>/],
  [
    "a quotation over rows",
    "a.csv",
    'LUK 1:1,"aa, bb\nLUK 1:2,cc"\nLUK 1:3,"dd, ee"\n',
    ['1:1 "aa, bb', '1:2 cc"', "1:3 dd, ee"],
    /a.csv:1: /,
  ],
  ["a quotation that never ends", "a.csv", 'LUK,1,1,"aa\nLUK,1,2,bb\n', ['1:1 "aa', "1:2 bb"], /a.csv:1: /],
  [
    "text between verses",
    "a.xml",
    '<osis><chapter><verse osisID="Luke.1.1">aa</verse>bb</chapter></osis>',
    ["1:1 aa"],
    /"bb" is in no verse/,
  ],
])("%s is named", async (_, name, content, verses, notice) => {
  expect(await read(name, content)).toMatchObject({ verses, said: expect.stringMatching(notice) });
});

test.each([
  ["a <range> in a table", "a.csv", "LUK 1:1,aa\nLUK 1:2,<range>\nLUK 1:3,<range>\n", ["1:1-3 aa"]],
  ["a <range> in lines", "a.txt", "LUK 1:80 aa\nLUK 2:1 <range>\n", ["1:80-2:1 aa"]],
  ["a comma in a number", "a.csv", "Ref,Text\nLUK 1:1,aa 5,000 bb\n", ["1:1 aa 5,000 bb"]],
  [
    "verses folded over many lines",
    "a.txt",
    [1, 2, 3].map((verse) => `LUK 1:${verse}\na\nb\nc\nd\n`).join(""),
    ["1:1 a b c d", "1:2 a b c d", "1:3 a b c d"],
  ],
])("%s is read without a warning", async (_, name, content, verses) => {
  expect(await read(name, content)).toMatchObject({ verses, said: "" });
});

test("one fault on many lines is reported with their numbers, and hides no other", async () => {
  const rows = Array.from({ length: 6 }, (_, verse) => `LUK 1:${verse + 1} aa\nHead\nLUK 2:${verse + 1} bb\n`);
  const { said } = await read("a.txt", `${rows.join("")}LUK 1:1 cc\n`);
  expect(said).toMatch(/3 more places: line 11, line 14, line 17\.\n.*:19: LUK 1:1 is given twice/);
});

test("a quotation that makes one row of several plain lines is named", async () => {
  expect((await read("a.csv", 'sw,en\naa,"xx\nbb,yy"\n', "#sw")).said).toMatch(/a.csv:2: .* makes one row of several/);
});

test("every cell of a table is in its own verse, or its line or column is named", async () => {
  const rows = fc.array(fc.tuple(fc.boolean(), fc.array(fc.boolean(), { maxLength: 3 })), { maxLength: 6 });
  const property = fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t"), async (shapes, separator) => {
    const all = [...Array(8).fill([true, [true]]), ...shapes];
    const table = all.map(([hasReference, filled], row) => [
      hasReference ? `LUK 1:${row + 1}` : "",
      ...filled.map((isFilled, column) => (isFilled ? `w${row}x${column}` : "")),
    ]);
    const notices = [];
    const csv = Buffer.from(table.map((cells) => cells.join(separator)).join("\n"));
    const { segments } = await readFile(csv, { file: "a.csv", onNotice: (notice) => notices.push(notice) });
    const said = notices.join("\n");
    table.forEach(([reference, ...cells], row) => {
      cells.forEach((cell, column) => {
        const holder = cell && segments.find(({ text }) => text.includes(cell));
        if (holder) expect(holder.label).toBe(reference);
        else if (cell) expect(said).toMatch(new RegExp(`${cell}|line ${row + 1}\\b|#${column + 2}`));
      });
    });
  });
  await fc.assert(property);
});

test("# chooses a sheet, and a sheet may hold each reference with its text in one cell", async () => {
  const sheets = [
    { sheet: "Luo", data: [["LUK 1:1", "aa"]] },
    { sheet: "English", data: [["LUK 1:1 xx"], ["LUK 1:2 yy"]] },
  ];
  const bytes = await writeWorkbook(sheets).toBuffer();
  expect(await read("a.xlsx", bytes)).toMatchObject({ verses: ["1:1 aa"], said: expect.stringContaining('"English"') });
  expect(await read("a.xlsx", bytes, "#english")).toMatchObject({
    verses: ["1:1 xx", "1:2 yy"],
    text: { languageName: "English" },
  });
});

test("books of another format in a folder are named", async () => {
  const { notices } = await opened(folderWith({ "a.usfm": "\\id LUK\n\\v 1 aa", "b.csv": "MAT 1:1,bb" }));
  expect(notices).toEqual([expect.stringMatching(/these files are not read: b.csv/)]);
});

describe("TMX", () => {
  const variant = (written) => `<tuv xml:lang="${written.split("=")[0]}"><seg>${written.split("=")[1]}</seg></tuv>`;
  const tmx = (source, ...units) =>
    `<tmx><header srclang="${source}"/>${units.map((unit) => `<tu>${unit.split(" ").map(variant).join("")}</tu>\n`).join("")}</tmx>`;

  test("a language is all its regions, and a region only itself", async () => {
    const file = tmx("fr-FR", "luo=a fr-FR=un", "luo=b FR_ca=deux");
    for (const part of ["", "#fr", "#fra"]) {
      expect(await read("a.tmx", file, part)).toMatchObject({ verses: ["1 un", "2 deux"], text: { language: "fr" } });
    }
    expect(await read("a.tmx", file, "#fr-CA")).toMatchObject({
      verses: ["2 deux"],
      said: expect.stringMatching(/"a" has no wording/),
    });
  });

  test("a region that is the target does not fill gaps in the source", async () => {
    expect((await read("a.tmx", tmx("pt-BR", "pt-BR=trem pt-PT=comboio", "pt-PT=autocarro"))).verses).toEqual([
      "1 trem",
    ]);
  });

  test("a second wording is named", async () => {
    const { verses, said } = await read("a.tmx", tmx("fr", "fr=eau fr=onde"));
    expect([verses, said]).toEqual([["1 eau"], expect.stringMatching(/a.tmx:1: "onde" is a further wording/)]);
  });
});

describe("lines that would be at the wrong verses are no vref file", () => {
  const matthew = vref({ 23214: "aa", 23215: "bb" });

  test.each([
    ["a title above a New Testament", `Title\n${matthew}`],
    ["blank lines lost above it", matthew.slice(5).replace("bb\n", `bb\n${"cc\n".repeat(9)}`)],
    ["other lines of the same number", Array.from({ length: 41_899 }, (_, line) => `sentence ${line}\n`).join("")],
  ])("%s", async (_, content) => {
    expect((await read("a.txt", content)).text.versification).toBeUndefined();
  });

  test("and the cause is named", async () => {
    expect((await read("a.txt", `Title\n${matthew}`)).said).toMatch(/41,900 lines are read as plain lines/);
  });
});

describe("slips in USFM", () => {
  const book = (verse) => read("a.usfm", `\\id LUK\n\\c 1\n\\p\n\\v 1 ${verse}\n\\v 3 zz\n`);

  test.each([
    ["a word whose attributes are never closed", 'aa \\w bb|lemma="x" strong="G1" cc'],
    ["a word with a lone attribute that is never closed", "aa \\w bb|grace cc"],
    ["a word that is closed without its star", 'aa \\w bb|strong="G1"\\w cc'],
    ["a note whose star stands apart", "aa bb\\f + \\ft note\\f * cc"],
  ])("%s loses no text", async (_, verse) => {
    expect((await book(verse)).verses[0]).toBe("1:1 aa bb cc");
  });

  test.each([
    ["below a repeated \\id", "aa\n\\id LUK\nbb", /:6: "bb" is left out/],
    ["that open with a marker below a heading", "aa\n\\s Title\n\\wj bb\\wj*", /:6: "bb" is left out/],
    ["after a verse marker with a slash", "aa /v 2 bb", /:4: "\/v 2" is read as part of the verse/],
    ["after a verse marker with a space in it", "aa \\ v 2 bb", /:4: "\\ v 2" is read as part of the verse/],
  ])("words %s are named", async (_, verse, notice) => {
    expect((await book(verse)).said).toMatch(notice);
  });

  test("a name within a heading's own line, or the word v, is no cause for a notice", async () => {
    expect((await book("aa\n\\s The \\nd Lord\\nd* comes\n\\p v 12 hodin")).said).toBe("");
  });
});

test("an indented line that may be a heading is named", async () => {
  const { said } = await read("a.txt", "LUK 1:1 aa\n   The Birth\nLUK 1:2 bb\nLUK 1:3 cc\n");
  expect(said).toMatch(/:2: "The Birth"/);
});

test.each([
  ["a.csv", "Ref,Text\nLUK 1:1,\nLUK 1:2,\n", "references but no text"],
  ["a.json", '// exported today\n{"type": "USJ", "content": []}', "JSON is damaged"],
])("%s is not read as plain lines of its references or markup", async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});

test("a table that has only its header is said to have no text", async () => {
  await expect(read("a.csv", "Luo,English\n", "#English")).rejects.toThrow("no verses or lines of text");
});
