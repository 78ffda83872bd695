/**
 * Shares out the features of words among their affixes, by a noisy-or model: a word has a value if any of its affixes
 * brings it. So in `ha-ku-tak-a`, `ha-` explains the negation away from `ku-`, though the two often go together.
 */
import { type Features, LABELS, VALUES, valueId } from "../../lexicon/categories.js";

const ROUNDS = 10;
/** An affix marks a value if it brings it with this chance, and at least doubles the odds that a word has it. */
const LEAST_CHANCE = 0.5;
const LEAST_ODDS_RATIO = 2;
/** Words without the value that each affix is thought to have beside its own, so that a rare affix claims little. */
const AFFIX_DOUBT = 2;
/** Each affix starts with this chance, and no affix at all with this share of the value's frequency. */
const START = { affix: 0.1, leak: 0.5 };
/** One affix marks at most this many categories beside person and number: its surest. */
const MOST_CATEGORIES = 2;
/** An affix marks the singular on its own if this share of its words have no other feature, as Swahili `m-tu` has none. */
const LEAST_BARE_SHARE = 0.7;

/** The ids of the values that have a Leipzig label. */
const LABELLED = new Map(Object.keys(LABELS).map((name) => [name, new Map<string, number>()]));
for (const [id, { name, value }] of VALUES.entries()) if (LABELS[name][value]) LABELLED.get(name)?.set(value, id);
const SINGULAR = valueId("Number", "Sing");

/** The words that have one sequence of affixes. */
export class AffixPattern {
  words = 0;
  /** How many have each value, and how many have no labelled value but the singular. */
  readonly having = new Map<number, number>();
  bare = 0;

  /** `affixes` are numbered from 0. */
  constructor(readonly affixes: readonly number[]) {}

  add(features: Features): void {
    let isBare = true;
    for (const name in features) {
      const value = LABELLED.get(name)?.get(features[name]);
      if (value === undefined) continue;
      this.having.set(value, (this.having.get(value) ?? 0) + 1);
      isBare &&= value === SINGULAR;
    }
    this.words++;
    this.bare += Number(isBare);
  }
}

/** [affixes] The sum of `amountOf` over the patterns that have each affix. */
function sumByAffix(
  patterns: readonly AffixPattern[],
  affixCount: number,
  amountOf: (pattern: AffixPattern) => number,
): Float64Array {
  const sums = new Float64Array(affixCount);
  for (const pattern of patterns) {
    const amount = amountOf(pattern);
    for (const affix of pattern.affixes) sums[affix] += amount;
  }
  return sums;
}

/** [affixes] The chance that each brings one value, by expectation maximisation. `uses` is [affixes]. */
function chancesOf(
  positive: readonly AffixPattern[],
  value: number,
  uses: Float64Array,
  wordCount: number,
): Float64Array {
  const havingOf = ({ having }: AffixPattern): number => having.get(value) ?? 0;
  const total = positive.reduce((sum, pattern) => sum + havingOf(pattern), 0);
  let chances = new Float64Array(uses.length).fill(START.affix);
  let leak = (START.leak * total) / wordCount;
  for (let round = 0; round < ROUNDS; round++) {
    let shares = 0;
    const credits = sumByAffix(positive, uses.length, (pattern) => {
      let none = 1 - leak;
      for (const affix of pattern.affixes) none *= 1 - chances[affix];
      shares += havingOf(pattern) / (1 - none);
      return havingOf(pattern) / (1 - none);
    });
    chances = chances.map((chance, affix) => (chance * credits[affix]) / (uses[affix] + AFFIX_DOUBT));
    leak *= shares / wordCount;
  }
  const withValue = sumByAffix(positive, uses.length, havingOf);
  const odds = (hits: number, words: number): number => (hits + 1) / (words - hits + 1);
  return chances.map((chance, affix) =>
    odds(withValue[affix], uses[affix]) >= LEAST_ODDS_RATIO * odds(total, wordCount) ? chance : 0,
  );
}

/** The singular and the third person are what is left when no affix says otherwise, so alone they mostly mean nothing. */
function withoutDefaults(features: Features, bareShare: number): Features {
  const { Person: person, Number: number, ...others } = features;
  const isLoneSingular = number === "Sing" && !person && bareShare < LEAST_BARE_SHARE;
  return isLoneSingular || (person === "3" && !number) ? others : features;
}

function surest(candidates: { value: number; chance: number }[]): Features {
  const features: Features = {};
  let others = 0;
  for (const { name, value } of candidates.sort((a, b) => b.chance - a.chance).map((one) => VALUES[one.value])) {
    if (!(name in features) && (/^(Person|Number)/.test(name) || others++ < MOST_CATEGORIES)) features[name] = value;
  }
  return features;
}

/** [affixes] The labelled features that each marks. */
export function explainFeatures(patterns: readonly AffixPattern[], affixCount: number): Features[] {
  const uses = sumByAffix(patterns, affixCount, ({ words }) => words);
  const bare = sumByAffix(patterns, affixCount, (pattern) => pattern.bare);
  const wordCount = patterns.reduce((sum, { words }) => sum + words, 0);
  const candidates = Array.from(uses, (): { value: number; chance: number }[] => []);
  for (const value of VALUES.keys()) {
    const positive = patterns.filter(({ having }) => having.has(value));
    for (const [affix, chance] of positive.length ? chancesOf(positive, value, uses, wordCount).entries() : []) {
      if (chance >= LEAST_CHANCE) candidates[affix].push({ value, chance });
    }
  }
  return candidates.map((ofAffix, affix) => withoutDefaults(surest(ofAffix), bare[affix] / uses[affix]));
}
