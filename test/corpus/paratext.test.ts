import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { pairTexts } from "../../src/corpus/pairing.js";
import { readText } from "../../src/corpus/read-text.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { opened, settings } from "./support.js";

const usfm = (code, text) => `\\id ${code}\n\\c 1\n\\p\n\\v 1 ${text}\n`;
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const PARENT = {
  "Settings.xml": settings({ Guid: "abc", Versification: 4, FileNamePostPart: ".SFM" }),
  "custom.vrs": "LUK 1:1 = LUK 1:2\nLUK 1:2 = LUK 1:1\n",
  "43LUK.SFM": usfm("LUK", "omunhu \\v 2 elaka"),
};
const daughter = (info) => ({
  "Settings.xml": settings({ TranslationInfo: info, Versification: 1, FileNamePostPart: ".SFM" }),
  "43LUK.SFM": usfm("LUK", "person \\v 2 tongue"),
});

test.each([
  ["a folder", within("KUA", PARENT), "BackTranslation:KUA:abc"],
  ["a folder that was renamed", within("Kwanyama 2020", PARENT), "Daughter:KUA:abc"],
  ["a zip", { "kua.zip": zip(PARENT) }, "BackTranslation:KUA:abc"],
  ["a daughter itself", { ...within("KUA", PARENT), ...within("MID", daughter("Daughter:KUA:abc")) }, "Auxiliary:MID:"],
])("a daughter project is numbered as its parent, which is %s", async (_, files, info) => {
  const root = folderWith({ ...files, ...within("BT", daughter(info)) });
  const [parent, back] = [await opened(folderWith(PARENT)), await opened(join(root, "BT"))];
  const { rows } = pairTexts(parent.text, [back.text]);
  expect(rows.map(({ text, others }) => `${text}=${others[0]}`)).toEqual(["omunhu=person", "elaka=tongue"]);
  expect(back.notices).toEqual([]);
});

test("a parent that is missing is named, and parents in a ring do not hang", async () => {
  const { notices } = await opened(join(folderWith(within("BT", daughter("Daughter:KUA:"))), "BT"));
  expect(notices).toEqual([expect.stringMatching(/numbered as the project KUA is, which is not beside it/)]);
  const ring = folderWith({ ...within("A", daughter("Daughter:B:")), ...within("B", daughter("Daughter:A:")) });
  expect((await opened(join(ring, "A"))).verses).toHaveLength(2);
});

test("an older project's .ssf is found in its folder, beside it, and in a zip", async () => {
  const ssf = settings({ Encoding: 1253, FileNamePostPart: "EL.PTW", LanguageIsoCode: "el", Language: "Greek" });
  const book = iconv.encode(usfm("JHN", "λόγος"), "windows-1253");
  const beside = { "EL.ssf": ssf, "EL/44JHNEL.PTW": book };
  const paths = [
    folderWith({ "EL.ssf": ssf, "44JHNEL.PTW": book }),
    join(folderWith({ ...beside, "OTHER.ssf": settings({}) }), "EL"),
    fileWith("backup.zip", zip(beside)),
  ];
  for (const path of paths) {
    expect(await opened(path)).toMatchObject({
      verses: ["JHN 1:1 λόγος"],
      text: { language: "el", languageName: "Greek" },
    });
  }
});

test("a given encoding outranks the project's", async () => {
  const book = iconv.encode(usfm("MAT", "été"), "macintosh");
  const folder = folderWith({
    "Settings.xml": settings({ Encoding: 1251, FileNamePostPart: ".SFM" }),
    "41MAT.SFM": book,
  });
  expect((await readText(folder, { encoding: "macintosh" })).segments[0].text).toBe("été");
});

test("books that declare no encoding are all read in the same one", async () => {
  const long = "В начале было слово, и оно было у него, и всё через него начало быть. ".repeat(5).trim();
  const files = {
    "a.usfm": iconv.encode(usfm("MAT", long), "cp1251"),
    "b.usfm": iconv.encode(usfm("MRK", "да"), "cp1251"),
  };
  expect((await opened(folderWith(files))).verses).toEqual([`MAT 1:1 ${long}`, "MRK 1:1 да"]);
});

test("custom.sty says which markers hold verse text, also when one book is opened", async () => {
  const styles = `\\Marker zgloss\n\\StyleType Paragraph\n\\TextType Other
    \\Marker zsong # a hymn\n\\StyleType Paragraph\n\\TextType VerseText
    \\Marker zask\n\\Endmarker zask*\n\\StyleType Character\n\\TextProperties nonpublishable
    \\Marker zname\n\\StyleType Character
    \\Marker pc\n\\TextType Section\n\\Marker q1\n\\FontSize 9\n\\Marker it\n\\TextType Other`;
  const body = "a \\zask why?\\zask* \\zname b\\zname*\n\\zgloss x\n\\zsong c\n\\pc Head\n\\q1 \\it d\\it*";
  const project = { "Settings.xml": settings({ FileNamePostPart: ".SFM" }), "Custom.sty": styles };
  const folder = folderWith({ ...project, "41MAT.SFM": usfm("MAT", body) });
  for (const path of [folder, join(folder, "41MAT.SFM")]) {
    expect(await opened(path)).toMatchObject({ verses: ["MAT 1:1 a b c d"], notices: [] });
  }
});

test("a bundle's styles.xml does the same", async () => {
  const usx = `<usx><book code="MAT"/><para style="p"><verse number="1"/>a</para><para style="zx">x</para></usx>`;
  const styles = strToU8('<stylesheet><style id="zx" versetext="false"/></stylesheet>');
  expect((await opened(folderWith({ "MAT.usx": usx, "styles.xml": styles }))).verses).toEqual(["MAT 1:1 a"]);
});

test("in a project a file's name outranks its \\id, and files that are not read are named", async () => {
  const { verses, notices } = await opened(
    folderWith({
      "Settings.xml": settings({ FileNamePostPart: "K.SFM" }),
      "51PHPK.SFM": `${usfm("PHM", "a")}\\id PHM\n\\v 2 b`,
      "58PHMK.SFM": usfm("PHM", "c"),
      "94XXAK.SFM": usfm("PHM", "draft"),
      "Mark.sfm": usfm("MRK", "d"),
    }),
  );
  expect(verses).toEqual(["PHP 1:1 a", "PHP 1:2 b", "PHM 1:1 c"]);
  expect(notices.join("\n")).toMatch(/51PHPK.SFM:1: \\id "PHM" contradicts the file's name, which says PHP/);
  expect(notices.at(-1)).toMatch(/these files are not read: Mark.sfm/);
});

test("a book's \\ide gives its code page, unless the user gives another", async () => {
  const path = fileWith("a.usfm", iconv.encode("\\id LUK\n\\ide CP-1251\n\\c 1\n\\v 1 да\n", "cp1251"));
  expect((await opened(path)).verses).toEqual(["LUK 1:1 да"]);
  expect((await readText(path, { encoding: "windows-1252" })).segments[0].text).toBe("äà");
});

test("a custom.sty beside a lone book counts, and a marker in another language holds no verse text", async () => {
  const folder = folderWith({
    "custom.sty": "\\Marker zen\n\\TextProperties paragraph publishable nonvernacular\n\\StyleType Paragraph\n",
    "luke.usfm": usfm("LUK", "elaka\n\\zen tongue"),
  });
  expect((await opened(join(folder, "luke.usfm"))).verses).toEqual(["LUK 1:1 elaka"]);
});
