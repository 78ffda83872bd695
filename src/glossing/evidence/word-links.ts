/** Links summed by word, and the profiles made from them. */
import { RowBuilder, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import { HINT_LINKS, type Hint } from "./hints.js";
import type { TokenLinks, Vocabulary } from "./links.js";
import type { Occurrences } from "./occurrences.js";

/** [words, labels] The posteriors of each word's links, and of its hints as if they were links. */
export interface WordLinks extends TokenLinks {
  /** [cells] The word of each. */
  rows: Int32Array;
  /** [cells] The part of each that comes from the text. */
  observed: Float32Array;
  /** [words] How often each occurs, with its hints counted in. */
  trials: Float32Array;
}

/** What a person says of a word also counts as this share of its occurrences, so that a common word passes it on. */
const PERSON_SHARE = 0.25;

/** `hints` are under their word's id. */
export function sumByWord(
  { starts, places }: Occurrences,
  links: TokenLinks,
  hints: ReadonlyMap<number, readonly Hint[]>,
  vocabulary: Vocabulary,
): WordLinks {
  for (const ofWord of hints.values()) for (const { gloss } of ofWord) vocabulary.add(gloss);
  const [posteriors, headSums] = [new Tally(vocabulary.words.length), new Tally(vocabulary.words.length)];
  const headRows: SparseRows = { ...links, values: links.heads };
  const summed = new RowBuilder();
  const [rows, heads, observed]: number[][] = [[], [], []];
  const hinted = new Tally(vocabulary.words.length);
  const trials = new Float32Array(starts.length - 1);
  for (let word = 0; word < trials.length; word++) {
    for (let index = starts[word]; index < starts[word + 1]; index++) {
      posteriors.addRow(links, places[index]);
      headSums.addRow(headRows, places[index]);
    }
    trials[word] = starts[word + 1] - starts[word];
    const ofWord = hints.get(word) ?? [];
    const sharers = Math.max(
      1,
      ofWord.reduce((sum, { belief }) => sum + belief, 0),
    );
    const occurrences = trials[word];
    for (const { gloss, belief, origin } of ofWord) {
      const worth = origin === "sister language" ? HINT_LINKS : HINT_LINKS + PERSON_SHARE * occurrences;
      const amount = (worth * belief) / sharers;
      for (const tally of [posteriors, headSums, hinted]) tally.add(vocabulary.add(gloss), amount);
      trials[word] += amount;
    }
    const rejected = ofWord.filter(({ belief }) => !belief).map(({ gloss }) => vocabulary.add(gloss));
    for (let place = 0; place < posteriors.size; place++) {
      const label = posteriors.keys[place];
      if (rejected.includes(label)) continue;
      summed.add(label, posteriors.sums[label]);
      rows.push(word);
      heads.push(headSums.sums[label]);
      observed.push(posteriors.sums[label] - hinted.sums[label]);
    }
    summed.endRow();
    posteriors.clear();
    headSums.clear();
    hinted.clear();
  }
  return {
    ...summed.finish(),
    rows: new Int32Array(rows),
    heads: new Float32Array(heads),
    observed: new Float32Array(observed),
    trials,
  };
}

/** A label that is linked to this many different words counts half, since it is mostly grammar. */
const GRAMMAR_SPREAD = 80;
/** A cell under this is not counted toward a label's spread. */
const REAL_LINK = 0.3;
const PROFILE_LABELS = 6;
/** Added to a profile's total, so that a word with few links has a faint one. */
const PROFILE_DOUBT = 0.5;

/** [labelCount] In how many of the cells each label has a real link. */
export function spreadsOf(labels: Int32Array, weights: Float32Array, labelCount: number): Float32Array {
  const spreads = new Float32Array(labelCount);
  for (let cell = 0; cell < labels.length; cell++) if (weights[cell] > REAL_LINK) spreads[labels[cell]]++;
  return spreads;
}

/** [rowCount, labelCount] A profile for each row, from cells that each have a row, a label and a weight. */
export function profilesOf(
  rows: Int32Array,
  labels: Int32Array,
  weights: Float32Array,
  rowCount: number,
  labelCount: number,
): SparseRows {
  const spreads = spreadsOf(labels, weights, labelCount);
  const damped = weights.map((weight, cell) => weight / (1 + spreads[labels[cell]] / GRAMMAR_SPREAD));
  return sumCells(rows, labels, damped, rowCount, labelCount, PROFILE_LABELS, (total) => 1 / (total + PROFILE_DOUBT));
}
