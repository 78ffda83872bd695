/** The words of a gloss language, grouped so that "walk", "walks" and "walked" are one gloss: one *lemma*. */
import { plainness } from "../morphology/base.js";
import { findParadigms } from "../morphology/paradigms.js";
import { takeInventory } from "../morphology/pieces.js";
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

/** `families` is [words]: the family of each word of the text, which tells what the gloss language's words mean. */
export function findLemmas(vocabulary: Vocabulary, capitals: Capitals, links: WordLinks, families: Int32Array): Lemmas {
  const { words, counts } = vocabulary;
  const labels = links.rows.map((word) => families[word]);
  const profiles = profilesOf(links.columns, labels, links.heads, words.length, families.length);
  const kinds = Uint8Array.from(words, (word) => Number(writtenForm(capitals, word) !== word));
  const usage = { counts, profiles, labelCount: families.length, kinds };
  const paradigms = findParadigms(takeInventory(words), usage, true);

  const numbers = new Map<number, number>();
  const lemmaOf = paradigms.root.map((family) => numbers.get(family) ?? numbers.set(family, numbers.size).size - 1);
  const bases = new Int32Array(numbers.size).fill(-1);
  const [lemmaCounts, linked, sizes] = Array.from({ length: 3 }, () => new Float32Array(numbers.size));
  const plain = plainness(words, counts, paradigms);
  lemmaOf.forEach((lemma, label) => {
    lemmaCounts[lemma] += counts[label];
    sizes[lemma]++;
    if (bases[lemma] < 0 || plain[label] > plain[bases[lemma]]) bases[lemma] = label;
  });
  links.columns.forEach((label, cell) => {
    linked[lemmaOf[label]] += links.values[cell];
  });
  const names = bases.map((label) => (capitals.marksNames ? kinds[label] : 0));
  const texts = Array.from(bases, (label) => writtenForm(capitals, words[label]));
  const spreads = spreadsOf(
    links.columns.map((label) => lemmaOf[label]),
    links.heads,
    numbers.size,
  );
  return { lemmaOf, bases, texts, counts: lemmaCounts, linked, spreads, sizes, names };
}
