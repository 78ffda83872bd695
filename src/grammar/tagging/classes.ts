/** Word classes, from each word's projected tags, its affixes, its frequency and the words beside it. */
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { CATEGORIES, CLASS, WORD_CLASSES } from "../../lexicon/categories.js";
import { Classifier, largestAt } from "./classifier.js";
import { affixScales } from "./cues.js";
import type { TaggingEvidence } from "./evidence.js";
import { type SpellingModel, spellingModelOf } from "./spelling-model.js";

const CLASSES = WORD_CLASSES.length;
/** The classifier tells the open classes, which come first in `WORD_CLASSES`, from one another and from all the rest. */
const CLOSED = CLASS.ADV + 1;
const COARSE = CLOSED + 1;
const coarseOf = (wordClass: number): number => (wordClass === CLASS.AUX ? CLASS.VERB : Math.min(wordClass, CLOSED));

/** The part of an English predicate adjective that counts as a verb: "was afraid" is one in many languages. */
const PREDICATE_AS_VERB = 0.4;
/**
 * What a link to a function word counts for. A content word often has one, as `mtu` "person" has to "anyone",
 * while a function word seldom has a link to a content word.
 */
const FUNCTION_LABEL = 0.4;
/** Function words are common, so that is halved again in a word that occurs this often. */
const FUNCTION_WORD_COUNT = 4;
/** A word this common is known not to be a name if the text does not write it as one, as for "Sabbath" or "Gentile". */
const COMMON_NOUN_COUNT = 3;
/** See `affixScales`. */
const HALF_SPREAD = 0.003;
/** How many of the commonest words and marks serve as cues to their neighbours. */
const NEIGHBOURS = 100;
const NEIGHBOUR_STRENGTH = 1.5;
const NAME_STRENGTH = 3;
/** Counts are told apart by their logarithm to base 2, up to this. */
const FREQUENCY_BANDS = 8;
const EPOCHS = 3;
/** The classifier has seen each word's labels in training, so they count less when they are weighed against it. */
const LABEL_TRUST = 0.7;
/** What English says with "be" or "can" is a verb where it has a paradigm, and an auxiliary where it is a bare marker. */
const MOST_AUXILIARY_FORMS = 2;

/** [words, COARSE] */
function coarseLabels({ words, text, names, projected: { classes, totals } }: TaggingEvidence): Float32Array {
  const labels = new Float32Array(words.length * COARSE);
  const marksNames = words.some((_, word) => names?.[word]);
  const polarity = CATEGORIES.indexOf("Polarity");
  for (const [word, count] of text.counts.entries()) {
    const row = labels.subarray(word * COARSE, (word + 1) * COARSE);
    for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
      row[coarseOf(wordClass)] += classes[word * CLASSES + wordClass];
    }
    // Beside verbs, only predicates and negators have a polarity.
    const predicates = Math.min(row[CLASS.ADJ], totals[word * CATEGORIES.length + polarity] - row[CLASS.VERB]);
    row[CLASS.ADJ] -= PREDICATE_AS_VERB * Math.max(0, predicates);
    row[CLASS.VERB] += PREDICATE_AS_VERB * Math.max(0, predicates);
    row[CLOSED] *= (FUNCTION_LABEL * count) / (count + FUNCTION_WORD_COUNT);
    if (marksNames && !names?.[word] && count >= COMMON_NOUN_COUNT) {
      row[CLASS.NOUN] += row[CLASS.PROPN];
      row[CLASS.PROPN] = 0;
    }
  }
  return labels;
}

/** [words, cues] The cues of spelling, then of each frequency band, of a name, and of each neighbour on each side. */
function cuesInContext({ words, text, punctuated, cues, names }: TaggingEvidence, scales: Float32Array): SparseRows {
  const { tokens, counts } = punctuated;
  const ranks = new Int32Array(counts.length).fill(-1);
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, NEIGHBOURS);
  for (const [rank, word] of commonest.entries()) ranks[word] = rank;
  const { starts, places } = placesByKey(tokens, counts.length);
  const [rows, neighbours] = [new RowBuilder(), new Tally(2 * NEIGHBOURS)];
  const nameCue = cues.hashes.length + FREQUENCY_BANDS;
  for (let word = 0, twin = 0; word < words.length; word++) {
    for (let cell = cues.starts[word]; cell < cues.starts[word + 1]; cell++) {
      rows.add(cues.columns[cell], cues.values[cell] * scales[cues.columns[cell]]);
    }
    const count = text.counts[word] ?? 0;
    rows.add(cues.hashes.length + Math.min(FREQUENCY_BANDS - 1, Math.floor(Math.log2(count || 1))), 1);
    if (names?.[word]) rows.add(nameCue, NAME_STRENGTH);
    // Both texts number their words in order of first appearance.
    while (twin < counts.length && punctuated.words[twin] !== words[word]) twin++;
    for (let place = starts[twin]; place < starts[twin + 1]; place++) {
      const [before, after] = [ranks[tokens[places[place] - 1]], ranks[tokens[places[place] + 1]]];
      if (before >= 0) neighbours.add(2 * before, 1);
      if (after >= 0) neighbours.add(2 * after + 1, 1);
    }
    const strength = NEIGHBOUR_STRENGTH / count ** 0.8;
    for (let place = 0; place < neighbours.size; place++) {
      rows.add(nameCue + 1 + neighbours.keys[place], strength * neighbours.sums[neighbours.keys[place]]);
    }
    neighbours.clear();
    rows.endRow();
  }
  return rows.finish();
}

/** Fills a word's row of `shares` [words, classes]: its own projected tags divide a coarse class among the fine ones. */
function refine(shares: Float32Array, word: number, coarse: Float32Array, projected: Float32Array): void {
  const weightOf = (wordClass: number): number =>
    projected[word * CLASSES + wordClass] + (wordClass < CLOSED || wordClass === CLASS.PART ? 1 : 0);
  const totals = [0, 0, 0, 0, 0, 0];
  for (let wordClass = 0; wordClass < CLASSES; wordClass++) totals[coarseOf(wordClass)] += weightOf(wordClass);
  for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
    shares[word * CLASSES + wordClass] =
      (coarse[coarseOf(wordClass)] * weightOf(wordClass)) / totals[coarseOf(wordClass)];
  }
}

export interface WordClasses {
  /** [words, classes] The chance of each class, in the order of `WORD_CLASSES`. */
  shares: Float32Array;
  /** For words that the text lacks. Its values are the open classes, and then all others as one. */
  model: SpellingModel;
}

export function learnClasses(evidence: TaggingEvidence): WordClasses {
  const { words, cues, shuffled, projected } = evidence;
  const scales = affixScales(cues, HALF_SPREAD * words.length);
  const cueCount = cues.hashes.length + FREQUENCY_BANDS + 1 + 2 * NEIGHBOURS;
  const labels = { counts: coarseLabels(evidence), width: COARSE, first: 0, size: COARSE };
  const classifier = new Classifier(cuesInContext(evidence, scales), cueCount, labels, shuffled);
  classifier.train(shuffled, EPOCHS);
  const shares = new Float32Array(words.length * CLASSES);
  for (let word = 0; word < words.length; word++) {
    refine(shares, word, classifier.posterior(word, classifier.prior(word), LABEL_TRUST), projected.classes);
  }
  // A word that the text lacks is as rare as those of the lowest frequency band.
  const model = spellingModelOf(classifier, cues, scales);
  model.biases = model.biases.map((bias, value) => bias + classifier.weights[cues.hashes.length * COARSE + value]);
  return { shares, model };
}

/** The likeliest of the coarse classes, and then of the fine classes in it, from a row in the order of `WORD_CLASSES`. */
function likeliestClass(row: Float32Array): number {
  const sums = [0, 0, 0, 0, 0, 0];
  for (let wordClass = 0; wordClass < CLASSES; wordClass++) sums[coarseOf(wordClass)] += row[wordClass];
  const coarse = largestAt(sums);
  let best = coarse;
  for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
    if (coarseOf(wordClass) === coarse && row[wordClass] > row[best]) best = wordClass;
  }
  return best;
}

/** [lexemes] The index in `WORD_CLASSES` of each lexeme's class. Each of its words has one vote. `lexemeOf` is [words]. */
export function voteClasses({ shares }: Pick<WordClasses, "shares">, lexemeOf: Int32Array): Uint16Array {
  const lexemeCount = lexemeOf.reduce((most, lexeme) => Math.max(most, lexeme + 1), 0);
  const votes = new Float32Array(lexemeCount * CLASSES);
  const sizes = new Int32Array(lexemeCount);
  for (let word = 0; word < lexemeOf.length; word++) {
    sizes[lexemeOf[word]]++;
    for (let wordClass = 0; wordClass < CLASSES; wordClass++) {
      votes[lexemeOf[word] * CLASSES + wordClass] += shares[word * CLASSES + wordClass];
    }
  }
  return new Uint16Array(lexemeCount).map((_, lexeme) => {
    const likeliest = likeliestClass(votes.subarray(lexeme * CLASSES, (lexeme + 1) * CLASSES));
    return likeliest === CLASS.AUX && sizes[lexeme] > MOST_AUXILIARY_FORMS ? CLASS.VERB : likeliest;
  });
}
