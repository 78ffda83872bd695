/**
 * Describes a pair of words in numbers, from which a network judges whether they are forms of one lexeme.
 * No feature names a letter, or tells prefixes from suffixes, so that one network serves every language.
 */
import type { SparseRows } from "../../compute/sparse.js";
import { type Agreement, Alternations, USUAL_CLASS_AGREEMENT } from "./alternations.js";
import { type Candidates, findCandidates } from "./candidates.js";
import { AFTER, BEFORE, BOTH, Comparison, FIRST_AFTER, FIRST_BEFORE } from "./comparison.js";
import { KIND_COUNT, kindsOf, meaningsOf, NOUNS, OTHERS, overlap, VERBS, type WordFacts } from "./word-facts.js";

/** A quantity that each word has comes as the lesser of the two and then the greater. */
export function ofBoth(name: string): string[] {
  return [`${name}, lesser`, `${name}, greater`];
}

function ofPattern(name: string): string[] {
  return [`${name}: support`, `${name}: keeps meaning`, `${name}: keeps class`];
}

/** In the order in which `describe` writes them. */
export const PAIR_FEATURES = [
  ...["shared links", "shared meaning", "shared borrowed meaning", "rarity of the shared gloss", ...ofBoth("rarity")],
  ...["information in the core", ...ofBoth("core's share of the word"), ...ofBoth("stem letters that differ")],
  ...[...ofBoth("core's share of the stem"), "stem letters shared outside the core", "stem's share of the core"],
  ...[...ofPattern("rarer alternation"), ...ofPattern("commoner alternation"), ...ofPattern("both alternations")],
  ...["rarest remainder: support", "rarest remainder: keeps meaning", "other side's remainder: support"],
  ...["one end is the core", "same spelling", "letters in the rarer alternation", "inflection on that side"],
  ...["tagged", "same class", ...ofBoth("verb"), "both nouns", "function word", "one name", "two names"],
];

/** Longer alternations are not told apart by their length. */
const LONG_CHANGE = 4;

/** [UTF-16 units] The negative log of each one's share of the vocabulary's letters. */
function surprisalsIn(words: readonly string[]): Float32Array {
  const counts = new Float32Array(1 << 16);
  let total = 0;
  for (const word of words) {
    total += word.length;
    for (let index = 0; index < word.length; index++) counts[word.charCodeAt(index)]++;
  }
  return counts.map((count) => count && Math.log(total / count));
}

/** [values + 1] The sum of all values before each place. */
function runningSums(values: Float32Array): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let place = 0; place < values.length; place++) sums[place + 1] = sums[place] + values[place];
  return sums;
}

export class PairDescriber implements Agreement {
  readonly candidates: Candidates;
  private readonly meaningRows: SparseRows;
  /** The roots of the chances, so that a dot product is a Bhattacharyya coefficient. */
  private readonly kinds: Float32Array;
  private readonly comparison: Comparison;
  private readonly alternations: Alternations;
  private readonly surprisals: Float32Array;
  private readonly stemSums: Float64Array;
  private readonly features = new Float64Array(PAIR_FEATURES.length);
  private written = 0;

  constructor(private readonly facts: WordFacts) {
    this.meaningRows = meaningsOf(facts);
    this.kinds = kindsOf(facts).map(Math.sqrt);
    this.surprisals = surprisalsIn(facts.kinship.inventory.words);
    this.stemSums = runningSums(facts.kinship.stemWeights);
    this.candidates = findCandidates(facts, this.meaningRows);
    this.comparison = new Comparison(facts.kinship);
    this.alternations = new Alternations(this.candidates, this.comparison, this, facts.counts);
  }

  links(first: number, second: number): number {
    return overlap(this.facts.kinship.model.profiles, first, second);
  }

  meanings(first: number, second: number): number {
    return overlap(this.meaningRows, first, second);
  }

  classes(first: number, second: number): number {
    if (!this.facts.classes) return USUAL_CLASS_AGREEMENT;
    let sum = 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      sum += this.kinds[first * KIND_COUNT + kind] * this.kinds[second * KIND_COUNT + kind];
    }
    return sum;
  }

  /** The pair's `PAIR_FEATURES`. The next call reuses the array. */
  describe(first: number, second: number): Float64Array {
    this.written = 0;
    this.comparison.compare(first, second);
    this.describeMeanings(first, second);
    this.describeCore();
    this.describeAlternations();
    this.describeClasses(first, second);
    return this.features;
  }

  private put(value: number): void {
    this.features[this.written++] = value;
  }

  private putBoth(one: number, other: number): void {
    this.put(Math.min(one, other));
    this.put(Math.max(one, other));
  }

  private describeMeanings(first: number, second: number): void {
    const { counts, kinship } = this.facts;
    const { bestLabels, spreads } = this.candidates;
    this.put(this.links(first, second));
    this.put(this.meanings(first, second));
    this.put(overlap(kinship.borrowed, first, second));
    this.put(bestLabels[first] === bestLabels[second] ? 1 / Math.sqrt(spreads[bestLabels[first]] || 1) : 0);
    this.putBoth(1 / Math.sqrt(counts[first] || 1), 1 / Math.sqrt(counts[second] || 1));
  }

  /** The expected number of stem letters between two positions. */
  private stemLetters(from: number, to: number): number {
    return this.stemSums[to] - this.stemSums[from];
  }

  private describeCore(): void {
    const { starts, ends, cores, coreLength, sharedStart, sharedEnd } = this.comparison;
    const { text } = this.facts.kinship.inventory.spellings;
    let information = 0;
    for (let index = 0; index < coreLength; index++) information += this.surprisals[text.charCodeAt(cores[0] + index)];
    const firstCore = this.stemLetters(cores[0], cores[0] + coreLength);
    const secondCore = this.stemLetters(cores[1], cores[1] + coreLength);
    const firstInner = this.stemLetters(starts[0] + sharedStart, ends[0] - sharedEnd);
    const secondInner = this.stemLetters(starts[1] + sharedStart, ends[1] - sharedEnd);
    const firstStem = this.stemLetters(starts[0], ends[0]);
    const secondStem = this.stemLetters(starts[1], ends[1]);
    this.put(Math.log1p(information));
    this.putBoth(coreLength / (ends[0] - starts[0]), coreLength / (ends[1] - starts[1]));
    this.putBoth(Math.sqrt(firstInner - firstCore), Math.sqrt(secondInner - secondCore));
    this.putBoth((firstCore + 0.1) / (firstStem + 0.2), (secondCore + 0.1) / (secondStem + 0.2));
    this.put(Math.sqrt((firstStem - firstInner + (secondStem - secondInner)) / 2));
    this.put(Math.min(firstCore, secondCore) / (coreLength + 0.1));
  }

  /** Of two patterns, the one with less support. */
  private rarer(one: number, other: number): number {
    const { slots } = this.comparison;
    return this.alternations.support(slots[one]) < this.alternations.support(slots[other]) ? one : other;
  }

  private putPattern(pattern: number): void {
    const slot = this.comparison.slots[pattern];
    this.put(Math.log(this.alternations.support(slot)));
    this.put(this.alternations.keepsMeaning(slot));
    this.put(this.alternations.keepsClass(slot));
  }

  private describeAlternations(): void {
    const { comparison, alternations } = this;
    const rarer = this.rarer(BEFORE, AFTER);
    this.putPattern(rarer);
    this.putPattern(BEFORE + AFTER - rarer);
    this.putPattern(BOTH);

    const before = this.rarer(FIRST_BEFORE, FIRST_BEFORE + 1);
    const after = this.rarer(FIRST_AFTER, FIRST_AFTER + 1);
    const rarest = this.rarer(before, after);
    this.put(Math.log(alternations.support(comparison.slots[rarest])));
    this.put(alternations.keepsMeaning(comparison.slots[rarest]));
    this.put(Math.log(alternations.support(comparison.slots[before + after - rarest])));

    const changedBefore = comparison.changed(BEFORE);
    const changedAfter = comparison.changed(AFTER);
    this.put(Number(changedBefore + comparison.sharedStart === 0 || changedAfter + comparison.sharedEnd === 0));
    this.put(Number(changedBefore + changedAfter === 0));
    this.put(Math.min(LONG_CHANGE, comparison.changed(rarer)));
    this.put(Math.min(changedBefore ? alternations.sides[BEFORE] : 1, changedAfter ? alternations.sides[AFTER] : 1));
  }

  private describeClasses(first: number, second: number): void {
    const { kinds } = this;
    const { names, classes } = this.facts;
    const one = first * KIND_COUNT;
    const other = second * KIND_COUNT;
    this.put(classes ? 1 : 0);
    this.put(this.classes(first, second));
    this.putBoth(kinds[one + VERBS] ** 2, kinds[other + VERBS] ** 2);
    this.put(kinds[one + NOUNS] * kinds[other + NOUNS]);
    this.put(Math.max(kinds[one + OTHERS], kinds[other + OTHERS]) ** 2);
    this.put(names[first] ^ names[second]);
    this.put(names[first] & names[second]);
  }
}
