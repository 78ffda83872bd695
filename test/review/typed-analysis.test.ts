import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bySentence, TokenPlaces } from "../../src/review/token-places.js";
import {
  analysisOfLines,
  formsOf,
  meaningOf,
  recut,
  typedLines,
  typedMorphs,
} from "../../src/review/typed-analysis.js";

describe("a typed analysis", () => {
  test("has its joints and brackets on both lines, and stops for the spaces and hyphens of a gloss", () => {
    expect(typedLines({ cut: "r-eti=näy", glosses: ["IV", "want to", ""] }).glosses).toBe("IV-want.to=?");
    expect(typedLines({ cut: "s<um>ulat-an", glosses: ["re-write", "PST", "LOC"] }).glosses).toBe("<PST>re.write-LOC");
    expect(typedLines({ cut: "roho mtakatifu", glosses: [""] })).toEqual({ morphs: "roho_mtakatifu", glosses: "???" });
  });

  test("has as its stem the morph that is glossed with a word, however short", () => {
    const analysis = { cut: "hawa-ku-l=eni", glosses: ["NEG", "PST", "eat.IMP.2PL", ""] };
    expect(typedMorphs(analysis).map(({ type, joint }) => type + joint)).toEqual([
      "prefix-",
      "prefix-",
      "stem",
      "suffix=",
    ]);
    expect([meaningOf(analysis), meaningOf({ cut: "yeye", glosses: ["3SG.POSS"] })]).toEqual(["eat", "3SG.POSS"]);
  });

  test("keeps the glosses of the morphs that a new cut leaves, and the stem's", () => {
    const analysis = { cut: "ha-i-kuw-a", glosses: ["NEG", "9", "be", "FV"] };
    expect(recut(analysis, "ha-i-kuwa").glosses).toEqual(["NEG", "9", "be"]);
    expect(recut(analysis, "haikuwa").glosses).toEqual(["be"]);
  });

  test("gives two lines that pair off and have no space, whatever is typed", () => {
    const typed = fc.stringMatching(/^[aB1 ?.<>=~-]{1,12}$/);
    fc.assert(
      fc.property(
        typed.filter((cut) => !!cut.trim()),
        fc.array(typed),
        (cut, given) => {
          const analysis = { cut: cut.trim(), glosses: formsOf(cut.trim()).map((_, place) => given[place] ?? "") };
          const lines = typedLines(analysis);
          expect(`${lines.morphs} ${lines.glosses}`).toMatch(/^\S+ \S+$/);
          expect(formsOf(lines.glosses)).toHaveLength(formsOf(lines.morphs).length);
          expect(analysisOfLines(lines).glosses).toHaveLength(analysis.glosses.length);
          expect(recut(analysis, analysis.cut).glosses).toEqual(analysis.glosses.map((gloss) => gloss.trim()));
        },
      ),
      { numRuns: 500 },
    );
  });
});

describe("a decision on a token", () => {
  const passage = "mtu na mtu wa leo";
  const decision = { kind: "token", word: "mtu", start: 7, label: "2", passage };
  const placed = (texts: string[], text?: string) => {
    const places = new TokenPlaces(
      texts.map((line, index) => ({ label: `${index + 1}`, text: line })),
      text,
    );
    return [...places.place([{ ...decision, text }])].flatMap(([line, own]) => own.map(({ start }) => [line, start]));
  };

  test("is on one passage, although another has the same words", () => {
    expect(placed([passage, passage, passage])).toEqual([[1, 7]]);
  });

  test("follows its passage to another label, and not to the like one that took its place", () => {
    expect(placed(["x", "mtu na mtu wa jana", passage])).toEqual([[2, 7]]);
  });

  test("follows its word through a revision, unless nothing shows which word it was", () => {
    expect(placed(["x", "Basi mtu na mtu wa leo"])).toEqual([[1, 12]]);
    expect(placed(["x", "mtu na mtu wa leo mtu"])).toEqual([[1, 7]]);
    expect(placed(["x", "na wa leo mtu"])).toEqual([]);
    expect(placed(["x", "mtu mmoja akaja kwa mtu"])).toEqual([]);
  });

  test("follows a line of a pasted text that was both moved and revised", () => {
    expect(placed(["mtu na mtu wa jana"], "id")).toEqual([[0, 7]]);
  });

  test("is found for a new sentence with the same words, however they are spaced", () => {
    expect(bySentence([decision])(" mtu  na mtu wa leo").map(({ start }) => start)).toEqual([9]);
  });
});
