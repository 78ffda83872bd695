/**
 * Verses in which one side has a stretch that the other lacks. Two things show it: words that are usually linked go
 * unlinked there, and leaving the stretch out would bring the lengths of the two sides closer to their usual ratio.
 */
import { type IndexedText, lineCount } from "../text/indexed.js";
import { type CheckedText, writtenAt } from "./evidence.js";
import { type Suspicion, WEAKEST } from "./finding.js";
import { FARTHEST, OFFSETS } from "./matches.js";
import { type Comparison, isAcrossBoundary } from "./meaning/support.js";

/** A word is unlinked, linked to a word that it is never linked to elsewhere, or linked as it is in other verses. */
const STATES = 3;
/** How often each state is seen in a stretch that has no translation. */
const UNTRANSLATED = [0.8, 0.1, 0.1];
/** How many occurrences of a word count as much as the rates of all words that are as common. */
const SMOOTHING = 3;
/** Words are not independent witnesses, so their evidence counts for less than that of length. */
const WORD_WEIGHT = 0.5;
/** The degrees of freedom of the Student's t that length ratios follow: translators stray far more often than a Gaussian. */
const TAIL = 10;
/** In nats. It leaves under one verse in 100 of a published translation to look at. */
const LEAST_SCORE = 6.2;
/** When the strange stretch is this much of both sides, the fault is the whole verse's. */
const WHOLE_SHARE = 0.25;
/**
 * A stretch only sits across a boundary if the verse next door renders two of its surprising words at least, and this share
 * of them. One that does not reach the edge of its verse needs more, since chance is then the likelier cause.
 * Less will do if that verse is too long by about as much as this one is too short.
 */
const [LEAST_ACROSS, EDGE_SHARE, INNER_SHARE, BALANCED_SHARE] = [2, 0.5, 0.8, 0.25];
const EDGE_WORDS = 3;
/** A single word is left to the check of words, which an omission or addition would keep from looking at the verse. */
const LEAST_WORDS = 2;
const QUOTED_WORDS = 12;

/** [tokens] The log likelihood ratio of each token's state, if it has no translation against if it has. */
function surprises(text: IndexedText, places: Int32Array, repeats: Int32Array): Float32Array {
  const states = new Uint8Array(text.tokens.length);
  places.forEach((place, link) => {
    states[place] = Math.max(states[place], repeats[link] > 1 ? 2 : 1);
  });
  const bandOf = text.counts.map((count) => 32 - Math.clz32(count));
  const byWord = new Float32Array(text.words.length * STATES);
  const byBand = new Float32Array(33 * STATES).fill(1);
  const bandTotals = new Float32Array(33).fill(STATES);
  text.tokens.forEach((word, place) => {
    byWord[word * STATES + states[place]]++;
    byBand[bandOf[word] * STATES + states[place]]++;
    bandTotals[bandOf[word]]++;
  });
  return Float32Array.from(states).map((state, place) => {
    const word = text.tokens[place];
    const prior = byBand[bandOf[word] * STATES + state] / bandTotals[bandOf[word]];
    const usual = (byWord[word * STATES + state] - 1 + SMOOTHING * prior) / (text.counts[word] - 1 + SMOOTHING);
    const ratio = Math.log(UNTRANSLATED[state] / usual);
    return state === 0 ? Math.max(0, ratio) : Math.min(0, ratio);
  });
}

interface Stretch {
  start: number;
  end: number;
  /** The sum of its tokens' surprises. */
  surprise: number;
}

/** The stretch of a line with the largest sum (Kadane's scan). */
function strangestStretch(surprise: Float32Array, first: number, end: number): Stretch {
  let best = { start: first, end: first, surprise: 0 };
  for (let at = first, start = first, sum = 0; at < end; at++) {
    if (sum <= 0) [start, sum] = [at, 0];
    sum += surprise[at];
    if (sum > best.surprise) best = { start, end: at + 1, surprise: sum };
  }
  return best;
}

function lettersIn({ words, tokens }: IndexedText, start: number, end: number): number {
  let letters = 0;
  for (let at = start; at < end; at++) letters += words[tokens[at]].length + 1;
  return letters;
}

const median = (values: Float64Array): number => values.toSorted()[values.length >> 1];

/** How unlikely a pair of lengths is, in nats, by Gale and Church's model: the variance grows with the length. */
function lengthModel(own: Float64Array, other: Float64Array): (own: number, other: number) => number {
  const paired = [...own.keys()].filter((line) => own[line] && other[line]);
  const ratio = median(Float64Array.from(paired, (line) => own[line] / other[line]));
  const deviation = (a: number, b: number): number => (a - ratio * b) / Math.sqrt(a + ratio * b + 1);
  const spread = 1.48 * median(Float64Array.from(paired, (line) => Math.abs(deviation(own[line], other[line])))) || 1;
  return (a, b) => ((TAIL + 1) / 2) * Math.log(1 + (deviation(a, b) / spread) ** 2 / TAIL);
}

function placesOf({ start, end }: Stretch): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

function sitsAcrossBoundary(
  comparison: Comparison,
  side: number,
  stretch: Stretch,
  line: number,
  isBalanced: boolean,
): boolean {
  const { surprise, text } = comparison.sides[side];
  const isAtEdge = Math.min(stretch.start - text.starts[line], text.starts[line + 1] - stretch.end) <= EDGE_WORDS;
  const places = placesOf(stretch).filter((place) => surprise[place] > 0);
  const across = places.filter((place) => isAcrossBoundary(comparison, side, place, line));
  const total = (all: number[]): number => all.reduce((sum, place) => sum + surprise[place], 0);
  return (
    across.length >= LEAST_ACROSS &&
    total(across) >= (isAtEdge ? (isBalanced ? BALANCED_SHARE : EDGE_SHARE) : INNER_SHARE) * total(places)
  );
}

function quoted(text: CheckedText, side: number, line: number, { start, end }: Stretch): string {
  const half = QUOTED_WORDS / 2;
  const parts =
    end - start > QUOTED_WORDS
      ? [
          [start, start + half],
          [end - half, end],
        ]
      : [[start, end]];
  return `"${parts.map(([first, after]) => writtenAt(text, side, line, first, after - 1).replaceAll('"', "")).join(" … ")}"`;
}

/** `matches` are those of `nearbyScores`, and `skipped` has the lines that are known to be out of place. */
export function findPoorVerses(
  comparison: Comparison,
  matches: Float32Array,
  skipped: ReadonlySet<number>,
): Suspicion[] {
  const { evidence } = comparison;
  const { source, target, links, repeats } = evidence;
  const [own, other] = [source, target].map((text) =>
    Float64Array.from({ length: lineCount(text) }, (_, line) =>
      lettersIn(text, text.starts[line], text.starts[line + 1]),
    ),
  );
  const cost = lengthModel(own, other);
  const [ownSurprises, otherSurprises] = [
    surprises(source, links.source, repeats),
    surprises(target, links.target, repeats),
  ];
  const suspicions: Suspicion[] = [];
  for (let line = 0; line < own.length; line++) {
    if (skipped.has(line) || !own[line] || !other[line]) continue;
    const added = strangestStretch(ownSurprises, source.starts[line], source.starts[line + 1]);
    const lacking = strangestStretch(otherSurprises, target.starts[line], target.starts[line + 1]);
    const [extra, missing] = [lettersIn(source, added.start, added.end), lettersIn(target, lacking.start, lacking.end)];
    const asItIs = cost(own[line], other[line]);
    const addition = WORD_WEIGHT * added.surprise + asItIs - cost(own[line] - extra, other[line]);
    const omission = WORD_WEIGHT * lacking.surprise + asItIs - cost(own[line], other[line] - missing);
    const isWhole = Math.min(extra / own[line], missing / other[line]) > WHOLE_SHARE;
    const mismatch =
      (isWhole ? WORD_WEIGHT * (added.surprise + lacking.surprise) : 0) - matches[line * OFFSETS + FARTHEST];
    const strongest = Math.max(addition, omission, mismatch);
    const score = strongest - LEAST_SCORE;
    if (score < WEAKEST) continue;
    const side = Number(omission > addition);
    const stretch = side ? lacking : added;
    const isBalanced = [line - 1, line + 1].some(
      (next) =>
        cost(own[line] + own[next], other[line] + other[next]) < Math.min(asItIs, cost(own[next], other[next])) / 2,
    );
    const found = { lines: [line], words: [], score };
    if (strongest === mismatch) {
      const grounds = [`omission ${line}`, `addition ${line}`];
      const message = "Little in this verse matches the reference.";
      suspicions.push({ ...found, kind: "mismatch", message, grounds, places: [[], []] });
    } else if (
      stretch.end - stretch.start >= LEAST_WORDS &&
      !sitsAcrossBoundary(comparison, side, stretch, line, isBalanced)
    ) {
      const [kind, places] = [side ? "omission" : "addition", placesOf(stretch)] as const;
      const words = quoted(evidence, side, line, stretch);
      suspicions.push({
        ...found,
        kind,
        message: side ? `Nothing here renders ${words}.` : `The reference has nothing for ${words}.`,
        words: side ? [] : places.map((place) => source.words[source.tokens[place]]),
        grounds: [`${kind} ${line}`],
        places: side ? [[], places] : [places, []],
      });
    }
  }
  return suspicions;
}
