import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readConllu } from "../../src/corpus/formats/conllu.js";
import { annotateTexts, isEnglish } from "../../src/grammar/reference/annotate-texts.js";
import { annotateEnglish } from "../../src/grammar/reference/english/english.js";
import { annotateFromTrees } from "../../src/grammar/reference/trees.js";
import { leipzigLabels, WORD_CLASSES } from "../../src/lexicon/categories.js";
import { indexLines } from "../../src/text/indexed.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";
import { conllu, FRENCH } from "../support/conllu.js";

const tokenizerFor = (lines) => createTokenizer(learnRules(lines));

/** Each word's last token as `lemma CLASS LABELS`, and as `relation head`. */
function described(lines, annotation) {
  const words = lines.flatMap(tokenizerFor(lines).words);
  const { lemmas, lemmaOf, classOf, bundles, phraseOf, headOf, relations, relationOf } = annotation;
  expect(lemmaOf.length).toBe(words.length);
  const byWord = (show) => Object.fromEntries(words.map((word, token) => [word, show(token).join(" ").trim()]));
  return {
    tags: byWord((at) => [
      lemmas[lemmaOf[at]],
      WORD_CLASSES[classOf[at]],
      leipzigLabels(bundles[phraseOf[at]]).join("."),
    ]),
    heads: byWord((at) => [relations[relationOf[at]], words[headOf[at]]]),
  };
}

describe("English", () => {
  const CASES: [string, Record<string, string>][] = [
    ["He did not want it.", { want: "want VERB NEG.3SG.PST.3SG.OBJ" }],
    ["We will never forget them.", { forget: "forget VERB NEG.1PL.FUT.3PL.OBJ" }],
    ["No one knows the road.", { knows: "know VERB NEG.3SG.PRS", road: "road NOUN SG.DEF.ACC" }],
    ["I don’t know, and they cannot swim.", { know: "know VERB NEG.1SG.PRS", swim: "swim VERB NEG.3PL.PRS.POT.SEQ" }],
    ["They were not afraid.", { afraid: "afraid ADJ NEG.3PL.PST" }],
    ["She said to them, “Do not steal or lie.”", { steal: "steal VERB NEG.2PL.IMP", lie: "lie VERB NEG.2PL.IMP" }],
    ["They said to her, “You have opened the gate.”", { opened: "open VERB 2SG.PRS.PRF" }],
    ["I asked them not to shout.", { asked: "ask VERB 1SG.PST.3PL.OBJ", shout: "shout VERB NEG.INF" }],
    ["The farmers took the bread and ate it.", { ate: "eat VERB 3PL.PST.SEQ.3SG.OBJ" }],
    ["The women who came will be praised.", { came: "come VERB 3PL.PST.REL", praised: "praise VERB 3PL.FUT.PASS" }],
    ["The owner of the boats has arrived.", { arrived: "arrive VERB 3SG.PRS.PRF", boats: "boat NOUN PL.DEF.GEN" }],
    ["If we sing, let us sing in our houses.", { sing: "sing VERB 1PL.SBJV", houses: "house NOUN PL.1PL.POSS.LOC" }],
    [
      "When Ruth and Boaz arrived, he washed himself.",
      { arrived: "arrive VERB 3PL.PST.TEMP", washed: "wash VERB 3SG.PST.REFL" },
    ],
    ["Thou hast not eaten.", { eaten: "eat VERB NEG.2SG.PRS.PRF", thou: "thou PRON 2SG" }],
    [
      "He cometh and saith unto me, Ye shall rest.",
      { cometh: "come VERB 3SG.PRS", saith: "say VERB 3SG.PRS.SEQ.1SG.OBJ", rest: "rest VERB 2PL.FUT" },
    ],
    ["Thou knowest thy brethren.", { knowest: "know VERB 2SG.PRS", brethren: "brother NOUN PL.2SG.POSS.ACC" }],
    ["They knelt and drank, and she forgave them.", { knelt: "kneel VERB 3PL.PST", drank: "drink VERB 3PL.PST.SEQ" }],
    ["We walked through the harbour.", { through: "through ADP", harbour: "harbour NOUN SG.DEF" }],
    ["Then Judas met the Sadducees.", { judas: "judas PROPN SG", sadducees: "sadducee PROPN PL.ACC" }],
  ];
  const lines = CASES.map(([line]) => line);
  const rules = learnRules(lines);
  const annotation = annotateEnglish(lines, rules);

  test.each(CASES)("%s", (line, expected) => {
    expect(described([line], annotateEnglish([line], learnRules([line]))).tags).toMatchObject(expected);
  });

  test("words depend on their heads", () => {
    const line = ["Peter’s two small goats ate the leaves of a tree in our garden."];
    expect(described(line, annotateEnglish(line, learnRules(line))).heads).toMatchObject({
      ...{ two: "nummod goats", small: "amod goats", goats: "nsubj ate", leaves: "obj ate", tree: "nmod leaves" },
      ...{ in: "case garden", our: "nmod:poss garden", garden: "obl ate" },
    });
  });

  test("a thread gives the same annotation, and can be cancelled", async () => {
    const tokenizer = createTokenizer(rules);
    const texts = [["Ol i lukim bot"], lines].map((own) => ({
      lines: own,
      tokenizer,
      text: indexLines(own.map(tokenizer.words)),
    }));
    for (const threads of [1, 2])
      expect(await annotateTexts(texts, { threads }, () => "aligned")).toEqual([[undefined, annotation], "aligned"]);
    await expect(annotateTexts(texts, { threads: 2, signal: AbortSignal.abort() }, () => {})).rejects.toThrow(/abort/i);
  });

  test("any lines get one annotation for each token, with heads in the same line", () => {
    const word = fc.oneof(
      fc.constantFrom(...lines.join(" ").split(/ |(?=[,.])/)),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    );
    const odd = fc
      .sample(fc.array(word, { maxLength: 14 }), { seed: 1, numRuns: 3000 })
      .map((words) => words.join(" ").normalize());
    const { tokens, starts } = indexLines(odd.map(createTokenizer(rules).words));
    const { headOf } = annotateEnglish(odd, rules);
    expect(headOf.length).toBe(tokens.length);
    const strays = odd.filter((_, line) =>
      headOf
        .subarray(starts[line], starts[line + 1])
        .some((head) => head !== -1 && (head < starts[line] || head >= starts[line + 1])),
    );
    expect(strays).toEqual([]);
  });

  test("English is told from Dutch and from Tok Pisin", () => {
    const verdicts = [
      "They saw the boat and went",
      "Zij zagen de boot of was het een vlot in de verte van het meer bij het dorp aan de kust",
      "Ol i lukim bot na go",
    ];
    expect(verdicts.map((line) => isEnglish(indexLines([line.toLowerCase().split(" ")])))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("trees from CoNLL-U", () => {
  const fromConllu = (content, lines, english) => {
    const { sentences } = readConllu(content.split("\n"), { file: "reference.conllu" });
    return described(lines, annotateFromTrees(lines, tokenizerFor(lines), sentences, english));
  };

  test("French verses that pairing has joined get the features of their phrases", () => {
    const { tags, heads } = fromConllu(
      FRENCH,
      ["", "Il n'ira pas au marché. Mes enfants ont mangé. Oh Viens !"],
      false,
    );
    expect(Object.values(tags)).toContain("aller VERB NEG.3SG.FUT");
    expect(tags).toMatchObject({
      ...{ enfants: "enfant NOUN PL.1SG.POSS", mangé: "manger VERB 3PL.PRS.PRF", au: "à ADP" },
      ...{ oh: "oh X", viens: "venir VERB 2SG.IMP" },
    });
    expect(heads).toMatchObject({ enfants: "nsubj mangé", au: "case marché" });
  });

  test("an English treebank's auxiliaries and prepositions get a tense and a case", () => {
    const content = conllu(`
      1 We we PRON _ Number=Plur|Person=1 3 nsubj _ _
      2 will will AUX _ VerbForm=Fin 3 aux _ _
      3 sleep sleep VERB _ VerbForm=Inf 0 root _ _
      4 in in ADP _ _ 5 case _ _
      5 tents tent NOUN _ Number=Plur 3 obl _ _`);
    const { tags } = fromConllu(content, ["We will sleep in tents"], true);
    expect(tags).toMatchObject({ sleep: "sleep VERB 1PL.FUT", tents: "tent NOUN PL.LOC" });
  });
});
