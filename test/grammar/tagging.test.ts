import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { pack, unpack } from "../../src/core/packing.js";
import { Random } from "../../src/core/random.js";
import { counterpartsIn, projectTags } from "../../src/grammar/projection.js";
import { annotate } from "../../src/grammar/reference/annotation.js";
import { learnClasses, voteClasses } from "../../src/grammar/tagging/classes.js";
import { taggingEvidence } from "../../src/grammar/tagging/evidence.js";
import { learnFeatures } from "../../src/grammar/tagging/features.js";
import { guessClass, guessFeatures } from "../../src/grammar/tagging/guess.js";
import { affixOrder, wordOrders } from "../../src/grammar/word-order.js";
import { CATEGORIES, CLASS, valueId, WORD_CLASSES } from "../../src/lexicon/categories.js";
import { indexLines } from "../../src/text/indexed.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";

/** Lines of a text, each with its reference's words as `[tag, features, head, relation]` and links as `[from, to, posterior]`. */
function parallel(passages) {
  const lines = passages.map(({ tree }) => tree.map(() => "w").join(" "));
  const tokenizer = createTokenizer(learnRules(lines));
  const annotation = annotate(lines, tokenizer, (line) =>
    passages[line].tree.map(([tag, features, head, relation], at) => ({
      start: 2 * at,
      end: 2 * at + 1,
      lemma: "",
      tag,
      features,
      head,
      relation,
    })),
  );
  const starts = [0];
  for (const { links } of passages) starts.push(starts.at(-1) + links.length);
  const links = passages.flatMap((passage) => passage.links.toSorted((a, b) => a[0] - b[0]));
  const alignment = {
    starts: Int32Array.from(starts),
    source: Uint16Array.from(links, (link) => link[0]),
    target: Uint16Array.from(links, (link) => link[1]),
    posterior: Float32Array.from(links, (link) => link[2] ?? 1),
  };
  const reference = { text: indexLines(lines.map(tokenizer.words)), alignment, annotation, weight: 1 };
  return { text: indexLines(passages.map(({ words }) => words)), reference };
}

test("a word that is linked to a pronoun, a negator and a verb is a verb with the features of all three", () => {
  const tree = [
    ["PRON", { Person: "1" }, 2, "nsubj"],
    ["PART", { Polarity: "Neg" }, 2, "advmod"],
    ["VERB", { VerbForm: "Fin" }, -1, "root"],
  ];
  const { text, reference } = parallel([
    {
      words: ["sijui", "ee"],
      tree,
      links: [
        [0, 0],
        [0, 1],
        [0, 2, 0.8],
      ],
    },
  ]);
  const { classes, sums, totals } = projectTags(text, [reference]);
  // The claims are 0.1, 0.1 and 0.8. The pronoun has a person and no polarity.
  expect(classes[CLASS.VERB]).toBeCloseTo(0.8);
  expect(sums[valueId("Polarity", "Neg")]).toBeCloseTo(0.9);
  expect(sums[valueId("Person", "1")]).toBeCloseTo(1);
  expect(totals[CATEGORIES.indexOf("Polarity")]).toBeCloseTo(0.9);
  expect([...counterpartsIn(text, reference).tokens]).toEqual([2, -1]);
});

/**
 * A made-up language with its object before its verb. Nouns end in -um or, in the plural, -uz. Verbs end in -ap or, in
 * the past, -ik, and show no person. Negation is the prefix `ha-`, or else the word `nix`. A fifth of the links are wrong.
 */
function learn(negation: "prefix" | "word", lineCount = 2500) {
  const random = new Random(3);
  const pick = (items) => items[random.below(items.length)];
  const stems = [
    ...new Set(Array.from({ length: 530 }, () => [1, 2, 3].map(() => pick("bdglrstv") + pick("eo")).join(""))),
  ];
  const passages = Array.from({ length: lineCount }, () => {
    const [person, isNegative, isPast, isPlural] = [
      pick("123"),
      random.below(5) === 0,
      random.below(2),
      random.below(2),
    ];
    const verb = (isNegative && negation === "prefix" ? "ha" : "") + pick(stems.slice(0, 250)) + (isPast ? "ik" : "ap");
    const words = [{ 1: "mi", 2: "tu", 3: "ja" }[person], pick(stems.slice(250)) + (isPlural ? "uz" : "um"), verb];
    const tree = [
      ["PRON", { Person: person }, 1, "nsubj"],
      ["VERB", { VerbForm: "Fin", Tense: isPast ? "Past" : "Pres" }, -1, "root"],
      ["NOUN", { Number: isPlural ? "Plur" : "Sing" }, 1, "obj"],
    ];
    const links = [
      [0, 0],
      [1, random.below(5) ? 2 : 1],
      [2, random.below(5) ? 1 : 2],
    ];
    if (isNegative) tree.push(["PART", { Polarity: "Neg" }, 1, "advmod"]);
    if (isNegative) links.push([negation === "word" ? words.push("nix") - 1 : 2, 3]);
    return { words, tree, links };
  });
  const { text, reference } = parallel(passages);
  const evidence = taggingEvidence({
    words: text.words,
    text,
    punctuated: text,
    projected: projectTags(text, [reference]),
  });
  const classes = learnClasses(evidence);
  const lexemes = text.words.map((word) => word.replace(/^ha|(?<=...)..$/g, ""));
  const lexemeOf = Int32Array.from(lexemes, (lexeme) => lexemes.indexOf(lexeme));
  const lexemeClasses = voteClasses(classes, lexemeOf);
  const { features, marked } = learnFeatures(evidence, lexemeOf, lexemeClasses);
  const tags = text.words.map((word, id) => ({
    word,
    wordClass: WORD_CLASSES[lexemeClasses[lexemeOf[id]]],
    features: features[id],
  }));
  return {
    tags,
    model: unpack(pack({ classes: classes.model, marked })),
    text,
    orders: wordOrders(text, [reference], classes.shares),
  };
}

describe("a language with a negative prefix", () => {
  const { tags, model, orders, text } = learn("prefix");

  test("affixes outvote wrong links, and verbs get no person", () => {
    const expected = ({ word }) =>
      /u[mz]$/.test(word)
        ? { word, wordClass: "NOUN", features: { Number: word.endsWith("z") ? "Plur" : "Sing" } }
        : {
            word,
            wordClass: "VERB",
            features: { Polarity: word.startsWith("ha") ? "Neg" : "Pos", Tense: word.endsWith("ik") ? "Past" : "Pres" },
          };
    const content = tags.filter(({ word }) => word.length > 3);
    const wrong = content.filter((tagged) => !isDeepStrictEqual(tagged, expected(tagged)));
    expect(content.length).toBeGreaterThan(1000);
    expect(wrong.length).toBeLessThan(5);
  });

  test("a pronoun has its person", () => {
    expect(tags.find(({ word }) => word === "tu")).toEqual({
      word: "tu",
      wordClass: "PRON",
      features: { Person: "2" },
    });
  });

  test("the stored model tags words with stems that the text lacks", () => {
    expect(["hanoneik", "noneuz"].map((word) => guessClass(model, word))).toEqual(["VERB", "NOUN"]);
    expect(guessFeatures(model, "hanoneik", "VERB")).toEqual({ Polarity: "Neg", Tense: "Past" });
    expect(guessFeatures(model, "noneuz", "NOUN")).toEqual({ Number: "Plur" });
  });

  test("the one order that the text shows is found, with examples that point at an object and a verb", () => {
    expect(orders).toMatchObject([{ order: "object-verb" }]);
    expect(orders[0].share).toBeGreaterThan(0.98);
    const shown = orders[0].examples.map(({ line, positions }) =>
      positions.map((at) => text.words[text.tokens[text.starts[line] + at]]).join(" "),
    );
    expect(shown).toEqual(Array(3).fill(expect.stringMatching(/u[mz] \w+(?:ik|ap)$/)));
  });
});

test("where negation is a word of its own, that word has it and no verb does", () => {
  const { tags } = learn("word");
  expect(tags.filter(({ features }) => features.Polarity).map(({ word }) => word)).toEqual(["nix"]);
});

test("a text of three lines claims no inflection and no order", () => {
  const { model, orders } = learn("prefix", 3);
  expect([model.marked, orders]).toEqual([[], []]);
});

test("the order of affixes is that of the commoner kind", () => {
  expect(affixOrder(30, 10)).toEqual([{ order: "affix-stem", share: 0.75, count: 40, examples: [] }]);
  expect(affixOrder(10, 40)).toMatchObject([{ order: "stem-affix", share: 0.8 }]);
  expect(affixOrder(0, 0)).toEqual([]);
});
