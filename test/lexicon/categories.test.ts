import { expect, test } from "vitest";
import { featuresOfGloss, leipzigLabels } from "../../src/lexicon/categories.js";

test.each([
  ["NEG.1SG.PST", { Polarity: "Neg", Person: "1", Number: "Sing", Tense: "Past" }],
  ["2.FUT.3PL.OBJ", { Person: "2", Tense: "Fut", "Person[obj]": "3", "Number[obj]": "Plur" }],
  ["PL.1SG.POSS.LOC", { Number: "Plur", "Person[psor]": "1", "Number[psor]": "Sing", Case: "Loc" }],
])("%s names its features, and they name it", (gloss, features) => {
  expect(featuresOfGloss(gloss)).toEqual(features);
  expect(leipzigLabels(features).join(".")).toBe(gloss);
});

test("unmarked values have no label, and words in a gloss are no features", () => {
  expect(leipzigLabels({ Polarity: "Pos", Voice: "Act", Case: "Nom", "Person[obj]": "None" })).toEqual([]);
  expect(featuresOfGloss("go.CL7-1.PL.POSS")).toEqual({ "Person[psor]": "1", "Number[psor]": "Plur" });
});
