/**
 * Shares out the features of words among their affixes, by a noisy-or model: a word has a value if any of its affixes
 * brings it. So in `ha-ku-tak-a`, `ha-` explains the negation away from `ku-`, though the two often go together.
 */
import { type Features, LABELS, VALUES } from "../../lexicon/categories.js";

export interface AffixedWord<Key> {
  affixes: readonly Key[];
  features: Features;
}

const ROUNDS = 12;
/** An affix marks a value if it brings it with this chance, and at least doubles the odds that a word has it. */
const LEAST_CHANCE = 0.5;
const LEAST_ODDS_RATIO = 2;
/** Words without the value that each affix is thought to have beside its own, so that a rare affix claims little. */
const AFFIX_DOUBT = 2;
/** Each affix starts with this chance, and no affix at all with this share of the value's frequency. */
const START = { affix: 0.1, leak: 0.5 };
/** One affix marks at most this many categories beside person and number: its surest. */
const MOST_CATEGORIES = 2;

/** The words that have the same affixes. */
interface Pattern {
  affixes: number[];
  words: number;
  /** [values] */
  having: Float32Array;
}

const VALUE_IDS = new Map(Object.keys(LABELS).map((name) => [name, new Map<string, number>()]));
for (const [id, { name, value }] of VALUES.entries()) VALUE_IDS.get(name)?.set(value, id);

/** [affixes] The chance that each brings one value, by expectation maximisation. `uses` is [affixes]. */
function chancesOf(patterns: readonly Pattern[], uses: readonly number[], value: number): Float64Array {
  const positive = patterns.filter(({ having }) => having[value]);
  const [all, having] = [
    patterns.reduce((sum, { words }) => sum + words, 0),
    positive.reduce((sum, one) => sum + one.having[value], 0),
  ];
  let chances = new Float64Array(uses.length).fill(having && START.affix);
  let leak = (START.leak * having) / all;
  for (let round = 0; round < ROUNDS && having; round++) {
    const credits = new Float64Array(uses.length);
    let leaked = 0;
    for (const pattern of positive) {
      let none = 1 - leak;
      for (const affix of pattern.affixes) none *= 1 - chances[affix];
      const share = pattern.having[value] / (1 - none);
      for (const affix of pattern.affixes) credits[affix] += share * chances[affix];
      leaked += share * leak;
    }
    chances = credits.map((credit, affix) => credit / (uses[affix] + AFFIX_DOUBT));
    leak = leaked / all;
  }
  const withValue = new Float64Array(uses.length);
  for (const pattern of positive) for (const affix of pattern.affixes) withValue[affix] += pattern.having[value];
  const odds = (hits: number, words: number): number => (hits + 1) / (words - hits + 1);
  return chances.map((chance, affix) =>
    odds(withValue[affix], uses[affix]) >= LEAST_ODDS_RATIO * odds(having, all) ? chance : 0,
  );
}

function surest(candidates: { name: string; value: string; chance: number }[]): Features {
  const features: Features = {};
  let others = 0;
  for (const { name, value } of candidates.sort((a, b) => b.chance - a.chance)) {
    if (name in features || !LABELS[name][value]) continue;
    if (/^(Person|Number)/.test(name) || others++ < MOST_CATEGORIES) features[name] = value;
  }
  return features;
}

/** The marked features of each affix. */
export function explainFeatures<Key>(words: readonly AffixedWord<Key>[]): Map<Key, Features> {
  const ids = new Map<Key, number>();
  const patterns = new Map<string, Pattern>();
  const uses: number[] = [];
  for (const word of words) {
    const affixes = word.affixes.map((key) => ids.get(key) ?? ids.set(key, ids.size).size - 1);
    const pattern = patterns.get(affixes.join()) ?? { affixes, words: 0, having: new Float32Array(VALUES.length) };
    if (!pattern.words++) patterns.set(affixes.join(), pattern);
    for (const affix of affixes) uses[affix] = (uses[affix] ?? 0) + 1;
    for (const name in word.features) pattern.having[VALUE_IDS.get(name)?.get(word.features[name]) ?? -1]++;
  }
  const listed = [...patterns.values()];
  const chances = VALUES.map(({ name, value }, id) => (LABELS[name][value] ? chancesOf(listed, uses, id) : undefined));
  return new Map(
    Array.from(ids, ([key, affix]) => {
      const candidates = VALUES.map((value, id) => ({ ...value, chance: chances[id]?.[affix] ?? 0 }));
      return [key, surest(candidates.filter(({ chance }) => chance >= LEAST_CHANCE))];
    }),
  );
}
