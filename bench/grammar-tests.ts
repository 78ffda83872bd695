/** Scores a project's lexemes, classes, features, cuts and word orders against the data folder's labelled words and WALS. */
import { join } from "node:path";
import { countsOf } from "../src/core/counting.js";
import { Random } from "../src/core/random.js";
import { readLines } from "../src/core/read.js";
import { parseFeatures } from "../src/corpus/sentence.js";
import type { Decision } from "../src/review/decisions.js";
import { withDecisionLog } from "../src/store/decision-log.js";
import type { Answer } from "../src/tasks/dictionary/lookup.js";
import { elaka } from "./measure.js";

const OPEN_CLASSES = ["NOUN", "PROPN", "VERB", "ADJ", "ADV"];
const SCORED_VALUES = ["Number=Plur", "Person=1", "Person=2", "Tense=Past", "Tense=Fut", "Polarity=Neg"];
/** A value that fewer of the test's words have is not scored. */
const FEWEST_WORDS = 20;
const [EXAMPLES_OF_A_CLASS, CUT_EXAMPLES] = [15, 100];

export const rowsOf = (path: string): string[][] => readLines(path).map((line) => line.split("\t"));
const objectsIn = <Row>(output: string): Row[] =>
  output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function answersTo(project: string, words: readonly string[]): Answer[] {
  return objectsIn(elaka(["lookup", project, "--json", "--examples", "0"], `${words.join("\n")}\n`).stdout);
}

export const headwordOf = ({ entry, word }: Answer): string => (entry?.headword ?? word).toLowerCase();

/** B-cubed F1 (Bagga and Baldwin 1998), in per cent. Both lists name each word's group. */
export function groupingScore(found: readonly unknown[], lemmas: readonly string[]): number {
  const both = countsOf(lemmas.map((lemma, word) => `${found[word]} ${lemma}`));
  const [precision, recall] = [found, lemmas].map((groups) => {
    const sizes = countsOf(groups);
    const shares = lemmas.map(
      (lemma, word) => (both.get(`${found[word]} ${lemma}`) ?? 0) / (sizes.get(groups[word]) ?? 1),
    );
    return shares.reduce((sum, share) => sum + share) / lemmas.length;
  });
  return (200 * precision * recall) / (precision + recall);
}

export interface LemmatisedWord {
  word: string;
  lemma: string;
  wordClass: string;
}

/** For nouns and for verbs: each lemma's commonest form, of which some inflected ones are examples and the rest are the test. */
export function headwordTests(words: readonly LemmatisedWord[]): Record<"examples" | "tests", LemmatisedWord[]>[] {
  return ["NOUN", "VERB"].map((wanted) => {
    const ofClass = words.filter(({ wordClass }) => wordClass === wanted);
    const rows = new Random(1).shuffle([...new Map(ofClass.reverse().map((row) => [row.lemma, row])).values()]);
    const examples = rows.filter(({ word, lemma }) => word !== lemma).slice(0, EXAMPLES_OF_A_CLASS);
    return { examples, tests: rows.filter((row) => !examples.includes(row)) };
  });
}

/** Commonest first. */
export function lemmatisedWords(data: string, bible: string): LemmatisedWord[] {
  return rowsOf(join(data, "lexemes", `${bible}.tsv`)).map(([word, , lemma, wordClass]) => ({
    word,
    lemma,
    wordClass,
  }));
}

function teach(project: string, decisions: readonly Decision[], rebuild: () => void): void {
  withDecisionLog(project, (log) => log.record(decisions));
  rebuild();
}

/** The per cent of lemmas that head their commonest form, once a few others have been given and `rebuild` has run. */
export function headwordFigures(
  data: string,
  bible: string,
  project: string,
  rebuild: () => void,
): Record<string, number> {
  const classes = headwordTests(lemmatisedWords(data, bible));
  const examples = classes.flatMap((ofClass) => ofClass.examples);
  teach(
    project,
    examples.map(({ word, lemma }) => ({ kind: "headword", word, headword: lemma })),
    rebuild,
  );
  const [nouns, verbs] = classes.map(({ tests }) => {
    const answers = answersTo(
      project,
      tests.map(({ word }) => word),
    );
    return (100 * tests.filter(({ lemma }, row) => headwordOf(answers[row]) === lemma).length) / tests.length;
  });
  return { "Noun headwords": nouns, "Verb headwords": verbs };
}

export function placesOfCuts(morphs: readonly string[]): number[] {
  return morphs.slice(1).map((_, count) => morphs.slice(0, count + 1).join("").length);
}

export function cutScore(project: string, gold: readonly string[][]): number {
  const answers = answersTo(
    project,
    gold.map((morphs) => morphs.join("")),
  );
  const [wanted, proposed] = [gold, answers.map(({ morphs = [] }) => morphs.map(({ form }) => form))].map(
    (words) => new Set(words.flatMap((morphs, word) => placesOfCuts(morphs).map((place) => `${word} ${place}`))),
  );
  return (200 * [...proposed].filter((cut) => wanted.has(cut)).length) / (wanted.size + proposed.size);
}

/** The F1 of the cuts between morphs, in per cent: of all words, and of the others once some have been given. */
export function cutFigures(data: string, bible: string, project: string, rebuild: () => void): Record<string, number> {
  const gold = new Random(1).shuffle(rowsOf(join(data, "morphs", `${bible}.tsv`)).map(([, , cut]) => cut.split("-")));
  const untaught = cutScore(project, gold);
  teach(
    project,
    gold.slice(0, CUT_EXAMPLES).map((morphs) => ({ kind: "cut", word: morphs.join(""), morphs })),
    rebuild,
  );
  return { Untaught: untaught, Taught: cutScore(project, gold.slice(CUT_EXAMPLES)) };
}

/** In per cent: the grouping, the accuracy of open classes, the F1 of each value over the words whose test settles it, and their mean. */
export function lexemeFigures(data: string, bible: string, project: string): Record<string, number> {
  const gold = rowsOf(join(data, "lexemes", `${bible}.tsv`));
  const answers = answersTo(
    project,
    gold.map(([word]) => word),
  );
  const words = answers.map((found, index) => ({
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
    Grouping: groupingScore(
      answers.map(headwordOf),
      gold.map(([, , lemma]) => lemma),
    ),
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
