/**
 * Finds a language's stems and affixes in two passes. The first groups words by meaning alone, compounds and all.
 * What is left around those groups' stems shows which affixes are productive, and the second pass allows only these.
 */
import type { SparseRows } from "../compute/sparse.js";
import { type AffixCosts, LONGEST_RUN, learnAffixes, splitAffixes } from "./affixes.js";
import { type Families, groupFamilies } from "./families.js";
import type { Inventory } from "./pieces.js";

export interface Paradigms extends Families {
  prefixes: AffixCosts;
  suffixes: AffixCosts;
}

/** The words' counts and meanings. */
export interface Usage {
  /** [words] */
  counts: ArrayLike<number>;
  /** [words, labelCount] */
  profiles: SparseRows;
  labelCount: number;
  /** [words] Words of different kinds, such as names and others, are never joined. */
  kinds?: Uint8Array;
}

/** How much the meanings of two words must overlap when nothing is known of their affixes. */
const LOOSE_OVERLAP = 0.3;
/** An affix that a smaller share of the families take, or fewer than this number, is part of a compound or an accident. */
const PRODUCTIVE_SHARE = 0.008;
const PRODUCTIVE_FAMILIES = 3;
/** Affixes that this share of the families take are regular. */
const REGULAR_SHARE = 0.03;
/**
 * Where a word's family has fewer forms than this on average, as in English but not French, inflections are few and
 * common. An affix that is not regular then derives a word, as "-ness" does, which is a gloss of its own.
 */
const SMALL_PARADIGM = 2.7;
/** Only a language's very commonest affixes are trusted on a short stem: "sons" is from "son", but "seed" not from "see". */
const COMMONEST_SHARE = 0.25;
/** A word seen less often than this may be linked so badly that a lack of overlap says nothing. */
const RARE_COUNT = 8;
/** Spelling alone proves an affix of a few letters, if this share of the extended words, and of all words, take it. */
const LONGEST_BARE_RUN = 4;
const BARE_SHARE = 0.1;
const BARE_VOCABULARY_SHARE = 0.02;

/** The overlap that entries need. A wrong merge hides a word, so doubtful affixes and short stems need more. */
const ENTRY_OVERLAP = { regular: 0.35, doubtful: 0.5 };
/** Enough to show that two common words are not strangers. */
const SLIGHT_OVERLAP = 0.05;

function strictOverlap(fit: number, isShort: boolean): number {
  return fit < REGULAR_SHARE || isShort ? ENTRY_OVERLAP.doubtful : ENTRY_OVERLAP.regular;
}

function trustingOverlap(fit: number, isShort: boolean, count: number): number {
  if (fit < REGULAR_SHARE) return LOOSE_OVERLAP;
  return isShort && count >= RARE_COUNT && fit < COMMONEST_SHARE ? SLIGHT_OVERLAP : 0;
}

/** How many forms a word's family has, on average over the words. */
function meanParadigm(root: Int32Array): number {
  const sizes = new Int32Array(root.length);
  for (const family of root) sizes[family]++;
  return root.reduce((sum, family) => sum + sizes[family], 0) / root.length;
}

/** Words that share a piece and a meaning. */
export function looseFamilies(inventory: Inventory, { counts, profiles, labelCount, kinds }: Usage): Families {
  const rules = { fit: () => 1, overlapNeeded: () => LOOSE_OVERLAP, kinds };
  return groupFamilies(inventory, counts, profiles, labelCount, rules);
}

/** The affixes of one end of the word, and the share of the families that take each run of productive ones. */
function affixesAt(
  runs: readonly string[],
  root: Int32Array,
  familyCount: number,
): { costs: AffixCosts; productivity: Map<string, number> } {
  const takers = new Map<string, Set<number>>();
  runs.forEach((run, word) => {
    if (run && run.length <= LONGEST_RUN) takers.set(run, (takers.get(run) ?? new Set<number>()).add(root[word]));
  });
  const costs = learnAffixes(new Map(Array.from(takers, ([run, families]) => [run, families.size])));
  const splits = Array.from(takers.keys(), (run) => splitAffixes(run, costs));
  const uses = new Map<string, number>();
  [...takers.values()].forEach((families, index) => {
    for (const affix of splits[index]) uses.set(affix, (uses.get(affix) ?? 0) + families.size);
  });
  const least = Math.max(PRODUCTIVE_FAMILIES, PRODUCTIVE_SHARE * familyCount);
  const productivity = new Map([["", 1]]);
  [...takers].forEach(([run, families], index) => {
    const weakest = Math.min(...splits[index].map((affix) => uses.get(affix) ?? 0));
    if (weakest >= least) productivity.set(run, families.size / familyCount);
  });
  return { costs: [...costs], productivity };
}

/** The runs that very many words take to make another word, with the share of those words that take each. */
function bareRuns(
  { words, limits }: Inventory,
  partsAt: (word: string, length: number) => [run: string, stem: string],
): [string, number][] {
  const known = new Set(words);
  const [stems, uses] = [new Set<string>(), new Map<string, number>()];
  for (const word of words) {
    for (let length = 1; length <= LONGEST_BARE_RUN && word.length - length >= limits.shortest; length++) {
      const [run, stem] = partsAt(word, length);
      if (!known.has(stem)) continue;
      stems.add(stem);
      uses.set(run, (uses.get(run) ?? 0) + 1);
    }
  }
  const least = Math.max(PRODUCTIVE_FAMILIES, BARE_SHARE * stems.size, BARE_VOCABULARY_SHARE * words.length);
  return [...uses].filter(([, count]) => count >= least).map(([run, count]) => [run, count / stems.size]);
}

/** `trustSpelling` joins words that differ by a regular affix whatever they seem to mean, which suits glosses. */
export function findParadigms(inventory: Inventory, usage: Usage, trustSpelling: boolean): Paradigms {
  const { words, spellings } = inventory;
  const { root, stemStart, stemEnd } = looseFamilies(inventory, usage);
  const familyCount = new Set(root.filter((family, word) => family !== word)).size;
  const before = affixesAt(
    words.map((word, id) => word.slice(0, stemStart[id])),
    root,
    familyCount,
  );
  const after = affixesAt(
    words.map((word, id) => word.slice(stemEnd[id])),
    root,
    familyCount,
  );

  if (trustSpelling) {
    // Where the other language marks the same distinction, "walk" and "walked" never mean the same.
    const prefixes = bareRuns(inventory, (word, length) => [word.slice(0, length), word.slice(length)]);
    const suffixes = bareRuns(inventory, (word, length) => [word.slice(-length), word.slice(0, -length)]);
    for (const [run, share] of prefixes) before.productivity.set(run, share);
    for (const [run, share] of suffixes) after.productivity.set(run, share);
  }

  // How productive the affixes are that come before, and after, each position of the spellings.
  const opens = new Float32Array(spellings.text.length + 1);
  const closes = new Float32Array(spellings.text.length + 1);
  words.forEach((word, id) => {
    const first = spellings.starts[id] + 1;
    opens[first - 1] = closes[first + word.length + 1] = 1;
    for (let cut = 0; cut < Math.min(word.length, LONGEST_RUN + 1); cut++) {
      opens[first + cut] = before.productivity.get(word.slice(0, cut)) ?? 0;
      closes[first + word.length - cut] = after.productivity.get(word.slice(word.length - cut)) ?? 0;
    }
  });
  const group = (leastFit: number): Families =>
    groupFamilies(inventory, usage.counts, usage.profiles, usage.labelCount, {
      fit(position, length) {
        const fit = Math.min(opens[position], closes[position + length]);
        return fit < leastFit ? 0 : fit;
      },
      overlapNeeded: (fit, count, letters) =>
        (trustSpelling ? trustingOverlap : strictOverlap)(fit, letters <= inventory.limits.shortest, count),
      kinds: usage.kinds,
    });
  const families = group(0);
  const derives = trustSpelling && meanParadigm(families.root) < SMALL_PARADIGM;
  return { ...(derives ? group(REGULAR_SHARE) : families), prefixes: before.costs, suffixes: after.costs };
}
