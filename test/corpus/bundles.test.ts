import { join } from "node:path";
import { strToU8, Zip, ZipPassThrough, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { fileWith, folderWith } from "../support/scratch.js";
import { SAMPLES, VERSES } from "./samples.js";
import { opened, settings, versesIn, vref } from "./support.js";

const usfm = (code, text) => `\\id ${code}\n\\c 1\n\\p\n\\v 1 ${text}\n`;
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test("a Paratext project is read by its settings, from a folder with spaces and accents", async () => {
  const project = "My Paratext 9 Projects/Zoé";
  const root = folderWith({
    [`${project}/Settings.xml`]: settings({
      Encoding: 1251,
      LanguageIsoCode: "ru:Cyrl::",
      FileNamePostPart: "Zoe.SFM",
      Copyright: "&lt;p>© Zoé&lt;/p>",
    }),
    [`${project}/42MRKZoe.SFM`]: iconv.encode(usfm("MRK", "да"), "windows-1251"),
    [`${project}/41MATZoe.sfm`]: usfm("MAT", "a"),
    [`${project}/41MATZoe - Copy.SFM`]: usfm("MAT", "old"),
    [`${project}/PrintDraft/41MATZoe.SFM`]: usfm("MAT", "printed"),
    [`${project}/A0FRTZoe.SFM`]: "\\id FRT\n\\mt Title",
  });
  const { text, verses } = await opened(join(root, project, "/"));
  expect(verses).toEqual(["MAT 1:1 a", "MRK 1:1 да"]);
  expect(text).toMatchObject({ name: "Zoé", language: "ru-Cyrl", licence: "© Zoé" });
});

test("a folder of several projects is refused with their names", async () => {
  const root = folderWith({ "KWN/Settings.xml": settings({}), "NDO/Settings.xml": settings({}) });
  await expect(opened(root)).rejects.toThrow(/several Paratext projects. Name one of them: KWN, NDO/);
});

test("a zip of books is read past its other files", async () => {
  const files = {
    "x/b.usfm": usfm("LUK", "b"),
    "x/a.usfm": usfm("MAT", "a"),
    "x/notes.usfm": "\\id NOTES\n\\p To do",
    "x/keys.txt": "k",
    "__MACOSX/x/._a.usfm": "\0",
  };
  expect(await versesIn("x.zip", zip(files))).toEqual(["MAT 1:1 a", "LUK 1:1 b"]);
});

test("books with a project's name as their extension are read, and not the notes beside them", async () => {
  const files = { "41MAT.KWN": usfm("MAT", "a"), "41MAT.BAK": usfm("MAT", "old"), "readme.txt": "About" };
  expect((await opened(folderWith(files))).verses).toEqual(["MAT 1:1 a"]);
});

test("a book that was saved as .txt is read with the other books", async () => {
  const files = { "a.usfm": usfm("MAT", "a"), "b.usfm.txt": usfm("MRK", "b"), "notes.txt": "To do" };
  expect((await opened(folderWith(files))).verses).toEqual(["MAT 1:1 a", "MRK 1:1 b"]);
});

test("a zipped Paratext project is read past the drafts in its subfolders", async () => {
  const files = {
    "KWN/Settings.xml": settings({ FileNamePostPart: ".SFM" }),
    "KWN/41MAT.SFM": usfm("MAT", "a"),
    "KWN/PrintDraft/41MAT.SFM": usfm("MAT", "printed"),
  };
  expect(await versesIn("KWN.zip", zip(files))).toEqual(["MAT 1:1 a"]);
});

test("a zip that was streamed without compression is read, also with another zip in it", async () => {
  const pieces = [];
  const archive = new Zip((_, piece) => pieces.push(piece));
  const files = { "source.zip": zip({ "a.usfm": usfm("MAT", "old") }), "a.usfm": strToU8(usfm("MAT", "a")) };
  for (const [name, bytes] of Object.entries(files)) {
    const member = new ZipPassThrough(name);
    archive.add(member);
    member.push(bytes, true);
  }
  archive.end();
  expect(await versesIn("a.zip", Buffer.concat(pieces))).toEqual(["MAT 1:1 a"]);
});

test("a zip may hold a single text of any format", async () => {
  expect(await versesIn("a.zip", zip({ "a.txt": vref({ 23214: "a" }), "readme.txt": "Hello" }))).toEqual(["MAT 1:1 a"]);
  expect(await versesIn("a.zip", zip({ "a.txt": "one\ntwo\n" }))).toEqual(["1 one", "2 two"]);
});

test("a Digital Bible Library bundle gives its credit, and its repeated books count once", async () => {
  const metadata = `<DBLMetadata><language><iso>kua</iso></language><agencies><rightsHolder><name>Society</name>
    </rightsHolder></agencies><copyright><statement><p>CC0</p></statement></copyright></DBLMetadata>`;
  const books = { "release/USX_1/MRK.usx": SAMPLES["a.usx"], "release/USX_2/MRK.usx": SAMPLES["a.usx"] };
  const { text, verses } = await opened(fileWith("a.zip", zip({ "metadata.xml": metadata, ...books })));
  expect(verses).toEqual(VERSES);
  expect(text).toMatchObject({ language: "kua", credit: "Society", licence: "CC0" });
});

test("two translations in one folder are refused, not mixed", async () => {
  const folder = folderWith({ "a.usfm": usfm("MAT", "a"), "b.usfm": usfm("MAT", "b") });
  await expect(opened(folder)).rejects.toThrow(/b.usfm: MAT 1:1 is also in .*a.usfm/);
});

test("a folder without scripture says so", async () => {
  await expect(opened(folderWith({ "photo.jpg": "x" }))).rejects.toThrow(/holds no verses/);
});
