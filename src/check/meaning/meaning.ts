/** Verses whose names, numbers, negations or other words differ from the reference's. */
import { perceptron } from "../../compute/perceptron.js";
import { groupedBy } from "../../core/counting.js";
import { type Suspicion, WEAKEST } from "../finding.js";
import { NEGATION_FEATURES, type NegationDoubt, negationDoubts } from "./negation-doubts.js";
import negationWeights from "./negation-weights.json" with { type: "json" };
import { NEGATOR, negatorsOf } from "./negators.js";
import { pairedLines } from "./sides.js";
import type { Comparison } from "./support.js";
import { WORD_FEATURES, type WordDoubt, wordDoubts } from "./word-doubts.js";
import wordWeights from "./word-weights.json" with { type: "json" };
import { describeNegation, describeWords, kindOf, type MeaningKind } from "./wording.js";

/**
 * For each kind: the networks' log odds from which it is usually listed, and the share of the verses that it may take.
 * A free translation has many more doubts than a literal one, so the line moves towards that share, but only so far.
 */
const LISTED: Record<MeaningKind, { odds: number; share: number }> = {
  name: { odds: -1.1, share: 0.006 },
  number: { odds: -1.4, share: 0.006 },
  word: { odds: -1.4, share: 0.019 },
  negation: { odds: -1.3, share: 0.02 },
};
const [MOST_LOWERED, MOST_RAISED] = [1.2, 0.6];

interface Judged {
  kind: MeaningKind;
  line: number;
  odds: number;
  describe(score: number): Suspicion;
}

/** The log odds from which doubts of one kind are listed, in a text of so many verses. */
function lineFor(kind: MeaningKind, doubts: readonly Judged[], verses: number): number {
  const { odds, share } = LISTED[kind];
  const byVerse = new Map<number, number>();
  for (const doubt of doubts) byVerse.set(doubt.line, Math.max(doubt.odds, byVerse.get(doubt.line) ?? -Infinity));
  const last =
    Float64Array.from(byVerse.values())
      .sort()
      .at(-Math.ceil(share * verses) - 1) ?? -Infinity;
  return Math.min(odds + MOST_RAISED, Math.max(odds - MOST_LOWERED, last));
}

/** All that the networks judge. `skipped` has the lines whose fault is known already. */
export function meaningDoubts(
  comparison: Comparison,
  skipped: ReadonlySet<number>,
): { words: WordDoubt[]; negations: NegationDoubt[] } {
  const lines = pairedLines(comparison.evidence).filter((line) => !skipped.has(line));
  const chances = negatorsOf(comparison);
  const isNegator = (side: number, place: number): boolean => chances !== undefined && chances[side][place] > NEGATOR;
  return {
    words: wordDoubts(comparison, lines, isNegator),
    negations: chances ? negationDoubts(comparison, lines, chances) : [],
  };
}

/** How many differences are told for one verse. */
const MOST_TOLD = 3;

/** One suspicion for each verse: the strongest, with the others that would be listed by themselves. */
function joinedByVerse(suspicions: readonly Suspicion[]): Suspicion[] {
  const strongestFirst = suspicions.toSorted((a, b) => b.score - a.score);
  return Array.from(groupedBy(strongestFirst, ({ lines }) => lines[0]).values(), (all) => {
    const told = all.slice(0, 1);
    const isTold = (other: Suspicion): boolean =>
      told.some(({ grounds }) => grounds.some((one) => other.grounds.includes(one)));
    for (const other of all) if (other.score >= 0 && told.length < MOST_TOLD && !isTold(other)) told.push(other);
    return {
      ...told[0],
      message: told.map(({ message }) => message).join(" "),
      words: told.flatMap(({ words }) => words),
      grounds: told.flatMap(({ grounds }) => grounds),
      places: [told.flatMap(({ places }) => places[0]), told.flatMap(({ places }) => places[1])],
    };
  });
}

/** `misspelled` has the places of the tokens that are reported as slips, which explains why their meaning is missing. */
export function findChangedMeanings(
  comparison: Comparison,
  skipped: ReadonlySet<number>,
  misspelled: ReadonlySet<number>,
): Suspicion[] {
  const { words, negations } = meaningDoubts(comparison, skipped);
  const judgeWords = perceptron(wordWeights, WORD_FEATURES, "changed");
  const judgeNegation = perceptron(negationWeights, NEGATION_FEATURES, "changed");
  const judged: Judged[] = [
    ...words
      .filter(({ places }) => !misspelled.has(places[0]))
      .map((doubt) => ({
        kind: kindOf(comparison, doubt),
        line: doubt.line,
        odds: judgeWords(doubt.features),
        describe: (score: number) => describeWords(comparison, doubt, score),
      })),
    ...negations.map((doubt) => ({
      kind: "negation" as const,
      line: doubt.line,
      odds: judgeNegation(doubt.features),
      describe: (score: number) => describeNegation(comparison, doubt, score),
    })),
  ];
  const verses = pairedLines(comparison.evidence).length;
  const suspicions = [...groupedBy(judged, ({ kind }) => kind)].flatMap(([kind, doubts]) => {
    const line = lineFor(kind, doubts, verses);
    return doubts.filter(({ odds }) => odds - line >= WEAKEST).map(({ odds, describe }) => describe(odds - line));
  });
  return [...groupedBy(suspicions, ({ kind }) => kind === "negation").values()].flatMap(joinedByVerse);
}
