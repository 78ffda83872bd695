import { expect, test } from "vitest";
import { replaceInDraft } from "../../src/text/draft-edits.js";
import { learnQuoteStyle, withQuoteStyle } from "../../src/text/quotes.js";
import { linkedDraft, TOKENIZERS } from "./support.js";

const styleOf = (line) => learnQuoteStyle([line, line, line.replace(/:.*/, "")], TOKENIZERS.source);
const ENGLISH = styleOf("He said: “Say ‘yes.’ ” “Go.”");
const FRENCH = styleOf("Il dit: « Dis “oui”. » « Va. »");

function requoted(lines, target, translator = linkedDraft, source = ENGLISH) {
  const drafts = lines.map((line) => translator(line));
  return withQuoteStyle(lines, drafts, { source, target }, TOKENIZERS);
}
const texts = (...given) => requoted(...given).map(({ text }) => text);

test.each([
  ["Er sagte: „Sag ‚ja‘.“ „Geh.“", "„“", "‚‘"],
  ["Han sa: ”Säg ’ja.’ ” ”Gå.”", "””", "’’"],
  ["Er sagte: »Geh.«", "»«", "›‹"],
  ["A sema: <<Sema <ndiyo.>>> <<Nenda.>>", "<<>>", "<>"],
  ['He said: "Go."', '""', "''"],
  ["他說：「去『那裏』。」他們去了「家」。", "「」", "『』"],
  ["Il dit: « Dis “oui”. » « Va. »", "«  »", "“”"],
])("the marks of %s are learned", (line, outer, inner) => {
  const style = styleOf(line);
  expect([style.outer.join(""), style.inner.join("")]).toEqual([outer, inner]);
});

test("apostrophes are no quotation marks", () => {
  expect(styleOf("The disciples’ feet and ng’ombe’s horns")).toBeUndefined();
  expect(texts(["“Wash the disciples’ feet, and Peter’s.”"], FRENCH)).toEqual([
    "« WASH THE DISCIPLES’ FEET, AND PETER’S. »",
  ]);
});

test("each level gets the target's marks, also in a quotation that runs over several lines", () => {
  expect(texts(["He said, “Tell them ‘Go", "home’ today", "now.”"], FRENCH)).toEqual([
    "HE SAID, « TELL THEM “GO",
    "HOME” TODAY",
    "NOW. »",
  ]);
  expect(texts(["Il dit : « Va. » Puis"], ENGLISH, linkedDraft, FRENCH)).toEqual(["IL DIT : “VA.” PUIS"]);
});

test("marks that the translator lost are put back, and one that it made up is taken out", () => {
  const losing = (line) =>
    linkedDraft(
      line,
      (word) => `${word} `,
      (tokens) => tokens.filter(({ isWord }) => isWord),
    );
  expect(texts(["Say “go home” now"], styleOf("a: „b“"), losing)[0].replace(/ +/g, " ")).toBe("Say „go home“ now ");
  expect(texts(["Go home"], FRENCH, () => ({ text: "Nenda “nyumbani", phrases: [], doubts: [] }))).toEqual([
    "Nenda nyumbani",
  ]);
});

test("a language that marks no quotations gets no marks", () => {
  expect(texts(["He said, “Go.” They went."], undefined)).toEqual(["HE SAID, GO. THEY WENT."]);
});

test("links and doubts stay on their words when the wording changes", () => {
  const [draft] = requoted(["“Go home”"], FRENCH);
  const wordsOf = ({ text, phrases }) => phrases.map(({ target }) => text.slice(target.start, target.end));
  expect(wordsOf(draft)).toEqual(["« ", "GO", "HOME", " »"]);
  const doubted = { ...draft, doubts: [{ kind: "guessed", word: "home", target: draft.phrases[2].target }] };
  const changed = replaceInDraft(doubted, draft.phrases[1].target, "WALK ON");
  expect(wordsOf(changed)).toEqual(["« ", "WALK ON", "HOME", " »"]);
  expect(changed.doubts[0].target).toEqual(changed.phrases[2].target);
});
