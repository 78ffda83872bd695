/** Chooses the form that stands for a lemma of an untagged reference. */
import { type AnnotatedReference, counterpartsIn } from "../../grammar/projection.js";
import { CLASS, WORD_CLASSES } from "../../lexicon/categories.js";
import type { IndexedText } from "../../text/indexed.js";
import type { ReferenceLinks } from "./reference-links.js";

/** What a letter more costs a form, and what it gains if it, or the forms with its ending, have all their lemmas' tokens. */
const [LETTER_COST, SHARE_GAIN, ENDING_GAIN] = [0.4, 2, 3];
/** What it gains if a tagged translation always has an infinitive in its place, and loses for a plural noun. */
const [INFINITIVE_GAIN, PLURAL_COST] = [8, 4];
/** A form's own tokens count as much as all words with its ending once it has this many. */
const ENDING_WEIGHT = 2;
const ENDING_LETTERS = 2;

/** The tags that a translation in another language suggests for the references' words, by way of the text. */
export interface GuidedTags {
  /** [words, classes] The chance of each. */
  classes: Float32Array;
  /** [words] The chance that it is an infinitive, and a plural noun. */
  infinitives: Float32Array;
  plurals: Float32Array;
}

export function guidedTags(
  { words, tokens, linked, heads }: ReferenceLinks,
  text: IndexedText,
  guide: AnnotatedReference,
): GuidedTags {
  const { classOf, bundles, phraseOf } = guide.annotation;
  const counterparts = counterpartsIn(text, guide);
  // The last two columns count infinitives and plurals.
  const width = WORD_CLASSES.length + 2;
  const rows = words.map(() => new Float32Array(width));
  const totals = new Float32Array(words.length);
  for (const [link, token] of tokens.entries()) {
    const counterpart = counterparts.tokens[token];
    if (counterpart < 0) continue;
    const [row, weight] = [rows[linked[link]], heads[link] * counterparts.shares[token]];
    totals[linked[link]] += weight;
    row[classOf[counterpart]] += weight;
    const { VerbForm: form, Number: number } = bundles[phraseOf[counterpart]];
    if (classOf[counterpart] === CLASS.VERB && form === "Inf") row[width - 2] += weight;
    if (classOf[counterpart] === CLASS.NOUN && number === "Plur") row[width - 1] += weight;
  }
  const endings = new Map<string, { row: Float32Array; total: number }>();
  const ofWords = words.map((word, id) => {
    const ending = endings.get(word.slice(-ENDING_LETTERS)) ?? { row: new Float32Array(width), total: 0.01 };
    for (let column = 0; column < width; column++) ending.row[column] += rows[id][column] / (totals[id] + 1);
    ending.total += totals[id] / (totals[id] + 1);
    endings.set(word.slice(-ENDING_LETTERS), ending);
    return ending;
  });
  const tags = {
    classes: new Float32Array(words.length * WORD_CLASSES.length),
    infinitives: new Float32Array(words.length),
    plurals: new Float32Array(words.length),
  };
  for (const [id, ending] of ofWords.entries()) {
    const chances = rows[id].map(
      (own, column) => (own + (ENDING_WEIGHT * ending.row[column]) / ending.total) / (totals[id] + ENDING_WEIGHT),
    );
    tags.classes.set(chances.subarray(0, WORD_CLASSES.length), id * WORD_CLASSES.length);
    [tags.infinitives[id], tags.plurals[id]] = chances.subarray(width - 2);
  }
  return tags;
}

/** [words] The larger, the better a form stands for its lemma. Unmarked forms are short and common. `groupOf` is [words]. */
export function citationScores(
  { words, counts }: ReferenceLinks,
  groupOf: Int32Array,
  tags?: GuidedTags,
): Float32Array {
  const totals = new Float32Array(words.length);
  for (const [word, group] of groupOf.entries()) totals[group] += counts[word];
  const shares = words.map((_, word) => counts[word] / totals[groupOf[word]]);
  const endings = new Map<string, { shares: number; forms: number }>();
  const ofWords = words.map((word, id) => {
    const ending = endings.get(word.slice(-ENDING_LETTERS)) ?? { shares: 0, forms: ENDING_WEIGHT };
    endings.set(word.slice(-ENDING_LETTERS), ending);
    if (shares[id] < 1) {
      ending.shares += shares[id];
      ending.forms++;
    }
    return ending;
  });
  return Float32Array.from(ofWords, (ending, id) => {
    const plainness =
      SHARE_GAIN * shares[id] + (ENDING_GAIN * ending.shares) / ending.forms - LETTER_COST * words[id].length;
    return plainness + (tags ? INFINITIVE_GAIN * tags.infinitives[id] - PLURAL_COST * tags.plurals[id] : 0);
  });
}
