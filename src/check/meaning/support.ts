/**
 * How well the other side of its verse accounts for each token, judged by the links of all the other verses, and how
 * unusual so little support is for that word.
 */
import { cellOf, type SparseRows } from "../../compute/sparse.js";
import { lineCount } from "../../text/indexed.js";
import type { LinkStatistics } from "../evidence.js";
import { agreeingNumbers, digitsValue, numeralsIn, partsOf, valuesOf } from "./numbers.js";
import {
  type ComparedSide,
  countLinkedVerses,
  linkedLemmas,
  pairedLines,
  type Sides,
  sidesOf,
  usualCounterpart,
  usualShare,
} from "./sides.js";

export interface SupportedSide extends ComparedSide {
  /** [lemmas] The value of each that is a number, or 0. */
  values: Float64Array;
  /** [tokens] The strength of the best tie to a word of the other side's verse, from 0 to 1. */
  support: Float32Array;
  /** [tokens] The place of the token that each is linked to by a tie that other verses have too, or -1. */
  partner: Int32Array;
  /** [tokens] An index into `LEVELS`, or `SURPLUS` or `SUPPORTED`. */
  level: Uint8Array;
  /** [tokens] Minus the log of how often the word has this level or a lower one. */
  surprise: Float32Array;
}

export interface Comparison {
  evidence: LinkStatistics;
  sides: Sides<SupportedSide>;
  /** [text lemmas, reference lemmas] In how many verses they are linked, for the pairs that may support each other. */
  ties: SparseRows;
}

/** The support under which a token has each level. */
const LEVELS = [0.02, 0.05, 0.12, 0.25];
/** The level of a token whose only support is needed by another token of the same word. */
export const SURPLUS = LEVELS.length;
export const SUPPORTED = SURPLUS + 1;
/** A tie of this strength shows that two tokens translate each other. */
export const FIRM_TIE = 0.12;
/** How many tokens of a word count as much as what is known of its lemma, and those of a lemma as much as its like. */
const SMOOTHING = 4;

/** How much oftener than by chance one of two lemmas has the other, when they are linked in `count` other verses. */
function strengthOf([text, reference]: Sides, own: number, theirs: number, count: number): number {
  return Math.max(
    count / (text.verseCounts[own] - 0.5) - reference.chances[theirs],
    count / (reference.verseCounts[theirs] - 0.5) - text.chances[own],
  );
}

/** The strength of the tie between a lemma of the text and one of the reference. */
export function tieBetween({ sides, ties }: Comparison, own: number, theirs: number): number {
  const count = cellOf(ties, own, theirs);
  return count && strengthOf(sides, own, theirs, count);
}

/** A part of a number, such as the "two" of twelve, is tied to it if they are linked in this share of its verses. */
const PART_SHARE = 0.25;
/** A name belongs to its usual counterpart if they are linked in this share of its verses. */
const TAKEN_SHARE = 0.4;

/** Whether two lemmas are different numbers or different people. However often that is repeated, it is no rendering. */
function isMistake(
  [text, reference]: Sides,
  values: Sides<Float64Array>,
  own: number,
  theirs: number,
  count: number,
): boolean {
  const [value, other] = [values[0][own], values[1][theirs]];
  if (value && other) {
    return value !== other && !(partsOf(other).has(value) && count >= PART_SHARE * reference.verseCounts[theirs]);
  }
  const [meaning, rendering] = [usualCounterpart(text, own), usualCounterpart(reference, theirs)];
  if (!text.isName[own] || !reference.isName[theirs] || meaning === theirs || rendering === own) return false;
  const isTaken = Math.min(usualShare(text, own), usualShare(reference, theirs)) >= TAKEN_SHARE;
  return isTaken && reference.isName[meaning] === 1 && usualCounterpart(text, rendering) !== meaning;
}

function tiesOf(evidence: LinkStatistics, sides: Sides, values: Sides<Float64Array>): SparseRows {
  const [text, reference] = sides;
  const ids = new Map(reference.lemmas.words.map((lemma, id) => [lemma, id]));
  const accepted = new Map<number, number[]>();
  for (const [word, entry] of evidence.entryOf.entries()) {
    const lemmas = evidence.acceptedLemmasOf(evidence.source.words[word]);
    if (lemmas.length) accepted.set(entry, [...new Set(lemmas.flatMap((lemma) => ids.get(lemma) ?? []))]);
  }
  const sizes: Sides<number> = [text.lemmas.words.length, reference.lemmas.words.length];
  return countLinkedVerses(
    [linkedLemmas(text), linkedLemmas(reference)],
    evidence.links.line,
    sizes,
    (rows, tally, own) => {
      const vouched = accepted.get(own) ?? [];
      for (const theirs of vouched) tally.add(theirs, 2 * text.verseCounts[own]);
      for (const theirs of tally.keys.subarray(0, tally.size)) {
        const count = tally.sums[theirs];
        const isTie =
          strengthOf(sides, own, theirs, count) >= LEVELS[0] && !isMistake(sides, values, own, theirs, count);
        if (isTie || vouched.includes(theirs)) rows.add(theirs, count);
      }
      rows.endRow();
      tally.clear();
    },
  );
}

/** Fills in `support`, `partner` and `level` for each verse. */
class VerseMatcher {
  /** [reference lemmas] The last place of each in the verse, and [tokens] the place of the same lemma before. */
  private readonly lastPlace: Int32Array;
  private readonly placeBefore: Int32Array;
  /** [tokens] of each side: how many tokens of the other side have a firm tie to each, and its partner's strength. */
  private readonly firmTies: Sides<Uint16Array>;
  private readonly partnerStrengths: Sides<Float32Array>;
  /** [reference lemmas] The last place of the text whose lemma is linked to each in its own verse. */
  private readonly linkedFrom: Int32Array;

  constructor(private readonly comparison: Comparison) {
    const [text, reference] = comparison.sides;
    this.lastPlace = new Int32Array(reference.lemmas.words.length).fill(-1);
    this.linkedFrom = this.lastPlace.slice();
    this.placeBefore = new Int32Array(reference.support.length);
    this.firmTies = [new Uint16Array(text.support.length), new Uint16Array(reference.support.length)];
    this.partnerStrengths = [text.support.slice(), reference.support.slice()];
  }

  match(line: number): void {
    const [text, reference] = this.comparison.sides;
    const { starts, tokens } = reference.lemmas;
    for (let place = starts[line]; place < starts[line + 1]; place++) {
      this.placeBefore[place] = this.lastPlace[tokens[place]];
      this.lastPlace[tokens[place]] = place;
    }
    for (let place = text.lemmas.starts[line]; place < text.lemmas.starts[line + 1]; place++) this.tie(place, line);
    const agreeing = agreeingNumbers([
      numeralsIn(text, text.values, line),
      numeralsIn(reference, reference.values, line),
    ]);
    for (const side of [0, 1]) {
      for (const place of agreeing[side]) this.comparison.sides[side].support[place] = 1;
      this.grade(side, line);
    }
  }

  private tie(place: number, line: number): void {
    const { sides, ties, evidence } = this.comparison;
    const [text, reference] = sides;
    const own = text.lemmas.tokens[place];
    const [firstLink, endLink] = [evidence.alignment.starts[line], evidence.alignment.starts[line + 1]];
    const first = reference.lemmas.starts[line];
    for (let link = firstLink; link < endLink; link++) {
      if (text.lemmas.tokens[text.linked[link]] === own) {
        this.linkedFrom[reference.lemmas.tokens[reference.linked[link]]] = place;
      }
    }
    for (let cell = ties.starts[own]; cell < ties.starts[own + 1]; cell++) {
      const theirs = ties.columns[cell];
      if (this.lastPlace[theirs] < first) continue;
      const isLinked = this.linkedFrom[theirs] === place;
      const strength = Math.min(1, strengthOf(sides, own, theirs, ties.values[cell] - Number(isLinked)));
      for (let other = this.lastPlace[theirs]; other >= first; other = this.placeBefore[other]) {
        this.support(0, place, strength);
        this.support(1, other, strength);
      }
      for (let link = firstLink; isLinked && link < endLink; link++) {
        const other = reference.linked[link];
        if (text.linked[link] !== place || reference.lemmas.tokens[other] !== theirs) continue;
        this.propose(0, place, other, strength);
        this.propose(1, other, place, strength);
      }
    }
  }

  private support(side: number, place: number, strength: number): void {
    const { support } = this.comparison.sides[side];
    if (strength > support[place]) support[place] = strength;
    if (strength >= FIRM_TIE) this.firmTies[side][place]++;
  }

  private propose(side: number, place: number, other: number, strength: number): void {
    if (strength < LEVELS[1] || strength <= this.partnerStrengths[side][place]) return;
    this.partnerStrengths[side][place] = strength;
    this.comparison.sides[side].partner[place] = other;
  }

  private grade(side: number, line: number): void {
    const { lemmas, support, level } = this.comparison.sides[side];
    const [first, end] = [lemmas.starts[line], lemmas.starts[line + 1]];
    for (let place = first; place < end; place++) {
      let own = 0;
      while (own < SURPLUS && support[place] >= LEVELS[own]) own++;
      let repeats = 0;
      if (own === SURPLUS && this.firmTies[side][place] && this.partnerStrengths[side][place] < FIRM_TIE) {
        for (let at = first; at < end; at++) if (lemmas.tokens[at] === lemmas.tokens[place]) repeats++;
      }
      level[place] = own < SURPLUS || repeats > this.firmTies[side][place] ? own : SUPPORTED;
    }
  }
}

/** [keys, levels] How many tokens of each key have each level or a lower one. */
function levelCounts(keys: Int32Array, size: number, { level, lemmas }: SupportedSide, lines: number[]): Int32Array {
  const counts = new Int32Array(size * (SUPPORTED + 1));
  for (const line of lines) {
    for (let at = lemmas.starts[line]; at < lemmas.starts[line + 1]; at++)
      counts[keys[at] * (SUPPORTED + 1) + level[at]]++;
  }
  for (let cell = 0; cell < counts.length; cell++) if (cell % (SUPPORTED + 1)) counts[cell] += counts[cell - 1];
  return counts;
}

/** Counts of lemmas fall into this many bands, by their number of binary digits. */
const BANDS = 33;

/** A word's rate backs off to its lemma's, and that to the rate of the names, numbers or other lemmas that are as common. */
function fillSurprises(side: SupportedSide, lines: number[]): void {
  const { text, lemmas, level, surprise, isName, values } = side;
  const likeOf = lemmas.counts.map((count, lemma) => {
    if (digitsValue(lemmas.words[lemma])) return 3 * BANDS;
    return (values[lemma] ? 2 : isName[lemma]) * BANDS + 32 - Math.clz32(count);
  });
  const keys = [lemmas.tokens.map((lemma) => likeOf[lemma]), lemmas.tokens, text.tokens];
  const sizes = [3 * BANDS + 1, lemmas.words.length, text.words.length];
  const counts = keys.map((own, index) => levelCounts(own, sizes[index], side, lines));
  for (const line of lines) {
    for (let place = text.starts[line]; place < text.starts[line + 1]; place++) {
      if (level[place] === SUPPORTED) continue;
      let rate = 0.5;
      for (let index = 0; index < keys.length; index++) {
        const row = keys[index][place] * (SUPPORTED + 1);
        rate =
          (counts[index][row + level[place]] - 1 + SMOOTHING * rate) / (counts[index][row + SUPPORTED] - 1 + SMOOTHING);
      }
      surprise[place] = -Math.log(rate);
    }
  }
}

export function compareVerses(evidence: LinkStatistics): Comparison {
  const plain = sidesOf(evidence);
  const values = valuesOf(plain, evidence.isEnglish);
  const [text, reference] = plain.map((side, index): SupportedSide => {
    const { length } = side.text.tokens;
    const [support, surprise] = [new Float32Array(length), new Float32Array(length)];
    const partner = new Int32Array(length).fill(-1);
    return { ...side, values: values[index], support, surprise, partner, level: new Uint8Array(length) };
  });
  const comparison: Comparison = { evidence, sides: [text, reference], ties: tiesOf(evidence, plain, values) };
  const lines = pairedLines(evidence);
  const matcher = new VerseMatcher(comparison);
  for (const line of lines) matcher.match(line);
  for (const side of comparison.sides) fillSurprises(side, lines);
  return comparison;
}

/**
 * Whether a token of a verse next to `line`, on the other side, has a firm tie to the token at `place` and no support in
 * its own verse. `side` is 0 for a token of the text and 1 for one of the reference.
 */
export function isAcrossBoundary(comparison: Comparison, side: number, place: number, line: number): boolean {
  const lemma = comparison.sides[side].lemmas.tokens[place];
  const { lemmas, level } = comparison.sides[1 - side];
  const end = lemmas.starts[Math.min(line + 2, lineCount(lemmas))];
  for (let at = lemmas.starts[Math.max(0, line - 1)]; at < end; at++) {
    if (level[at] === SUPPORTED || (at >= lemmas.starts[line] && at < lemmas.starts[line + 1])) continue;
    const other = lemmas.tokens[at];
    if ((side ? tieBetween(comparison, other, lemma) : tieBetween(comparison, lemma, other)) >= FIRM_TIE) return true;
  }
  return false;
}
