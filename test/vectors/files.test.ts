import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { matrixOf } from "../../src/compute/matrix.js";
import { ElakaError } from "../../src/core/errors.js";
import { readVectors, writeVectors } from "../../src/vectors/files.js";
import { WordVectors } from "../../src/vectors/word-vectors.js";
import { randomMatrix, rowsOf } from "../support/matrices.js";
import { fileWith, folderWith } from "../support/scratch.js";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const entries = ({ words, matrix }) => rowsOf(matrix).map((row, index) => [words[index], ...row]);
const read = async (content, options = {}) => entries(await readVectors(fileWith("a.vec", content), options));
const vectorsOf = (rows, forms = undefined) =>
  new WordVectors({ words: Object.keys(rows), matrix: matrixOf(Object.values(rows)) }, forms);

/** The rows of a text file as JavaScript's own parser reads them. */
function plainly(name) {
  const lines = readFileSync(fixture(name), "utf8").trim().split("\n");
  const rows = lines.map((line) => line.split(" ")).filter((fields) => fields.length > 2);
  return rows.map(([word, ...numbers]) => [word, ...numbers.map((number) => expect.closeTo(Number(number), 5))]);
}

test.each([
  ["gensim.vec", "gensim.vec"],
  ["gensim.bin", "gensim.vec"],
  ["fasttext.bin", "fasttext.expected"],
])("%s gives the vectors that its maker prints, gzipped or not, up to a limit", async (name, printed) => {
  expect(entries(await readVectors(fixture(name)))).toEqual(plainly(printed));
  const packed = fileWith("v.gz", gzipSync(readFileSync(fixture(name))));
  expect(entries(await readVectors(packed, { limit: 4 }))).toEqual(plainly(printed).slice(0, 4));
});

test.each([
  ["a header", "2 2\na 1 -0.5\nb 2e1 .25\n"],
  ["no header, as GloVe writes", "a 1 -0.5\nb 20 0.25\n"],
  ["trailing spaces and no last newline", "2 2 \na 1 -0.5 \nb +20. 2.5E-1"],
  ["a byte-order mark, CRLF and empty lines", "\ufeff2 2\r\n\r\na 1 -0.5\r\nb 20 0.25\r\n\r\n"],
  ["UTF-16, as PowerShell saves it", Buffer.from("\ufeff2 2\r\na 1 -0.5\r\nb 20 0.25\r\n", "utf16le")],
  ["bare carriage returns", "2 2\ra 1 -0.5\rb 20 0.25\r"],
  ["tabs", "a\t1\t-0.5\nb\t20\t0.25\n"],
])("text with %s loads", async (_, content) => {
  expect(await read(content)).toEqual([
    ["a", 1, -0.5],
    ["b", 20, 0.25],
  ]);
});

test("words in a legacy code page keep their letters", async () => {
  expect(await read(Buffer.from("1 2\nZoé 1 2\n", "latin1"), { encoding: "windows-1252" })).toEqual([["Zoé", 1, 2]]);
});

test("a word may hold or be a no-break space, be a number, or hold spaces", async () => {
  const words = ["\u00a0", "a\u00a0b", "1999", ". . .", "nan"];
  expect(await read(`5 2\n${words.map((word) => `${word} 1 2 \n`).join("")}`)).toEqual(
    words.map((word) => [word, 1, 2]),
  );
});

test.each([
  ["2 2\na 1 2\nb NaN 2\n", /a\.vec:3: the vector of "b" holds "NaN"/],
  ["2 2\na 1 2\nb 1 1e99\n", /a\.vec:3: .*"1e99"/],
  ["1 2\na 0,5 1,5\n", /a\.vec:2: .*"0,5"/],
  ["2 2\na 1 2\nb 1 2 3\n", /a\.vec:3: "b" has 3 numbers.*dimension is 2/],
  ["2 3\na 1 2 3\nb 1.25", /a\.vec:3: "b" has 1 numbers/],
  ["3 2\na 1 2\n", /ends after 1 of the 3 rows.*--limit 1\./],
  ["1 2\na 1 2\nb 1 2\n", /a\.vec:3: the header promises 1 rows/],
  ["1000000000 300\na 1 2\n", /1000000000 rows of 300 numbers are more than/],
  ["1 999999999\na 1 2\n", /999999999 dimensions/],
  ["In the beginning\n", /a\.vec:1: this is not a file of word vectors/],
  ["", /holds no vectors/],
])("%j is refused with its place and cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each(["gensim.vec", "gensim.bin"])("%s loads with a notice when its header counts one row more", async (name) => {
  const { words, matrix } = await readVectors(fixture(name));
  const content = readFileSync(fixture(name), "latin1").replace(/^\d+/, `${words.length + 1}`);
  const notices = [];
  const path = join(folderWith({ [name]: Buffer.from(content, "latin1") }), name);
  const short = await readVectors(path, { onNotice: (notice) => notices.push(notice) });
  expect([short.words, short.matrix]).toEqual([words, matrix]);
  expect(notices).toEqual([expect.stringContaining(`${words.length + 1} rows, and the file has ${words.length}.`)]);
});

test("a damaged file of any format gives vectors or a clear error", async () => {
  const names = fc.constantFrom("gensim.vec", "gensim.bin", "fasttext.bin");
  await fc.assert(
    fc.asyncProperty(names, fc.nat(), fc.nat(255), fc.boolean(), async (name, place, byte, cut) => {
      const bytes = readFileSync(fixture(name));
      const at = place % Math.min(bytes.length, 400);
      bytes[at] = byte;
      const result = await read(cut ? bytes.subarray(0, at) : bytes).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(ElakaError);
      else expect(result.every(([, ...numbers]) => numbers.every(Number.isFinite))).toBe(true);
    }),
    { numRuns: 150 },
  );
});

test("any float is parsed as JavaScript parses it", async () => {
  const floats = fc.array(fc.float({ noNaN: true, noDefaultInfinity: true }), { minLength: 2, maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(floats, async (numbers) => {
      const [[, ...found]] = await read(`w ${numbers.join(" ")}\n`);
      expect(found).toEqual(numbers.map((number) => Number(String(number))));
    }),
  );
});

test("written numbers keep five digits of their row's largest", () => {
  const path = join(folderWith(), "a.vec");
  fc.assert(
    fc.property(
      fc.float({ noNaN: true, noDefaultInfinity: true }),
      fc.float({ min: -1, max: 1, noNaN: true }),
      (largest, share) => {
        const row = [largest, Math.fround(largest * share)];
        writeVectors(path, vectorsOf({ w: row }));
        const written = readFileSync(path, "utf8").split("\n")[1].split(" ").slice(1).map(Number);
        for (const at of [0, 1])
          expect(Math.abs(written[at] - row[at])).toBeLessThanOrEqual(Math.abs(largest) * 5.1e-5);
      },
    ),
  );
  writeVectors(path, vectorsOf({ "to be": [1, -0.25], é: [0.012345, -1e-9] }));
  expect(readFileSync(path, "utf8")).toBe("2 2\nto_be 1.0000 -0.2500\né 0.012345 0.000000\n");
});

test.each(["a.vec", "a.vec.gz", "a.bin", "a.bin.gz"])(
  "%s of several slabs reads back as it was written",
  async (name) => {
    const matrix = randomMatrix(2500, 200, 1);
    const words = Array.from({ length: matrix.rows }, (_, row) => `wörd${row}`);
    const path = join(folderWith(), name);
    writeVectors(path, new WordVectors({ words, matrix }));
    const back = await readVectors(path);
    expect(back.words).toEqual(words);
    expect(back.matrix.data.every((value, at) => Math.abs(value - matrix.data[at]) < 1e-4)).toBe(true);
  },
);

test("the file beside a table gives unseen forms a vector, until the table is replaced", async () => {
  const path = join(folderWith(), "a.vec");
  writeVectors(path, vectorsOf({ wanapenda: [1, 0], nyumbani: [0, 1] }, { subwords: true }));
  const vectors = await readVectors(path);
  expect([...vectors.vectorOf("Tunapenda")]).toEqual([1, 0]);
  expect(vectors.vectorOf("xyzzy")).toBeUndefined();
  writeFileSync(path, "1 2\nanapenda 1 0\n");
  const notices = [];
  expect(
    (await readVectors(path, { onNotice: (notice) => notices.push(notice) })).vectorOf("tunapenda"),
  ).toBeUndefined();
  expect(notices).toEqual([expect.stringMatching(/written for other vectors/)]);
});

test("a file of forms of version 1 gives its spelling rules and its subwords", async () => {
  const folder = folderWith({
    "a.vec": "ki.a 1 0\nwanapenda 0 1\n",
    "a.vec.forms":
      '{"format":"elaka-word-forms","version":1,"firstWords":["ki.a","wanapenda"],"tokenizer":{"inner":"."},"subwords":true}',
  });
  const vectors = await readVectors(join(folder, "a.vec"));
  expect(vectors.tokenizer.words("Ki.a tunapenda.")).toEqual(["ki.a", "tunapenda"]);
  expect([...vectors.vectorOf("tunapenda")]).toEqual([0, 1]);
});

test("a file of forms from a newer version is refused by name", async () => {
  const folder = folderWith({ "a.vec": "a 1 2\n", "a.vec.forms": '{"format":"elaka-word-forms","version":3}' });
  await expect(readVectors(join(folder, "a.vec"))).rejects.toThrow(/a\.vec\.forms: .*version 3, from a newer Elaka/);
});

test("a word is found in another letter case or Unicode form, and tone is kept", () => {
  const vectors = vectorsOf({ God: [1], "ka\u0301": [2], ka: [3] });
  expect(["god", "god’s", "k\u00e1", "KA"].map((word) => vectors.vectorOf(word)[0])).toEqual([1, 1, 2, 3]);
});
