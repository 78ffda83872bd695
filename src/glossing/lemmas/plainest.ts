/** Chooses the form that stands for a lemma of an untagged reference. */
import { type AnnotatedReference, counterpartsIn } from "../../grammar/projection.js";
import { CLASS } from "../../lexicon/categories.js";
import type { IndexedText } from "../../text/indexed.js";
import type { ReferenceLinks } from "./reference-links.js";

/** What a letter more costs a form, and what it gains from being e times as common. */
const [LETTER_COST, COUNT_GAIN] = [1, 0.7];
/** What it gains if a tagged translation always has an infinitive or a singular in its place. */
const CITED_GAIN = 14;
/** A form's own tokens count as much as its ending's once it has this many. */
const ENDING_WEIGHT = 3;
const ENDING_LETTERS = 2;

/** [words] The share of each word's tokens whose counterpart in `guide` is a bare infinitive, or is no verb and no plural. */
function citedShares(
  { words, tokens, linked, heads }: ReferenceLinks,
  text: IndexedText,
  guide: AnnotatedReference,
): Float32Array {
  const { classOf, bundles, phraseOf } = guide.annotation;
  const counterparts = counterpartsIn(text, guide);
  const [cited, verbal, all] = Array.from({ length: 3 }, () => new Float32Array(words.length));
  for (const [link, token] of tokens.entries()) {
    const counterpart = counterparts.tokens[token];
    if (counterpart < 0) continue;
    const features = bundles[phraseOf[counterpart]];
    const isVerb = classOf[counterpart] === CLASS.VERB || classOf[counterpart] === CLASS.AUX;
    const weight = heads[link] * counterparts.shares[token];
    all[linked[link]] += weight;
    if (isVerb) verbal[linked[link]] += weight;
    if (isVerb ? features.VerbForm === "Inf" : features.Number !== "Plur") cited[linked[link]] += weight;
  }
  const endings = new Map<string, { cited: number; all: number }>();
  const ofWords = words.map((word, id) => {
    const key = `${2 * verbal[id] > all[id]} ${word.slice(-ENDING_LETTERS)}`;
    const ending = endings.get(key) ?? { cited: 0, all: 0.5 };
    ending.cited += cited[id] / (all[id] + 1);
    ending.all += all[id] / (all[id] + 1);
    endings.set(key, ending);
    return ending;
  });
  // Only verbs need the guide: a singular is seldom longer than its plural, and a wrong class must not favour a form.
  return Float32Array.from(ofWords, (ending, id) =>
    2 * verbal[id] > all[id]
      ? (cited[id] + (ENDING_WEIGHT * ending.cited) / ending.all) / (all[id] + ENDING_WEIGHT)
      : 0,
  );
}

/** [words] The larger, the better a form stands for its lemma: it is short and common, or an infinitive. */
export function citationScores(links: ReferenceLinks, text: IndexedText, guide?: AnnotatedReference): Float32Array {
  const cited = guide && citedShares(links, text, guide);
  return Float32Array.from(
    links.words,
    (word, id) => COUNT_GAIN * Math.log(links.counts[id]) - LETTER_COST * word.length + CITED_GAIN * (cited?.[id] ?? 0),
  );
}
