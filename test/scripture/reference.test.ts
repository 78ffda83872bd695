import fc from "fast-check";
import { expect, test } from "vitest";
import { findBook } from "../../src/scripture/book-names.js";
import { parseNumbers, parseReference } from "../../src/scripture/reference.js";
import { BOOKS, verseId, verseLabel } from "../../src/scripture/verse.js";

test.each([
  ["Matthew 1:2", "MAT 1:2"],
  ["mat 1.2a", "MAT 1:2"],
  ["Matt.1.2", "MAT 1:2"],
  ["1 John 2:3–4", "1JN 2:3-4"],
  ["II Cor. 13:14", "2CO 13:14"],
  ["Song of Solomon 2:1", "SNG 2:1"],
  ["Éphésiens 1,3", "EPH 1:3"],
  ["1st John 1:2", "1JN 1:2"],
  ["Genèse 1:1", "GEN 1:1"],
  ["Mambo ya Walawi 2:3", "LEV 2:3"],
  ["Malaquías 4:1", "MAL 4:1"],
  ["Jó 1:1", "JOB 1:1"],
  ["Actes 2:1", "ACT 2:1"],
  ["Yohana 3:16", "JHN 3:16"],
  ["JHN 7:53-8:1", "JHN 7:53-8:1"],
  ["40001002", "MAT 1:2"],
  ["1001001", "GEN 1:1"],
])("%s is %s", (written, label) => {
  const { first, last } = parseReference(written);
  expect(verseLabel(first, last)).toBe(label);
});

test.each(["Jo 1:1", "Room 1:2", "MAT 1", "MAT 1:1 text", "MAT 3:1-2:1", "40000001"])(
  "%s is no reference",
  (written) => {
    expect(parseReference(written)).toBeUndefined();
  },
);

test("the OSIS and CES names of the 66 books are known", () => {
  const osis = `Gen Exod Lev Num Deut Josh Judg Ruth 1Sam 2Sam 1Kgs 2Kgs 1Chr 2Chr Ezra Neh Esth Job Ps Prov Eccl Song Isa
    Jer Lam Ezek Dan Hos Joel Amos Obad Jonah Mic Nah Hab Zeph Hag Zech Mal Matt Mark Luke John Acts Rom 1Cor 2Cor Gal Eph
    Phil Col 1Thess 2Thess 1Tim 2Tim Titus Phlm Heb Jas 1Pet 2Pet 1John 2John 3John Jude Rev`;
  expect(osis.split(/\s+/).map(findBook)).toEqual(Array.from({ length: 66 }, (_, index) => index + 1));
  const ces = "SON EZE JOE NAH MAR JOH PHI JAM 1JO".split(" ");
  expect(ces.map((name) => BOOKS[findBook(name) - 1]).join(" ")).toBe("SNG EZK JOL NAM MRK JHN PHP JAS 1JN");
});

test("verse numbers may be in any script's digits", () => {
  expect(parseNumbers("١٢\u200f-١٣")).toEqual({ first: 12, last: 13 });
  expect(parseNumbers("९")).toEqual({ first: 9, last: 9 });
});

test("every label reads back as its verses", () => {
  const number = fc.integer({ min: 1, max: 400 });
  const book = fc.integer({ min: 1, max: BOOKS.length });
  fc.assert(
    fc.property(book, number, number, fc.nat(2), fc.nat(5), (code, chapter, verse, chapters, verses) => {
      const range = { first: verseId(code, chapter, verse), last: verseId(code, chapter + chapters, verse + verses) };
      expect(parseReference(verseLabel(range.first, range.last))).toMatchObject(range);
    }),
    { numRuns: 1000 },
  );
});
