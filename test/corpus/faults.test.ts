import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { ElakaError } from "../../src/core/errors.js";
import { readArchiveOrFile } from "../../src/corpus/read-text.js";
import { parseList } from "../../src/corpus/typed-list.js";
import { wordPairsOf } from "../../src/corpus/word-list.js";
import { fitVersification } from "../../src/scripture/fit.js";
import { parseVrs } from "../../src/scripture/vrs.js";
import { fileWith } from "../support/scratch.js";
import { SAMPLES, VERSES } from "./samples.js";
import { opened, versesIn } from "./support.js";

const osis = (text) => `<osis><verse osisID="Mark.1.1">${text}</verse></osis>`;

/** A zip of one book whose list of contents gives it this size. */
function zipClaiming(size, content) {
  const zip = Buffer.from(zipSync({ "a.usfm": content }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test("an entity is neither fetched nor expanded", async () => {
  const secret = pathToFileURL(fileWith("secret.txt", "secret"));
  for (const definition of [`SYSTEM "${secret}"`, '"lol lol"']) {
    const xml = `<!DOCTYPE osis [<!ENTITY e ${definition}>]>${osis("&e;")}`;
    await expect(versesIn("a.xml", xml)).rejects.toThrow(/a.xml:1: this XML is damaged: invalid character entity/);
  }
});

test("nesting past the limit is refused", async () => {
  await expect(versesIn("a.xml", osis("<q>".repeat(100_000)))).rejects.toThrow(/more than 200 deep/);
  const json = `{"type":"USJ","content":[${'{"content":['.repeat(5000)}${"]}".repeat(5001)}`;
  await expect(versesIn("a.usj", json)).rejects.toThrow(/more than 200 deep/);
  await expect(versesIn("a.usj", `{"type":"USJ","a":${"[".repeat(5000)}`)).rejects.toThrow(/more than 200 deep/);
});

test("a zip is refused when it is too large unpacked, or lies about that", async () => {
  const noise = strToU8(Array.from({ length: 250_000 }, (_, index) => Math.sin(index).toFixed(6)).join(""));
  await expect(versesIn("a.zip", zipClaiming(501_000_000, noise))).rejects.toThrow(/more than 500 MB/);
  await expect(versesIn("a.zip", zipClaiming(10, new Uint8Array(1_000_000)))).rejects.toThrow(/zip is damaged/);
});

test("gzipped files in a zip count towards its limit once they are unpacked", async () => {
  const blanks = gzipSync(Buffer.alloc(1_000_000, " "));
  const book = Buffer.concat([gzipSync("\\id XXA\n"), ...Array(51).fill(blanks)]);
  const files = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`${index}.usfm.gz`, book]));
  await expect(versesIn("a.zip", zipSync(files))).rejects.toThrow(/a.zip: this holds more than 500 MB/);
});

test("a CSV file of too many cells is refused", async () => {
  await expect(versesIn("a.csv", `${",".repeat(999)}\n`.repeat(51_000))).rejects.toThrow(/more than 50 million cells/);
});

test("a zip with a changed letter is refused", async () => {
  const zip = Buffer.from(zipSync({ "a.usfm": strToU8("\\id MAT\n\\c 1\n\\v 1 maji") }, { level: 0 }));
  zip.write("moto", zip.indexOf("maji"));
  await expect(versesIn("a.zip", zip)).rejects.toThrow(/zip is damaged/);
});

test("a zip of too many files is refused", async () => {
  const files = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`${index}.usfm`, new Uint8Array()]));
  await expect(versesIn("a.zip", zipSync(files, { level: 0 }))).rejects.toThrow(/more than 10000 files/);
});

test("a name in a zip that points outside it writes nothing", async () => {
  const path = fileWith("a.zip", zipSync({ "../escaped.usfm": strToU8(SAMPLES["a.usfm"]) }));
  expect((await opened(path)).verses).toEqual(VERSES);
  expect(existsSync(join(dirname(path), "../escaped.usfm"))).toBe(false);
});

test("a workbook with one cell in its far corner is refused, not filled in", async () => {
  const files = unzipSync(await writeWorkbook([["MAT 1:1", "a"], [1]]).toBuffer());
  const sheet = Buffer.from(files["xl/worksheets/sheet1.xml"]).toString();
  files["xl/worksheets/sheet1.xml"] = strToU8(
    sheet.replace('r="2"', 'r="1048576"').replace('r="A2"', 'r="XFD1048576"'),
  );
  await expect(versesIn("a.xlsx", zipSync(files))).rejects.toThrow(/million cells/);
});

test.each([
  ["many psalm titles in one verse", `\\v 1 ${"\\d x \\p y".repeat(200_000)}`],
  ["a marker without end", `\\v 1 a\\${"a-".repeat(4_000_000)}`],
  ["a verse number without end", `\\v ${"1-".repeat(4_000_000)}`],
  ["a letter with endless marks", `\\v 1 a${"\u0301\u0316".repeat(200_000)}`],
])("USFM with %s is read without hanging or overflowing", async (_, body) => {
  expect(await versesIn("a.usfm", `\\id MAT\n${body}`)).toHaveLength(1);
});

test("too many lines, and too long a line, are refused", async () => {
  await expect(versesIn("a.txt", "\n".repeat(10_000_001))).rejects.toThrow(/more than 10 million lines/);
  await expect(versesIn("a.txt", `a\n${"a".repeat(100_000_001)}`)).rejects.toThrow(/a.txt:2: this line has more than/);
});

const SPLICES = [
  ..."\\*|<>\"',;\t\n\r-#0 &é",
  "\\v ",
  "\\c ",
  "\\id ",
  "\\f ",
  "9999",
  "1:1",
  "\0",
  "constructor",
  "</verse>",
];

/** The content with a few stretches cut out, repeated or replaced. */
function mutated(content) {
  const edit = fc.tuple(fc.nat(content.length), fc.nat(12), fc.option(fc.constantFrom(...SPLICES)), fc.nat(2));
  return fc
    .array(edit, { minLength: 1, maxLength: 5 })
    .map((edits) =>
      edits.reduce(
        (text, [at, length, splice, times]) =>
          text.slice(0, at) + (splice ?? text.slice(at, at + length)).repeat(times) + text.slice(at + length),
        content,
      ),
    );
}

async function orClearError(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ElakaError)) throw error;
  }
}

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const zipped = Buffer.from(zipSync({ "a.usfm": strToU8(SAMPLES["a.usfm"]) }, { mtime: "2020-01-01" }));
const BYTES = [...Object.entries(SAMPLES).map(([name, text]) => [name, Buffer.from(text)]), ["a.zip", zipped]];

test.each(BYTES)("a damaged %s gives tidy verses in order, or a clear error", async (file, bytes) => {
  const property = fc.asyncProperty(mutated(bytes.toString("latin1")), (content) =>
    orClearError(async () => {
      const { segments, lineCount } = await readArchiveOrFile(Buffer.from(content, "latin1"), { file });
      for (const [index, { first, last, text, label }] of segments.entries()) {
        expect(text).toMatch(/^\S+( \S+)*$/);
        expect(label).toMatch(/^(?:\d+|\w{3} \d+:\d+(?:-.+)?)$/);
        expect(last >= first && first > (segments[index - 1]?.last ?? 0)).toBe(true);
      }
      if (lineCount === undefined) fitVersification(segments);
    }),
  );
  await fc.assert(property, { numRuns: RUNS });
});

test("a damaged word list gives tidy pairs or a clear error", async () => {
  const property = fc.asyncProperty(mutated('List\nWord,Gloss\nmaji,"water, (n.) rain"\nenda,to go\n'), (content) =>
    orClearError(async () => {
      for (const { word, gloss } of wordPairsOf(await parseList(content, "a"), "a")) {
        expect(`${word} ${gloss}`).toMatch(/^\S+( \S+)+$/);
      }
    }),
  );
  await fc.assert(property, { numRuns: RUNS });
});

test("a damaged .vrs file gives only whole verse ids", () => {
  const property = fc.property(
    mutated("MAT 1:25 2:23\nMAL 4:1-6 = MAL 3:19-24\n#! &ACT 19:40-41 = ACT 19:40\n"),
    (content) => {
      const { lengths, moves } = parseVrs(content.split("\n"));
      return [...lengths, ...moves].flat(2).every(Number.isInteger);
    },
  );
  fc.assert(property, { numRuns: RUNS });
});
