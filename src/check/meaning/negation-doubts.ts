/** Negators that nothing on the other side of their verse answers to. */
import { lineCount, lineLength } from "../../text/indexed.js";
import { NEGATOR, placesOpposite } from "./negators.js";
import { frameOf, lineSurprise, nearness } from "./places.js";
import type { Sides } from "./sides.js";
import { type Comparison, SUPPORTED } from "./support.js";

export const NEGATION_FEATURES = [
  "is in the text",
  "chance",
  "is listed",
  "own negators",
  "own answered",
  "other negators",
  "answer",
  "fit of the answer",
  "best answer",
  "best spare answer",
  "near answer",
  "linked answer",
  "log chance opposite",
  "log rarest count opposite",
  "log tokens opposite",
  "distance to own negator",
  "rate of the word",
  "rate with the next word",
  "rate with the last word",
  "rate of the side",
  "support",
  "next support",
  "second next support",
  "last support",
  "steps before",
  "steps after",
  "loose in its place",
  "width of its place",
  "surprise beside it",
  "own surprise of the verse",
  "other surprise of the verse",
  "log length",
];

export interface NegationDoubt {
  line: number;
  /** 0 if the negator is the text's, and 1 if it is the reference's. */
  side: number;
  place: number;
  features: Float64Array;
}

interface Negator {
  line: number;
  place: number;
  chance: number;
  /** The chance that the token which answers to it negates, or 0. */
  answer: number;
  /** How well their places fit. */
  fit: number;
}

/** A token that is less likely than this to negate is no answer. */
const LEAST_CHANCE = 0.03;
/** An answer this sure leaves no doubt, unless it fits so badly that it may belong to another clause. */
const [SURE_ANSWER, LEAST_FIT] = [0.8, 0.6];
/** How many uses of a word count as much as the rate that it backs off to. */
const SMOOTHING = 3;

const isUnanswered = ({ chance, answer, fit }: Negator): boolean =>
  chance > NEGATOR && (answer < SURE_ANSWER || fit < LEAST_FIT);

/** How well two tokens fit as each other's translation: by a link, and by where their neighbours' partners are. */
function fitOf({ sides, evidence }: Comparison, own: number, theirs: number, line: number): number {
  const { alignment, links } = evidence;
  let fit = nearness(frameOf(sides[0], own, line), theirs) + nearness(frameOf(sides[1], theirs, line), own);
  for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
    if (links.source[link] === own && links.target[link] === theirs) fit += 1;
  }
  return fit;
}

/** The possible negators of a verse on each side, paired one to one, the surest and nearest first. */
function pairNegators(comparison: Comparison, chances: Sides<Float32Array>, line: number): Sides<Negator[]> {
  const [own, theirs] = comparison.sides.map(({ text }, side) => {
    const found: Negator[] = [];
    for (let place = text.starts[line]; place < text.starts[line + 1]; place++) {
      const chance = chances[side][place];
      if (chance >= LEAST_CHANCE) found.push({ line, place, chance, answer: 0, fit: 0 });
    }
    return found;
  });
  const pairs = own.flatMap((one) =>
    theirs.map((other) => {
      const fit = fitOf(comparison, one.place, other.place, line);
      return { one, other, fit, worth: one.chance * other.chance * (LEAST_FIT + fit) };
    }),
  );
  for (const { one, other, fit } of pairs.sort((a, b) => b.worth - a.worth)) {
    if (one.answer || other.answer) continue;
    Object.assign(one, { answer: other.chance, fit });
    Object.assign(other, { answer: one.chance, fit });
  }
  return [own, theirs];
}

/** How often the other negators with the same key go unanswered, backing off to `prior`. */
function unansweredRate(
  negators: readonly Negator[],
  keyOf: (negator: Negator) => number,
): (negator: Negator, prior: number) => number {
  const sums = new Map<number, [uses: number, unanswered: number]>();
  for (const negator of negators) {
    const [uses, unanswered] = sums.get(keyOf(negator)) ?? [0, 0];
    sums.set(keyOf(negator), [uses + 1, unanswered + Number(isUnanswered(negator))]);
  }
  return (negator, prior) => {
    const [uses, unanswered] = sums.get(keyOf(negator)) ?? [1, 1];
    return (unanswered - 1 + SMOOTHING * prior) / (uses - 1 + SMOOTHING);
  };
}

function doubtsOfSide(
  comparison: Comparison,
  chances: Sides<Float32Array>,
  verses: Sides<Negator[]>[],
  lines: readonly number[],
  side: number,
): NegationDoubt[] {
  const [own, other] = [comparison.sides[side], comparison.sides[1 - side]];
  const negators = lines.flatMap((line) => verses[line][side]).filter(({ chance }) => chance > NEGATOR);
  const beside = ({ line, place }: Negator, offset: number): number =>
    place + offset >= own.text.starts[line] && place + offset < own.text.starts[line + 1] ? place + offset : -1;
  const keyWith = (offset: number) => (negator: Negator) =>
    own.text.tokens[negator.place] * 2 ** 26 + (own.lemmas.tokens[beside(negator, offset)] ?? -1);
  const [ofWord, withNext, withLast] = [0, 1, -1].map((offset) => unansweredRate(negators, keyWith(offset)));
  const unanswered = negators.filter(isUnanswered);
  const ofSide = unanswered.length / (negators.length + 1);
  const isSpare = ({ chance, answer }: Negator): boolean => chance > NEGATOR && answer < NEGATOR;
  /** Whether the verse next door has the answer, near the end that touches this one. */
  const isAcrossBoundary = (line: number, step: number): boolean =>
    (verses[line + step]?.[1 - side] ?? []).some((one) => {
      const edge = step > 0 ? other.text.starts[line + 1] : other.text.starts[line] - 1;
      return isSpare(one) && Math.abs(one.place - edge) < 6 && other.partner[edge] < 0;
    });

  return unanswered.flatMap((negator): NegationDoubt[] => {
    const { line, place, chance, answer } = negator;
    const [fellows, answers] = [verses[line][side], verses[line][1 - side]];
    const frame = frameOf(own, place, line);
    if ((frame.before < 0 && isAcrossBoundary(line, -1)) || (frame.after < 0 && isAcrossBoundary(line, 1))) return [];
    const fits = answers.map((one) =>
      side ? fitOf(comparison, one.place, place, line) : fitOf(comparison, place, one.place, line),
    );
    const best = (value: (one: Negator, index: number) => number): number => Math.max(0, ...answers.map(value));
    const total = (all: Negator[]): number => Math.log1p(all.reduce((sum, one) => sum + one.chance, 0));
    const supportAt = (offset: number): number => {
      const at = beside(negator, offset);
      return own.partner[at] >= 0 ? Math.sqrt(own.support[at]) : 0;
    };
    const ends = [frame.before, frame.after].filter((partner) => partner >= 0);
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    let loose = 0;
    for (let at = first - 1; at <= last + 1; at++) if (other.level[at] < SUPPORTED && other.partner[at] < 0) loose++;
    const opposite = placesOpposite(comparison, side, place);
    const rate = ofWord(negator, ofSide);
    const distances = fellows
      .filter((one) => one !== negator && one.chance > NEGATOR)
      .map((one) => Math.abs(one.place - place));
    const features = Float64Array.of(
      1 - side,
      chance,
      Number(side === 1 && chance === 1),
      total(fellows),
      Math.log1p(fellows.filter((one) => one.chance > NEGATOR && one.answer > NEGATOR).length),
      total(answers),
      Math.sqrt(answer),
      Math.sqrt(answer) * Math.min(1, negator.fit),
      best((one) => Math.sqrt(one.chance)),
      best((one) => (one.answer > NEGATOR ? 0 : Math.sqrt(one.chance))),
      best((one, index) => Math.sqrt(one.chance) * Math.min(1, fits[index])),
      best((one, index) => (fits[index] >= 1 ? Math.sqrt(one.chance) : 0)),
      Math.log(0.001 + Math.max(0, ...opposite.map((at) => chances[1 - side][at]))),
      Math.log(Math.min(100, ...opposite.map((at) => other.text.counts[other.text.tokens[at]]))),
      Math.log1p(opposite.length),
      Math.log(Math.min(30, ...distances)),
      Math.log(rate + 0.01),
      Math.log(withNext(negator, rate) + 0.01),
      Math.log(withLast(negator, rate) + 0.01),
      Math.log(ofSide),
      supportAt(0),
      supportAt(1),
      supportAt(2),
      supportAt(-1),
      Math.log(frame.stepsBefore),
      Math.log(frame.stepsAfter),
      Math.log1p(loose),
      Math.log1p(ends.length === 2 ? last - first : 8),
      Math.log1p([-2, -1, 1, 2, 3].reduce((sum, offset) => sum + (own.surprise[beside(negator, offset)] ?? 0), 0)),
      Math.log1p(Math.max(0, lineSurprise(own, line) - own.surprise[place])),
      Math.log1p(lineSurprise(other, line)),
      Math.log(lineLength(own.text, line)),
    );
    return [{ line, side, place, features }];
  });
}

/** `chances` are those of `negatorsOf`. */
export function negationDoubts(
  comparison: Comparison,
  lines: readonly number[],
  chances: Sides<Float32Array>,
): NegationDoubt[] {
  const count = lineCount(comparison.evidence.source);
  const verses = Array.from({ length: count }, (_, line) => pairNegators(comparison, chances, line));
  return [0, 1].flatMap((side) => doubtsOfSide(comparison, chances, verses, lines, side));
}
