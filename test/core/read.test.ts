import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decode } from "../../src/core/decode.js";
import { readBytes, readLines, readString } from "../../src/core/read.js";
import { gunzippedPieces, streamLines } from "../../src/core/stream.js";
import { fileWith } from "../support/scratch.js";

const FRENCH = "Voilà le début de l’œuvre : il était déjà là.\nLes élèves étaient à côté de la fenêtre.\n";

async function streamed(path, options) {
  const lines = [];
  for await (const batch of streamLines(path, options)) for (const line of batch) lines.push(line);
  return lines;
}

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${FRENCH}`)],
  ["UTF-16LE", iconv.encode(FRENCH, "utf-16le", { addBOM: true })],
  ["UTF-16BE", iconv.encode(FRENCH, "utf-16be", { addBOM: true })],
  ["UTF-16LE without a mark", iconv.encode(FRENCH, "utf-16le")],
  ["UTF-32", iconv.encode(FRENCH, "utf-32le", { addBOM: true })],
  ["windows-1252", iconv.encode(FRENCH, "windows-1252")],
  ["CRLF", Buffer.from(FRENCH.replaceAll("\n", "\r\n"))],
  ["CR alone", Buffer.from(FRENCH.replaceAll("\n", "\r"))],
  ["gzip", gzipSync(FRENCH)],
])("a file in %s reads like a clean one, whole or streamed", async (_, bytes) => {
  const path = fileWith("text.txt", bytes);
  expect(readLines(path)).toEqual(FRENCH.split("\n").slice(0, 2));
  expect(await streamed(path)).toEqual(FRENCH.split("\n").slice(0, 2));
});

test("a detected encoding is reported, also when its first accent comes late", async () => {
  const path = fileWith("late.txt", iconv.encode("the plain line\n".repeat(80_000) + FRENCH, "windows-1252"));
  const notices = [];
  expect(readString(path, { onNotice: (notice) => notices.push(notice) }).endsWith(FRENCH)).toBe(true);
  expect(notices).toEqual([expect.stringMatching(/late.txt: read as windows-1252/)]);
  expect((await streamed(path)).at(-1)).toBe(FRENCH.split("\n")[1]);
});

test("a few words in a code page are read as detected, which is reported, or as given", () => {
  for (const text of ["ñawi,ojo\nwawa,niño\n", "kahawa;café\r\nshule;école\r\nkichwa;tête\r\n"]) {
    const path = fileWith("a.csv", iconv.encode(text, "windows-1252"));
    const notices = [];
    const detected = readString(path, { onNotice: (notice) => notices.push(notice) });
    const [, encoding] = /a.csv: read as ([\w-]+).*--encoding/.exec(notices[0]);
    expect(detected).toBe(iconv.decode(readBytes(path), encoding));
    expect(readString(path, { encoding: "windows-1252" })).toBe(text);
  }
});

test("quotation marks that come long after the first accents are kept", () => {
  const text = `${"il était déjà là, à côté de la fenêtre\n".repeat(2000)}“fin”`;
  expect(readString(fileWith("a.txt", iconv.encode(text, "windows-1252")))).toBe(text);
});

test("valid UTF-8 is read as such, whatever encoding is given", () => {
  const texts = fc.string({ unit: "grapheme" }).filter((text) => !/^\ufeff|\0/.test(text));
  fc.assert(fc.property(texts, (text) => decode(Buffer.from(text), "a", { encoding: "koi8-r" }) === text));
});

test("a given encoding decodes legacy files and leaves Unicode ones alone", () => {
  const options = { encoding: "koi8-r" };
  expect(readString(fileWith("a", iconv.encode("да", "koi8-r")), options)).toBe("да");
  expect(readString(fileWith("b", "да"), options)).toBe("да");
  expect(readString(fileWith("c", iconv.encode("да", "utf-16")), options)).toBe("да");
  expect(() => readString(fileWith("d", Buffer.of(0xe9)), { encoding: "klingon" })).toThrow(/"klingon" is unknown/);
});

test("a lone carriage return ends no line", () => {
  expect(readLines(fileWith("a.txt", "a\rb\nc\n"))).toEqual(["a\rb", "c"]);
});

test("a binary file, a cut gzip and a missing file are refused by name", async () => {
  expect(() =>
    readString(fileWith("a.doc", Buffer.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0, 0, 0))),
  ).toThrow(/a.doc: this is not a text file/);
  const cut = fileWith("a.gz", gzipSync(FRENCH).subarray(0, 30));
  expect(() => readBytes(cut)).toThrow(/a.gz: this gzipped file is damaged/);
  await expect(streamed(cut)).rejects.toThrow(/a.gz: this gzipped file is damaged/);
  await expect(streamed(`${cut}.none`)).rejects.toThrow(/no such file/);
});

test("a caller can set its own size limit", () => {
  const path = fileWith("a.gz", gzipSync(Buffer.alloc(3e6)));
  expect(() => readBytes(path, 2e6)).toThrow("more than 2 MB");
  expect(readBytes(path, 3e6)).toHaveLength(3e6);
});

test("a file past the size limit is refused, gzipped or not", () => {
  const path = fileWith("huge.txt", "");
  truncateSync(path, 500_000_001);
  expect(() => readBytes(path)).toThrow(/more than 500 MB/);
  const bomb = Buffer.concat(Array(501).fill(gzipSync(Buffer.alloc(1_000_000))));
  expect(() => readBytes(fileWith("bomb.gz", bomb))).toThrow(/more than 500 MB/);
});

test("a gzipped stream is unpacked wherever it is cut", async () => {
  const packed = gzipSync(FRENCH);
  const property = fc.asyncProperty(fc.integer({ min: 1, max: packed.length - 1 }), async (cut) => {
    const pieces = [];
    const source = (async function* () {
      yield* [packed.subarray(0, cut), packed.subarray(cut)];
    })();
    for await (const piece of gunzippedPieces(source)) pieces.push(piece);
    expect(Buffer.concat(pieces).toString()).toBe(FRENCH);
  });
  await fc.assert(property, { numRuns: 20, examples: [[1]] });
});
