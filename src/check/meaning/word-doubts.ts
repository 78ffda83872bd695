/** Names, numbers and other words that the other side of their verse does not account for, each with what may stand in its place. */
import { Tally } from "../../compute/sparse.js";
import type { WordClass } from "../../lexicon/categories.js";
import { lineLength } from "../../text/indexed.js";
import { likeness, signaturesOf } from "../../text/likeness.js";
import { Contexts } from "./contexts.js";
import { digitsValue } from "./numbers.js";
import { frameOf, lineSurprise, nearness } from "./places.js";
import { type Sides, usualCounterpart, usualShare } from "./sides.js";
import { type Comparison, isAcrossBoundary, SUPPORTED, SURPLUS } from "./support.js";

const SIDE_FEATURES = [
  "is there",
  "surprise",
  "support",
  "is surplus",
  "log verses",
  "usual share",
  "is name",
  "is number",
  "like a word there",
  "synonym there",
  "log verses to its meaning",
  "steps to partners",
  "surprise beside it",
  "surprise in its context",
  "familiarity of its context",
  "is a noun",
  "surprise of the verse",
  "log length",
];

export const WORD_FEATURES = [
  ...["text", "reference"].flatMap((side) => SIDE_FEATURES.map((name) => `${side}: ${name}`)),
  "lesser surprise",
  "are linked",
  "nearness",
  "likeness",
  "same class",
  "familiarity of the usual rendering there",
  "familiarity of the usual meaning there",
  "both names",
  "both numbers",
];

/** A place in the text and one in the reference. Either may be -1. */
export interface WordDoubt {
  line: number;
  places: Sides<number>;
  /** Whether the two stand in one another's place, rather than only in one verse. */
  isPair: boolean;
  features: Float64Array;
}

/** A word that goes without support in one verse of five raises no doubt. A name or number does until one in two. */
const [LEAST_SURPRISE, LEAST_SURPRISE_OF_NAMES] = [1.6, 0.7];
/** What counts, beside its own surprise, when a token's counterpart is chosen. */
const [LINKED_BONUS, NEARNESS_BONUS, ALIKE_BONUS] = [1.5, 4, 2];
const LEAST_FIT = 1.5;
/** Two words are said to stand for each other if their places are this near, or if both are this surprising. */
const [PAIR_NEARNESS, CLEAR_SURPRISE] = [0.4, 2.5];
const FARTHEST_MEANING = 64;
/** A walk along links is not followed once its chance is under this. It ends at a common word by chance about once in a verse's links. */
const [LEAST_STEP, LINKS_IN_A_VERSE] = [0.002, 20];
/** Two words that are together less surprising than this are never a finding, unless one is a name or a number. */
const LEAST_TOGETHER = 2.8;

/** 1 if two classes are the same, -1 if they differ, and 0 in a project that has none. */
function agreement(one: WordClass | undefined, other: WordClass | undefined): number {
  return one && other ? (one === other ? 1 : -1) : 0;
}

class WordDescriber {
  private readonly signatures: Sides<Int32Array>;
  private readonly walks: Sides<Tally>;
  private readonly contexts: Sides<Contexts>;
  /** [text lemmas] */
  private readonly classes: (WordClass | undefined)[] = [];

  constructor(private readonly comparison: Comparison) {
    const [text, reference] = comparison.sides;
    this.signatures = [signaturesOf(text.lemmas.words), signaturesOf(reference.lemmas.words)];
    this.walks = [new Tally(reference.lemmas.words.length), new Tally(text.lemmas.words.length)];
    this.contexts = [new Contexts(text), new Contexts(reference)];
    const { entryOf, entries, source } = comparison.evidence;
    for (const [word, entry] of entryOf.entries()) this.classes[entry] ??= entries.get(source.words[word])?.wordClass;
  }

  /** A word of the reference has the class of its usual rendering. */
  private classOf(side: number, lemma: number): WordClass | undefined {
    return this.classes[side ? usualCounterpart(this.comparison.sides[1], lemma) : lemma];
  }

  private isLinked([own, theirs]: Sides<number>, line: number): boolean {
    const { alignment, links } = this.comparison.evidence;
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      if (links.source[link] === own && links.target[link] === theirs) return true;
    }
    return false;
  }

  private nearness([own, theirs]: Sides<number>, line: number): number {
    const [text, reference] = this.comparison.sides;
    return (nearness(frameOf(text, own, line), theirs) + nearness(frameOf(reference, theirs, line), own)) / 2;
  }

  /** Whether both are names, and whether both are numbers. */
  private kindsOf([own, theirs]: Sides<number>): [names: number, numbers: number] {
    const [text, reference] = this.comparison.sides;
    const [one, other] = [text.lemmas.tokens[own], reference.lemmas.tokens[theirs]];
    return [text.isName[one] * reference.isName[other], Number(text.values[one] > 0 && reference.values[other] > 0)];
  }

  /** The token of `loose`, which are the other side's, that is likeliest to stand in the place of this one, or -1. */
  counterpartOf(side: number, place: number, line: number, loose: readonly number[]): number {
    let [best, bestFit] = [-1, LEAST_FIT];
    for (const other of loose) {
      const places: Sides<number> = side ? [other, place] : [place, other];
      const fit =
        this.comparison.sides[1 - side].surprise[other] +
        LINKED_BONUS * Number(this.isLinked(places, line)) +
        NEARNESS_BONUS * this.nearness(places, line) +
        ALIKE_BONUS * Math.max(...this.kindsOf(places));
      if (fit > bestFit) [best, bestFit] = [other, fit];
    }
    return best;
  }

  /** How like one of a lemma's usual counterparts any of `loose` is spelled. It catches forms that the dictionary files apart. */
  private likeThere(side: number, lemma: number, loose: readonly number[]): number {
    const { starts, columns, values } = this.comparison.sides[side].counterparts;
    const { tokens } = this.comparison.sides[1 - side].lemmas;
    const signatures = this.signatures[1 - side];
    let best = 0;
    for (let cell = starts[lemma]; cell < starts[lemma + 1] && 4 * values[cell] >= values[starts[lemma]]; cell++) {
      for (const other of loose) {
        if (tokens[other] === columns[cell]) continue;
        best = Math.max(best, likeness(signatures, 2 * columns[cell], signatures, 2 * tokens[other]));
      }
    }
    return best;
  }

  /** The chance that three steps along links lead from a lemma to one of `loose`, by way of other words than these two. */
  private synonymThere(side: number, lemma: number, loose: readonly number[]): number {
    const [own, other] = [this.comparison.sides[side], this.comparison.sides[1 - side]];
    const [forth, back, walk] = [own.counterparts, other.counterparts, this.walks[side]];
    const candidates = loose.map((place) => other.lemmas.tokens[place]);
    walk.clear();
    for (let first = forth.starts[lemma]; first < forth.starts[lemma + 1]; first++) {
      const meaning = forth.columns[first];
      if (candidates.includes(meaning)) continue;
      for (let second = back.starts[meaning]; second < back.starts[meaning + 1]; second++) {
        const synonym = back.columns[second];
        const share =
          (forth.values[first] / own.verseCounts[lemma]) * (back.values[second] / other.verseCounts[meaning]);
        if (synonym !== lemma && share >= LEAST_STEP) walk.addRow(forth, synonym, share / own.verseCounts[synonym]);
      }
    }
    return candidates.reduce((best, one) => Math.max(best, walk.sums[one] - other.chances[one] / LINKS_IN_A_VERSE), 0);
  }

  /** How many verses away the other side has a lemma's usual counterpart, as it does where a pronoun is made a name. */
  private versesToMeaning(side: number, lemma: number, line: number): number {
    const meaning = usualCounterpart(this.comparison.sides[side], lemma);
    if (meaning < 0) return FARTHEST_MEANING;
    const { starts, places, lineAt } = this.comparison.sides[1 - side].occurrences;
    let [low, high] = [starts[meaning], starts[meaning + 1] - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (lineAt[places[middle]] < line) low = middle;
      else high = middle;
    }
    return Math.min(FARTHEST_MEANING, Math.abs(lineAt[places[low]] - line), Math.abs(lineAt[places[high]] - line));
  }

  /** In the order of `SIDE_FEATURES`. */
  private describeSide(side: number, place: number, line: number, loose: readonly number[]): number[] {
    const own = this.comparison.sides[side];
    const { surprise, text } = own;
    const ofVerse = [Math.log1p(lineSurprise(own, line) - (surprise[place] ?? 0)), Math.log(lineLength(text, line))];
    if (place < 0) return [...Array(SIDE_FEATURES.length - ofVerse.length).fill(0), ...ofVerse];
    const lemma = own.lemmas.tokens[place];
    const { stepsBefore, stepsAfter } = frameOf(own, place, line);
    let beside = -surprise[place];
    const end = Math.min(place + 3, text.starts[line + 1]);
    for (let at = Math.max(place - 2, text.starts[line]); at < end; at++) beside += surprise[at];
    // Digits are as sure a word as any, however rare their number.
    const areDigits = digitsValue(own.lemmas.words[lemma]) > 0;
    return [
      1,
      surprise[place],
      own.level[place] === SURPLUS ? 0 : Math.sqrt(own.support[place]),
      Number(own.level[place] === SURPLUS),
      Math.log(areDigits ? 30 : own.verseCounts[lemma]),
      areDigits ? 0.8 : usualShare(own, lemma),
      own.isName[lemma],
      Number(own.values[lemma] > 1),
      this.likeThere(side, lemma, loose),
      Math.log1p(1000 * this.synonymThere(side, lemma, loose)),
      Math.log1p(this.versesToMeaning(side, lemma, line)),
      Math.log(stepsBefore * stepsAfter),
      Math.log1p(Math.max(0, beside)),
      this.contexts[side].surprise(place),
      this.contexts[side].familiarity(place, lemma),
      agreement(this.classOf(side, lemma), "NOUN"),
      ...ofVerse,
    ];
  }

  /** `loose` are the places on each side that lack support. */
  describe(places: Sides<number>, line: number, loose: Sides<number[]>): WordDoubt {
    const [text, reference] = this.comparison.sides;
    const [own, theirs] = places;
    const features = new Float64Array(WORD_FEATURES.length);
    features.set(this.describeSide(0, own, line, loose[1]));
    features.set(this.describeSide(1, theirs, line, loose[0]), SIDE_FEATURES.length);
    if (own < 0 || theirs < 0) return { line, places, features, isPair: false };
    const [isLinked, near, kinds] = [this.isLinked(places, line), this.nearness(places, line), this.kindsOf(places)];
    const [ours, others] = this.signatures;
    const lemmas = [text.lemmas.tokens[own], reference.lemmas.tokens[theirs]];
    features.set(
      [
        Math.min(text.surprise[own], reference.surprise[theirs]),
        Number(isLinked),
        near,
        likeness(ours, 2 * lemmas[0], others, 2 * lemmas[1]),
        agreement(this.classOf(0, lemmas[0]), this.classOf(1, lemmas[1])),
        this.contexts[0].familiarity(own, usualCounterpart(reference, lemmas[1])),
        this.contexts[1].familiarity(theirs, usualCounterpart(text, lemmas[0])),
        ...kinds,
      ],
      2 * SIDE_FEATURES.length,
    );
    const areClear = Math.min(text.surprise[own], reference.surprise[theirs]) >= CLEAR_SURPRISE;
    const isOneNumber = text.values[lemmas[0]] > 1 !== reference.values[lemmas[1]] > 1;
    const isPair = isLinked || kinds.includes(1) || (!isOneNumber && (near >= PAIR_NEARNESS || areClear));
    return { line, places, features, isPair };
  }
}

/** `isNegator` tells the tokens that the check of negation deals with. */
export function wordDoubts(
  comparison: Comparison,
  lines: readonly number[],
  isNegator: (side: number, place: number) => boolean,
): WordDoubt[] {
  const describer = new WordDescriber(comparison);
  const doubts: WordDoubt[] = [];
  for (const line of lines) {
    const loose: Sides<number[]> = [[], []];
    for (const [side, { level, text }] of comparison.sides.entries()) {
      for (let place = text.starts[line]; place < text.starts[line + 1]; place++) {
        if (level[place] < SUPPORTED && !isNegator(side, place)) loose[side].push(place);
      }
    }
    const described = new Set<string>();
    for (const [side, { surprise, isName, values, lemmas }] of comparison.sides.entries()) {
      for (const place of loose[side]) {
        const isExact = isName[lemmas.tokens[place]] || values[lemmas.tokens[place]] > 1;
        if (surprise[place] < (isExact ? LEAST_SURPRISE_OF_NAMES : LEAST_SURPRISE)) continue;
        const other = describer.counterpartOf(side, place, line, loose[1 - side]);
        const places: Sides<number> = side ? [other, place] : [place, other];
        const together = surprise[place] + (other < 0 ? 0 : comparison.sides[1 - side].surprise[other]);
        if (!isExact && together < LEAST_TOGETHER) continue;
        if (described.has(`${places}`) || isAcrossBoundary(comparison, side, place, line)) continue;
        described.add(`${places}`);
        doubts.push(describer.describe(places, line, loose));
      }
    }
  }
  return doubts;
}
