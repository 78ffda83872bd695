import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { streamPairs } from "../../../src/corpus/parallel.js";
import { Network } from "../../../src/neural/network.js";
import { compile } from "../../../src/neural/runtime.js";
import { Coverage } from "../../../src/neural/translator/coverage.js";
import { Decoder } from "../../../src/neural/translator/decoder.js";
import { trainingFeed } from "../../../src/neural/translator/feeds.js";
import { byLength } from "../../../src/neural/translator/objective.js";
import { bounded, matchesOf, sourceToken } from "../../../src/neural/translator/sentence.js";
import { inPieces } from "../../../src/neural/translator/source-lines.js";
import { describeWords } from "../../../src/neural/translator/source-words.js";
import { Spool } from "../../../src/neural/translator/spool.js";
import { predict } from "../../../src/neural/translator/transformer.js";
import { conditionedOn, createTranslator } from "../../../src/neural/translator/translator.js";
import {
  BOUNDARY,
  createVocabulary,
  RESERVED_WORDS,
  standInVector,
} from "../../../src/neural/translator/vocabulary.js";
import { WritingHabits, writeLine } from "../../../src/neural/translator/writing.js";
import { readSourceVectors } from "../../../src/tasks/neural/source-vectors.js";
import { createTokenizer, learnRules } from "../../../src/text/tokenizer.js";
import { fileWith } from "../../support/scratch.js";
import { expectRightGradients } from "../finite-differences.js";

const rules = learnRules([]);
const tokenizer = createTokenizer(rules);

/** An untrained translator of six words, and two examples of unequal length. */
function tiny(dropout) {
  const words = [..."abcdef"];
  const lookup = (word) => ({ vector: standInVector(word, 6), guessed: word === "c" });
  const vocabulary = createVocabulary(
    words.map((word) => ({ word, written: word, count: 1 })),
    lookup,
    6,
  );
  const settings = { width: 8, heads: 2, common: 6, dropout, spelling: true };
  const languages = { words: ["x", "y"], matrix: { rows: 2, columns: 2, data: Float32Array.of(1, 0, 0.6, 0.8) } };
  const translator = conditionedOn(createTranslator(vocabulary, { rules, capitals: false }, settings), languages);
  const source = describeWords([...RESERVED_WORDS, ...words], lookup, vocabulary, { threads: 1 });
  const sentenceOf = (...ids) =>
    bounded(
      source,
      ids.map((id) => sourceToken(source, id)),
    );
  const examples = [
    { sentence: sentenceOf(2, 4, 7), language: 2, translation: [4, 2, 5] },
    { sentence: sentenceOf(7), language: 1, translation: [7] },
  ];
  return { translator, examples, feed: trainingFeed(translator, examples, new Random(1)) };
}

test("every gradient of the whole Transformer equals its finite difference", async () => {
  const { translator, feed } = tiny(0.2);
  const varies = (name) => !name.startsWith("frozen.");
  await expectRightGradients((network) => predict(network, translator.settings).logProbabilities, {
    weights: translator.weights,
    feed,
    varies,
    elements: 2,
  });
});

test("decoding with the cache gives the probabilities of the whole-sentence pass, whichever hypothesis carries the words and whenever other sentences end", async () => {
  const { translator, examples, feed } = tiny(0);
  const { logProbabilities } = predict(new Network(translator.weights, { random: new Random(1) }), translator.settings);
  const whole = await (await compile({ logProbabilities }, { threads: 1 })).run(feed);
  const { sentence, language, translation } = examples[0];
  const other = examples[1].sentence;
  const decoder = await Decoder.open(translator, { threads: 1 });
  const beside = [{ previous: BOUNDARY, coverage: Coverage.start(other), ancestors: [] }];
  await (await decoder.start([other], language, 1))([beside]);
  const step = await decoder.start([other, sentence, other], language, 2);
  let path = { previous: BOUNDARY, coverage: Coverage.start(sentence), ancestors: [] };
  for (const [place, word] of [...translation, BOUNDARY].entries()) {
    const column = place % 2;
    const paths = [
      { ...path, previous: 3 },
      { ...path, previous: 6 },
    ].with(column, path);
    const { generated, copied } = (await step([place < 1 ? beside : [], paths, place < 2 ? beside : []]))[1][column];
    const matches = matchesOf(sentence, word);
    const probability = matches.reduce((sum, match, at) => sum + match * copied[at], generated[word]);
    expect(Math.log(probability)).toBeCloseTo(whole.logProbabilities[place], 4);
    path = { previous: word, coverage: path.coverage.after(matches, 1), ancestors: [...path.ancestors, column] };
  }
});

test("vectors that a map has centred are taken for a target whose own all lean one way", async () => {
  const words = Array.from({ length: 300 }, (_, index) => `w${index}`);
  const lookup = (word) => ({ vector: standInVector(word, 40).map((value) => value + 3), guessed: false });
  const target = createVocabulary(
    words.map((word) => ({ word, written: word, count: 1 })),
    lookup,
    40,
  );
  const centred = fileWith(
    "centred.txt",
    words.map((word) => `${word} ${standInVector(word, 40).join(" ")}\n`).join(""),
  );
  expect((await readSourceVectors(centred, target, { threads: 1 })).words).toEqual(words);
});

test("a word that fits two places is credited to the next one, and then to the other", () => {
  const matches = [0, 1, 0, 0, 0, 1, 0];
  const once = Coverage.start(matches.map(() => ({ letters: 4 }))).after(matches, 1);
  expect(once.rendered[1]).toBeGreaterThan(0.8);
  expect(once.rendered[5]).toBeLessThan(0.2);
  expect(once.after([0, 0, 0, 0, 1, 0, 0], 1).after(matches, 1).rendered[5]).toBeGreaterThan(0.9);
});

test.each([
  ["English", "Then Peter said, “Go to Rome (if you can).” And he went."],
  ["French", "Alors Pierre dit : « Va à Rome ! » Et il partit."],
  ["Chinese", "彼得说，我们到罗马去。"],
])("capitals and spaces are put back as a text in %s has them", (_, line) => {
  const habits = new WritingHabits();
  for (const sample of [line, "so then and et alors go va"].slice(0, line.includes(" ") ? 2 : 1))
    habits.observe(sample, tokenizer.tokens(sample));
  const forms = new Map(habits.forms().map((form) => [form.word, form]));
  const written = writeLine(
    tokenizer.tokens(line).map(({ word }) => forms.get(word)),
    { capitals: true, opens: true },
  );
  expect(written.text).toBe(line);
});

test("a name keeps its usual spelling although an inscription has it in capitals", () => {
  const habits = new WritingHabits();
  for (const line of ["to Nazareth", "in Nazareth", "JESUS OF NAZARETH"]) habits.observe(line, tokenizer.tokens(line));
  expect(habits.forms()[0].written).toBe("Nazareth");
});

test("a line of any length is cut into short pieces that lose nothing", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom("word", "word", "word", ",", "."), { maxLength: 400, size: "max" }),
      (words) => {
        const tokens = tokenizer.tokens(words.join(" "));
        const pieces = inPieces(tokens);
        expect(pieces.flat()).toEqual(tokens);
        expect(pieces.every(({ length }) => length > 0 && length <= 50)).toBe(true);
      },
    ),
  );
});

test("every pair comes back from the spool, and lands in one batch within the budget", () => {
  const random = new Random(1);
  const side = () => Int32Array.from({ length: 1 + random.below(60) }, () => random.below(1e6));
  const pairs = Array.from({ length: 500 }, () => ({ language: random.below(3), source: side(), target: side() }));
  const spool = new Spool();
  for (const pair of pairs) spool.add(pair);
  expect(Array.from({ length: spool.flush() }, (_, block) => spool.read(block)).flat()).toEqual(pairs);
  spool.close();
  const batches = byLength(pairs, 300);
  expect(new Set(batches.flat()).size).toBe(500);
  for (const batch of batches)
    for (const { target } of batch) expect(batch.length * (target.length + 1)).toBeLessThanOrEqual(300);
});

test("streamed texts stay in step across their pieces, and unequal ones are refused with both counts", async () => {
  const numbered = (count, width) =>
    fileWith("lines.txt", Array.from({ length: count }, (_, line) => `${line} ${"x".repeat(width)}\n`).join(""));
  const strays = async (count) => {
    let [seen, wrong] = [0, 0];
    for await (const pairs of streamPairs([numbered(5000, 700), numbered(count, 300)], {})) {
      for (const pair of pairs) wrong += Number(pair.some((line) => Number.parseInt(line, 10) !== seen) || !++seen);
    }
    return [seen, wrong];
  };
  expect(await strays(5000)).toEqual([5000, 0]);
  await expect(strays(9000)).rejects.toThrow(/has 5000 lines and .* has 9000/);
});
