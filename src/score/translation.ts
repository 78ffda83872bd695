/** chrF (Popović 2015), chrF++ (Popović 2017) and BLEU (Papineni et al. 2002), with sacreBLEU's default settings. */
import { Random } from "../core/random.js";
import { intervalOf, pairedPValue, RESAMPLES } from "./bootstrap.js";
import { NgramMatcher, type Units } from "./ngram-matcher.js";
import { type LineUnits, unitReader } from "./units.js";

type ByMetric<Value> = Record<"chrF" | "chrFPlusPlus" | "bleu", Value>;

/** Each from 0 to 100. */
export type TranslationScores = ByMetric<number>;

export interface EstimatedScores extends TranslationScores {
  /** The bounds of each score's 95% interval. */
  intervals: ByMetric<{ low: number; high: number }>;
}

export interface ComparedScores extends EstimatedScores {
  /** `p` is the chance of a difference this large between two equally good systems. */
  baseline?: EstimatedScores & { p: ByMetric<number> };
}

type Lines = readonly string[];

const CHARACTER_ORDER = 6;
const WORD_ORDER = 2;
const BLEU_ORDER = 4;
/** chrF weighs recall this many times as much as precision. */
const BETA = 2;

/** The counts behind the scores add up over lines. Each length of n-gram has these three, and the metrics lie end to end. */
const [PROPOSED, WANTED, MATCHED, PER_LENGTH] = [0, 1, 2, 3];
const PLUS_START = PER_LENGTH * CHARACTER_ORDER;
const BLEU_START = PLUS_START + PER_LENGTH * (CHARACTER_ORDER + WORD_ORDER);
const COUNTS = BLEU_START + PER_LENGTH * BLEU_ORDER;

/** More lines than this are resampled in as many random groups, whose sums vary as those of single lines do. */
const MOST_GROUPS = 2000;

function fScore(counts: Float64Array, start: number, end: number): number {
  let [precision, recall, lengths] = [0, 0, 0];
  for (let at = start; at < end; at += PER_LENGTH) {
    if (!counts[at + PROPOSED] || !counts[at + WANTED]) continue;
    precision += counts[at + MATCHED] / counts[at + PROPOSED];
    recall += counts[at + MATCHED] / counts[at + WANTED];
    lengths++;
  }
  if (!precision) return 0;
  [precision, recall] = [precision / lengths, recall / lengths];
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}

function bleuScore(counts: Float64Array): number {
  if (!counts[BLEU_START + MATCHED]) return 0;
  let [logs, misses] = [0, 0];
  for (let at = BLEU_START; at < COUNTS; at += PER_LENGTH) {
    if (!counts[at + PROPOSED]) return 0;
    // A length with no match gets half a match, the next a quarter, and so on (Chen and Cherry 2014).
    logs += Math.log((counts[at + MATCHED] || 0.5 ** ++misses) / counts[at + PROPOSED]);
  }
  const brevity = Math.min(0, 1 - counts[BLEU_START + WANTED] / counts[BLEU_START + PROPOSED]);
  return 100 * Math.exp(brevity + logs / BLEU_ORDER);
}

function scoresOf(counts: Float64Array): TranslationScores {
  return {
    chrF: fScore(counts, 0, PLUS_START),
    chrFPlusPlus: fScore(counts, PLUS_START, BLEU_START),
    bleu: bleuScore(counts),
  };
}

/** Counts one line at a time. */
class LineCounter {
  private readonly characters = new NgramMatcher(CHARACTER_ORDER);
  private readonly words = new NgramMatcher(WORD_ORDER);
  private readonly tokens = new NgramMatcher(BLEU_ORDER);
  private readonly trial = new Float64Array(BLEU_START);
  private readonly counts = new Float64Array(COUNTS);

  private tryReference(start: number, matcher: NgramMatcher, hypothesis: Units, reference: Units): void {
    const matched = matcher.match(reference);
    for (let added = 0, at = start; added < matcher.order; added++, at += PER_LENGTH) {
      // As in sacreBLEU, n-grams longer than a line's reference do not count against it.
      this.trial[at + PROPOSED] = reference.length > added ? Math.max(0, hypothesis.length - added) : 0;
      this.trial[at + WANTED] = Math.max(0, reference.length - added);
      this.trial[at + MATCHED] = matched[added];
    }
  }

  private keepIfBest(start: number, end: number, isFirst: boolean): void {
    if (!isFirst && fScore(this.trial, start, end) <= fScore(this.counts, start, end)) return;
    for (let at = start; at < end; at++) this.counts[at] = this.trial[at];
  }

  /** chrF takes the reference that suits the line best. BLEU takes n-grams from all, and the nearest length. */
  count(hypothesis: LineUnits, references: readonly LineUnits[]): Float64Array {
    const { characters, words, tokens, counts } = this;
    characters.setHypothesis(hypothesis.characters);
    words.setHypothesis(hypothesis.words);
    tokens.setHypothesis(hypothesis.tokens);
    const { length } = hypothesis.tokens;
    let nearest = Infinity;
    for (const [index, reference] of references.entries()) {
      this.tryReference(0, characters, hypothesis.characters, reference.characters);
      this.trial.copyWithin(PLUS_START, 0, PLUS_START);
      this.tryReference(2 * PLUS_START, words, hypothesis.words, reference.words);
      this.keepIfBest(0, PLUS_START, index === 0);
      this.keepIfBest(PLUS_START, BLEU_START, index === 0);
      tokens.match(reference.tokens);
      const own = reference.tokens.length;
      if ((Math.abs(own - length) - Math.abs(nearest - length) || own - nearest) < 0) nearest = own;
    }
    for (let added = 0, at = BLEU_START; added < BLEU_ORDER; added++, at += PER_LENGTH) {
      counts[at + PROPOSED] = Math.max(0, length - added);
      counts[at + WANTED] = Math.max(0, nearest - added);
      counts[at + MATCHED] = tokens.matchedByAny[added];
    }
    return counts;
  }
}

function addTo(sums: Float64Array, counts: Float64Array): void {
  for (let at = 0; at < COUNTS; at++) sums[at] += counts[at];
}

/** The counts of each group of lines. `order` gives each line a turn, in which it is dealt to the next group. */
function countGroups(hypotheses: Lines, references: readonly Lines[], order: number[], size: number): Float64Array[] {
  const [read, counter] = [unitReader(), new LineCounter()];
  const groups = Array.from({ length: size }, () => new Float64Array(COUNTS));
  for (const [line, hypothesis] of hypotheses.entries()) {
    const wanted = references.map((lines) => read(lines[line]));
    addTo(groups[order[line] % size], counter.count(read(hypothesis), wanted));
  }
  return groups;
}

function scoresOfAll(hypotheses: Lines, references: Lines): TranslationScores {
  return scoresOf(countGroups(hypotheses, [references], [...hypotheses.keys()], 1)[0]);
}

export function chrF(hypotheses: Lines, references: Lines): number {
  return scoresOfAll(hypotheses, references).chrF;
}

export function bleu(hypotheses: Lines, references: Lines): number {
  return scoresOfAll(hypotheses, references).bleu;
}

function byMetric<Value>(measure: (metric: keyof TranslationScores) => Value): ByMetric<Value> {
  return { chrF: measure("chrF"), chrFPlusPlus: measure("chrFPlusPlus"), bleu: measure("bleu") };
}

/** The scores, and those of each resample. One seed draws the same lines for every system, which pairs their resamples. */
function bootstrap(
  hypotheses: Lines,
  references: readonly Lines[],
  seed: number,
): { scores: EstimatedScores; resampled: ByMetric<number[]> } {
  const random = new Random(seed);
  const size = Math.min(MOST_GROUPS, hypotheses.length);
  const groups = countGroups(hypotheses, references, random.shuffle([...hypotheses.keys()]), size);
  const scoresOfDraw = (pick: (index: number) => number): TranslationScores => {
    const sums = new Float64Array(COUNTS);
    for (let index = 0; index < size; index++) addTo(sums, groups[pick(index)]);
    return scoresOf(sums);
  };
  const draws = Array.from({ length: RESAMPLES }, () => scoresOfDraw(() => random.below(size)));
  const resampled = byMetric((metric) => draws.map((draw) => draw[metric]));
  const intervals = byMetric((metric) => intervalOf(resampled[metric]));
  return { scores: { ...scoresOfDraw((index) => index), intervals }, resampled };
}

/** Scores with intervals, and with `baseline` a paired test. Each of `references` is a whole translation. */
export function translationScores(
  hypotheses: Lines,
  references: readonly Lines[],
  seed: number,
  baseline?: Lines,
): ComparedScores {
  const own = bootstrap(hypotheses, references, seed);
  if (!baseline) return own.scores;
  const other = bootstrap(baseline, references, seed);
  const p = byMetric((metric) =>
    pairedPValue(own.scores[metric] - other.scores[metric], own.resampled[metric], other.resampled[metric]),
  );
  return { ...own.scores, baseline: { ...other.scores, p } };
}
