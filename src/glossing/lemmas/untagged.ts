/** Finds the lemmas of references that no tagger covers, by grouping their words as the text's own are grouped. */
import { type SparseRows, sumCells } from "../../compute/sparse.js";
import { groupWords } from "../../grammar/grouping/group-words.js";
import { findKinship } from "../../grammar/kinship/kinship.js";
import { CLASS, WORD_CLASSES } from "../../lexicon/categories.js";
import { unaccented } from "../../text/likeness.js";
import { WordNumbers } from "../../text/word-numbers.js";
import { type Capitals, writtenForm } from "../capitals.js";
import { profilesOf } from "../profiles.js";
import type { GlossSource } from "../source.js";
import type { Study } from "../study.js";
import { citationScores, guidedTags } from "./plainest.js";
import { linksTo, type ReferenceLinks } from "./reference-links.js";

/** More than a profile keeps, since the commonest are damped. */
const LINKS_KEPT = 24;
/** So many letters at one end or the other are the same in most forms of a lemma. */
const END_LETTERS = 4;
/**
 * The most letters that a form and its lemma may each have beyond what they share. A word that differs more is likely
 * derived, as `reino` is from `rey`, unless both are known to be verbs.
 */
const [LONGEST_INFLECTION, LONGEST_FOR_VERBS] = [2, 7];
const SHORTEST_STEM = 2;

/** Profiles from links that each count for two labels. `rows` and both of `labels` are [links]. */
function profilesByBoth(
  rows: Int32Array,
  labels: [Int32Array, Int32Array],
  heads: Float32Array,
  rowCount: number,
  labelCount: number,
): SparseRows {
  const [twice, columns, weights] = [
    new Int32Array(2 * rows.length),
    new Int32Array(2 * rows.length),
    new Float32Array(2 * rows.length),
  ];
  for (const [half, own] of labels.entries()) {
    twice.set(rows, half * rows.length);
    columns.set(own, half * rows.length);
    weights.set(heads, half * rows.length);
  }
  return profilesOf(sumCells(twice, columns, weights, rowCount, labelCount, LINKS_KEPT), labelCount);
}

/** [words of the references] Their profiles over the text's stems, which are found by those words' two ends. */
function meaningsOf(
  { text }: Study,
  { words, tokens, linked, heads }: ReferenceLinks,
  seed: number,
): { profiles: SparseRows; labelCount: number } {
  const own = tokens.map((token) => text.tokens[token]);
  const ends = new WordNumbers();
  const firsts = words.map((word) => ends.add(`${word.slice(0, END_LETTERS)}-`));
  const lasts = words.map((word) => ends.add(`-${word.slice(-END_LETTERS)}`));
  const rough = profilesByBoth(
    own,
    [linked.map((word) => firsts[word]), linked.map((word) => lasts[word])],
    heads,
    text.words.length,
    ends.words.length,
  );
  const { stems, inventory } = findKinship(text.words, rough, ends.words.length, seed);
  const stemAt = own.map((word) =>
    stems.starts[word] < stems.starts[word + 1] ? text.words.length + stems.columns[stems.starts[word]] : word,
  );
  const labelCount = text.words.length + inventory.pieces.lengths.length;
  return {
    profiles: profilesOf(sumCells(linked, stemAt, heads, words.length, labelCount, LINKS_KEPT), labelCount),
    labelCount,
  };
}

/** The length of the longest run of letters that two words share. */
function sharedLength(first: string, second: string): number {
  let longest = 0;
  for (let start = 0; start + longest < first.length; start++) {
    while (start + longest < first.length && second.includes(first.slice(start, start + longest + 1))) longest++;
  }
  return longest;
}

/** For each inflected word of the references, its lemma. A wrong lemma is a wrong gloss, so a doubtful form stays by itself. */
export function untaggedLemmas(
  study: Study,
  { references, guide }: GlossSource,
  capitals: Capitals,
  seed: number,
): Map<string, string> {
  if (!references.length) return new Map();
  const links = linksTo(study, references);
  const { words, counts } = links;
  const { profiles, labelCount } = meaningsOf(study, links, seed);
  const names = Uint8Array.from(words, (word) => Number(writtenForm(capitals, word) !== word));
  const tags = guide && guidedTags(links, study.text, guide);
  const groupOf = groupWords({
    kinship: findKinship(words, profiles, labelCount, seed),
    counts,
    names,
    classes: tags?.classes,
  });

  const isVerb = (word: number): boolean => !!tags && tags.classes[word * WORD_CLASSES.length + CLASS.VERB] > 0.5;
  const inflects = (form: number, lemma: number): boolean => {
    const [one, other] = [form, lemma].map((word) => unaccented(words[word]));
    const stem = sharedLength(one, other);
    const longest = isVerb(form) ? LONGEST_FOR_VERBS : LONGEST_INFLECTION;
    return (
      isVerb(form) === isVerb(lemma) && stem >= SHORTEST_STEM && Math.max(one.length, other.length) - stem <= longest
    );
  };
  const scores = citationScores(links, groupOf, tags);
  const cited = new Map<number, number[]>();
  const table = new Map<string, string>();
  for (const form of [...words.keys()].sort((a, b) => scores[b] - scores[a])) {
    const lemmas = cited.get(groupOf[form]) ?? [];
    const lemma = lemmas.find((other) => inflects(form, other));
    if (lemma === undefined) cited.set(groupOf[form], [...lemmas, form]);
    else table.set(words[form], words[lemma]);
  }
  return table;
}
