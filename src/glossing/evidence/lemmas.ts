/** The words of a gloss language, grouped so that "walk", "walks" and "walked" are one gloss: one *lemma*. */
import { LETTER_COSTS, plainness } from "../../morphology/base.js";
import { findIrregular } from "../../morphology/irregular.js";
import { findParadigms } from "../../morphology/paradigms.js";
import { takeInventory } from "../../morphology/pieces.js";
import { type Capitals, writtenForm } from "./capitals.js";
import type { Vocabulary } from "./links.js";
import { profilesOf, spreadsOf, type WordLinks } from "./word-links.js";

/** What ranking needs to know of each lemma. Plain data. */
export interface LemmaFacts {
  /** The plainest word of each, as it is written. */
  texts: string[];
  /** [lemmas] How often it occurs, and the posteriors of all its links. */
  counts: Float32Array;
  linked: Float32Array;
  /** [lemmas] How many words it is linked to, and how many words it has. */
  spreads: Float32Array;
  sizes: Float32Array;
  /** [lemmas] 1 for a name, else 0. */
  names: Int32Array;
}

export interface Lemmas extends LemmaFacts {
  /** [labels] */
  lemmaOf: Int32Array;
  /** [lemmas] The label of its plainest word. */
  bases: Int32Array;
}

/** [labels] The plainest word of each word's lemma. `families` is [words]: those of the text show what labels mean. */
function basesOf({ words, counts }: Vocabulary, kinds: Uint8Array, links: WordLinks, families: Int32Array): Int32Array {
  const [labels, labelCount] = [links.rows.map((word) => families[word]), families.length];
  const profiles = profilesOf(links.columns, labels, links.heads, words.length, labelCount);
  const paradigms = findParadigms(takeInventory(words), { counts, profiles, labelCount, kinds }, true);
  const plain = plainness(words, counts, paradigms, LETTER_COSTS.gloss);
  const plainest = Int32Array.from(words.keys());
  for (const [label, root] of paradigms.root.entries()) {
    if (plain[label] > plain[plainest[root]]) plainest[root] = label;
  }
  const regular = paradigms.root.map((root) => plainest[root]);

  const [sizes, totals] = [new Int32Array(words.length), new Float32Array(words.length)];
  for (const [label, base] of regular.entries()) {
    if (kinds[label]) continue;
    sizes[base]++;
    totals[base] += counts[label];
  }
  const ofBases = profilesOf(
    links.columns.map((label) => regular[label]),
    labels,
    links.heads,
    words.length,
    labelCount,
  );
  const irregular = findIrregular({ words, sizes, counts: totals, profiles: ofBases, labelCount });
  return regular.map((base) => irregular[base]);
}

/** `families` is [words]: a rough family for each word of the text. */
export function findLemmas(vocabulary: Vocabulary, capitals: Capitals, links: WordLinks, families: Int32Array): Lemmas {
  const { words } = vocabulary;
  const kinds = Uint8Array.from(words, (word) => Number(writtenForm(capitals, word) !== word));
  const numbers = new Map<number, number>();
  const lemmaOf = basesOf(vocabulary, kinds, links, families).map(
    (base) => numbers.get(base) ?? numbers.set(base, numbers.size).size - 1,
  );
  const bases = Int32Array.from(numbers.keys());
  const lemmaAt = links.columns.map((label) => lemmaOf[label]);
  const [counts, linked, sizes] = Array.from({ length: 3 }, () => new Float32Array(bases.length));
  for (let label = 0; label < words.length; label++) {
    counts[lemmaOf[label]] += vocabulary.counts[label];
    sizes[lemmaOf[label]]++;
  }
  for (let cell = 0; cell < lemmaAt.length; cell++) linked[lemmaAt[cell]] += links.values[cell];
  return {
    lemmaOf,
    bases,
    texts: Array.from(bases, (label) => writtenForm(capitals, words[label])),
    counts,
    linked,
    spreads: spreadsOf(lemmaAt, links.heads, bases.length),
    sizes,
    names: bases.map((label) => (capitals.marksNames ? kinds[label] : 0)),
  };
}
