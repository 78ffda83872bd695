/** Scores a project's word classes, features and word orders against the data folder's treebank words and WALS. */
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import { parseFeatures } from "../src/corpus/sentence.js";
import type { Features } from "../src/lexicon/categories.js";
import { elaka } from "./measure.js";

const OPEN_CLASSES = ["NOUN", "PROPN", "VERB", "ADJ", "ADV"];
const SCORED_VALUES = ["Number=Plur", "Person=1", "Person=2", "Tense=Past", "Tense=Fut", "Polarity=Neg"];
/** A value that fewer of the test's words have is not scored. */
const FEWEST_WORDS = 20;

const rowsOf = (path: string): string[][] => readLines(path).map((line) => line.split("\t"));
const objectsIn = <Row>(output: string): Row[] =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** In per cent: the accuracy of open classes, the F1 of each value over the words whose test settles it, and their mean. */
export function tagFigures(data: string, bible: string, project: string): Record<string, number> {
  const gold = rowsOf(join(data, "lexemes", `${bible}.tsv`));
  const { stdout } = elaka(
    ["lookup", project, "--json", "--examples", "0"],
    gold.map(([word]) => `${word}\n`).join(""),
  );
  const words = objectsIn<{ entry?: { partOfSpeech?: string }; features?: Features }>(stdout).map((found, index) => ({
    found,
    wordClass: gold[index][3],
    features: parseFeatures(gold[index][4]),
  }));
  const open = words.filter(({ wordClass }) => OPEN_CLASSES.includes(wordClass));
  const right = open.filter(({ found, wordClass }) => found.entry?.partOfSpeech === wordClass);
  const scores = SCORED_VALUES.flatMap((pair): [string, number][] => {
    const [name, value] = pair.split("=");
    const wanted = words.filter(({ features }) => features[name] === value);
    const proposed = words.filter(({ features, found }) => features[name] && found.features?.[name] === value);
    const hits = proposed.filter(({ features }) => features[name] === value);
    return wanted.length < FEWEST_WORDS ? [] : [[pair, (200 * hits.length) / (wanted.length + proposed.length)]];
  });
  return {
    "Word class": (100 * right.length) / open.length,
    Features: scores.reduce((sum, [, score]) => sum + score, 0) / scores.length,
    ...Object.fromEntries(scores),
  };
}

/** The dominant orders that WALS gives for each Bible's language. */
export function walsOrders(data: string): Map<string, string[]> {
  return new Map(rowsOf(join(data, "word-order.tsv")).map(([bible, orders]) => [bible, orders.split(" ")]));
}

/** The share that a project's sketch gives to each of `orders`, in per cent. An order that it leaves out has 0. */
export function orderShares(project: string, orders: readonly string[]): Record<string, number> {
  const shares = new Map<string, number>();
  for (const { order, share } of objectsIn<{ order?: string; share: number }>(
    elaka(["grammar", project, "--json"]).stdout,
  )) {
    if (order) shares.set(order, share).set(order.split("-").reverse().join("-"), 1 - share);
  }
  return Object.fromEntries(orders.map((order) => [order, 100 * (shares.get(order) ?? 0)]));
}
