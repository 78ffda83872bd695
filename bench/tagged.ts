/** A New Testament as the learners get it, for the suites that fit their weights. */
import { pairTexts } from "../src/corpus/pairing.js";
import { readText } from "../src/corpus/read-text.js";
import { annotateEnglish } from "../src/grammar/reference/english/english.js";
import { UNTAUGHT } from "../src/grammar/teaching.js";
import { alignSides } from "../src/tasks/dictionary/stages/align-sides.js";
import { type Tagged, withAnnotations } from "../src/tasks/dictionary/stages/tag.js";
import { sideOf } from "../src/text/side.js";
import { learnRules } from "../src/text/tokenizer.js";
import { testamentPath } from "./bibles.js";
import type { Bench } from "./measure.js";

export const NO_KNOWLEDGE = { hints: [[]], teaching: UNTAUGHT };

/** Aligned with the English of `eng-bsb`. */
export async function taggedTestament(bench: Bench, name: string): Promise<Tagged> {
  const [text, english] = await Promise.all([name, "eng-bsb"].map((one) => readText(testamentPath(bench, one))));
  const { rows } = pairTexts(text, [english]);
  const [own, other] = [rows.map((row) => row.text), rows.map((row) => row.others[0])].map((lines) =>
    sideOf(lines, learnRules(lines)),
  );
  const references = [{ ...other, alignment: alignSides(own, other, {}, {}), weight: 1, language: "en" }];
  const annotation = annotateEnglish(other.lines, other.tokenizer.rules);
  return withAnnotations({ own, references, languages: ["en"] }, [annotation]);
}
