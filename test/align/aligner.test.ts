import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { Aligner, alignSentences } from "../../src/tasks/alignment/aligner.js";
import { folderWith } from "../support/scratch.js";
import { agreement, madeUpWords, sentencesOf, toyCorpus } from "./toy.js";

const scrambled = toyCorpus({ scrambled: true });

/** The toy corpus with more lines after it, and those lines' alignment. */
function withLines(corpus, pairs, options = {}) {
  const [source, target] = [0, 1].map((side) => [
    ...[corpus.source, corpus.target][side],
    ...pairs.map((pair) => pair[side]),
  ]);
  return alignSentences(source, target, options);
}

test.each([1, 2, 3])("model %i finds the words of a language with free word order", (model) => {
  expect(agreement(alignSentences(scrambled.source, scrambled.target, { model }), scrambled.gold)).toBeGreaterThan(
    0.99,
  );
});

test("one seed gives the same links, posteriors and scores on any number of threads", () => {
  const { source, target } = toyCorpus({ lines: 1000, meanings: 3000, scrambled: true });
  const run = (threads, seed) => [...alignSentences(source, target, { threads, seed })];
  const alone = run(1, 7);
  expect(run(2, 7)).toEqual(alone);
  expect(run(5, 7)).toEqual(alone);
  expect(run(1, 8)).not.toEqual(alone);
});

test("a repeated word is linked along the diagonal", () => {
  const pairs = [
    ["a and b", "x na y"],
    ["b and c", "y na z"],
    ["c and a", "z na x"],
    ["a", "x"],
    ["b", "y"],
    ["c", "z"],
    ["a and b and c", "x na y na z"],
  ];
  expect(withLines({ source: [], target: [] }, pairs).links(6).join(" ")).toBe("0,0 1,1 2,2 3,3 4,4");
});

test("a clause with no translation is left unlinked, and its verse scores worst", () => {
  const corpus = toyCorpus();
  const { sourceWords, targetWords } = corpus;
  const aligned = withLines(corpus, [
    [
      sourceWords.slice(0, 4).join(" "),
      `${targetWords.slice(0, 4).join(" ")} , ${targetWords.slice(20, 26).join(" ")}`,
    ],
  ]);
  const scores = [...aligned].map((pair) => pair.forwardScore);
  expect(aligned.links(300).join(" ")).toBe("0,0 1,1 2,2 3,3");
  expect(scores[300]).toBe(Math.max(...scores));
});

test("a pair with an empty side has no links and finite scores", () => {
  const aligned = withLines(scrambled, [
    ["", "a b"],
    ["a", ""],
    ["", ""],
  ]);
  for (const line of [300, 301, 302])
    expect(aligned.pair(line)).toMatchObject({ links: [], forwardScore: 0, reverseScore: 0 });
  expect(agreement(aligned, scrambled.gold)).toBeGreaterThan(0.99);
});

test("a pair of 1,100 tokens is aligned, and one past the limit is named", () => {
  const corpus = toyCorpus();
  const long = (length) =>
    [corpus.sourceWords, corpus.targetWords].map((words) =>
      Array.from({ length }, (_, at) => words[(at * at) % 59]).join(" "),
    );
  const notices = [];
  const aligned = withLines(corpus, [long(1100), long(1501)], { onNotice: (notice) => notices.push(notice) });
  expect(agreement(aligned, [Array.from({ length: 1100 }, (_, at) => [at, at])], 300)).toBeGreaterThan(0.99);
  expect(notices).toEqual([expect.stringMatching(/line 302: .*more than 1500 tokens/)]);
});

test("2,000 lines of one word 200 times over are aligned, with finite scores", () => {
  const [source, target] = ["a ", "x "].map((word) => Array(2000).fill(word.repeat(200)));
  const { links, forwardScore } = alignSentences(source, target).pair(1999);
  expect(forwardScore).toBeLessThan(10);
  expect(links.length).toBeLessThanOrEqual(400);
});

test.each([
  ["prefixes", (stem, affix) => affix + stem],
  ["suffixes", (stem, affix) => stem + affix],
])("forms that occur once are linked through their stems in a language with %s", (_, inflect) => {
  const random = new Random(2);
  const [stems, glosses, affixes] = [madeUpWords(random, 100), madeUpWords(random, 100), madeUpWords(random, 40, 5)];
  const sentences = sentencesOf(random, 200, 100);
  const orders = sentences.map((sentence) => random.shuffle([...sentence]));
  const source = sentences.map((sentence) =>
    sentence.map((stem) => inflect(stems[stem], affixes[random.below(40)])).join(" "),
  );
  const target = orders.map((order) => order.map((stem) => glosses[stem]).join(" "));
  const gold = sentences.map((sentence, line) => sentence.map((stem, i) => [i, orders[line].indexOf(stem)]));
  expect(agreement(alignSentences(source, target), gold)).toBeGreaterThan(0.95);
});

test.each([
  ["one script", "abcdefghijklmnoprstuvwyz"],
  ["two scripts", "фывапролджэячсмитьбюйцук"],
])("names that occur once are told apart by their spelling, in %s", (_, alphabet) => {
  const random = new Random(3);
  const names = madeUpWords(random, 900, 7);
  const respell = (name) => name.replace(/./g, (letter) => alphabet["abcdefghijklmnoprstuvwyz".indexOf(letter)]);
  const lines = (words) => words.map((line) => line.join(" "));
  const corpus = toyCorpus({ scrambled: true });
  const source = corpus.source.map((line, at) => [names[at % 100], line]);
  const target = corpus.target.map((line, at) => [names[at % 100], ...line.split(" ")].map(respell));
  const triples = Array.from({ length: 100 }, (_, at) => names.slice(100 + 3 * at, 103 + 3 * at));
  const orders = triples.map((triple) => random.shuffle([...triple]));
  const { aligned } = Aligner.train(
    lines([...source, ...triples]),
    lines([...target, ...orders.map((order) => order.map(respell))]),
  );
  const gold = triples.map((triple, line) => triple.map((name, i) => [i, orders[line].indexOf(name)]));
  expect(agreement(aligned, gold, 300)).toBeGreaterThan(0.9);
});

test("priors decide a pair that the text cannot", () => {
  const words = [
    { source: "A", target: "y", weight: 5 },
    { source: "b", target: "X", weight: 5 },
    { source: "absent", target: "x", weight: 9 },
  ];
  expect(alignSentences(["a b"], ["x y"]).links(0).join(" ")).toBe("0,0 1,1");
  expect(alignSentences(["a b"], ["x y"], { priors: { words } }).links(0).join(" ")).toBe("0,1 1,0");
});

test("a word with no counterpart is attached to the word that it precedes, unless that is turned off", () => {
  const random = new Random(4);
  const corpus = toyCorpus();
  const target = corpus.target.map((line) => line.replace(/\w+/g, (word) => (random.below(2) ? `the ${word}` : word)));
  const lineWithArticle = target.findIndex((line) => /^\w{6} the \w{6} \w{6}/.test(line));
  const links = (attach) =>
    Aligner.train(corpus.source, target, { attach })
      .aligned.links(lineWithArticle)
      .filter(([, j]) => j < 4)
      .join(" ");
  expect(links(true)).toBe("0,0 1,1 1,2 2,3");
  expect(links(false)).toBe("0,0 1,2 2,3");
});

test("bridges link words that the two sides alone leave in doubt", () => {
  const random = new Random(5);
  const [sourceWords, targetWords] = [madeUpWords(random, 3000), madeUpWords(random, 3000)];
  const sentences = sentencesOf(random, 200, 3000);
  const orders = sentences.map((sentence) => random.shuffle([...sentence]));
  const say = (lines, wordOf) => lines.map((line) => line.map(wordOf).join(" "));
  const [source, target] = [say(sentences, (at) => sourceWords[at]), say(orders, (at) => targetWords[at])];
  // This bridge is spelled like the source, and has the target's word order.
  const bridge = say(orders, (at) => sourceWords[at]);
  const gold = sentences.map((sentence, line) => sentence.map((meaning, i) => [i, orders[line].indexOf(meaning)]));
  const alone = agreement(alignSentences(source, target), gold);
  expect(agreement(alignSentences(source, target, { bridges: [bridge, bridge] }), gold)).toBeGreaterThan(alone + 0.2);
});

test("a loaded model aligns new lines exactly as the one in memory, alone or among others", () => {
  const { aligner } = Aligner.train(scrambled.source.slice(0, 250), scrambled.target.slice(0, 250));
  const path = join(folderWith(), "toy.model");
  aligner.save(path);
  const loaded = Aligner.load(path);
  const [source, target] = [scrambled.source.slice(250), scrambled.target.slice(250)];
  const together = loaded.alignLines(source, target);
  expect([...together]).toEqual([...aligner.alignLines(source, target)]);
  expect(loaded.align(source[9], target[9])).toEqual(together.pair(9));
  expect(agreement(together, scrambled.gold.slice(250))).toBeGreaterThan(0.99);
});

test("a model links a new word by its place", () => {
  const { source, target, sourceWords, targetWords } = toyCorpus();
  const pair = Aligner.train(source, target).aligner.align(
    `${sourceWords[0]} novel ${sourceWords[1]}`,
    `${targetWords[0]} mpya ${targetWords[1]}`,
  );
  expect(pair.links.map((link) => `${link.source}-${link.target}`)).toEqual(["0-0", "1-1", "2-2"]);
});

test("any lines give links inside their pairs, probabilities and finite scores", () => {
  const line = fc
    .array(fc.oneof(fc.constantFrom("a", "b", ".", "ká"), fc.string({ unit: "grapheme", maxLength: 9 })), {
      maxLength: 24,
    })
    .map((words) => words.join(" "));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(line, line), { maxLength: 6 }),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom(0, 0.2, 0.99),
      (pairs, model, nullPrior) => {
        for (const pair of withLines({ source: [], target: [] }, pairs, { model, nullPrior })) {
          expect(pair.forwardScore + pair.reverseScore).toBeLessThan(1000);
          for (const { source, target, posterior } of pair.links) {
            expect(source).toBeLessThan(pair.source.length);
            expect(target).toBeLessThan(pair.target.length);
            expect(posterior).toBeLessThanOrEqual(1);
          }
        }
      },
    ),
  );
});

test.each([
  [{ threads: 0 }, /threads cannot be 0/],
  [{ nSamplers: 0 }, /nSamplers cannot be 0. Give a whole number from 1/],
  [{ nullPrior: 1 }, /nullPrior cannot be 1/],
  [{ priors: { words: [{ source: "a", target: "x", weight: Number.NaN }] } }, /weight cannot be NaN/],
  [{ bridges: [["a", "b"]] }, /^bridge: this has 2 lines, but source has 1/],
])("the library refuses %j by name", (options, message) => {
  expect(() => alignSentences(["a"], ["x"], options)).toThrow(message);
});
